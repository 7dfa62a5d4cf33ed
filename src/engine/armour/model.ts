import * as v from 'valibot';
import { natural, quantity, word } from '../fact';
import { listOf } from '../fields';
import type { Values } from '../note';

/** AR-1 */
export const DEFAULT_SEGMENTS = [
  ...['head', 'torso', 'leftArm', 'rightArm', 'leftForearm', 'rightForearm'],
  ...['leftThigh', 'rightThigh', 'leftLeg', 'rightLeg'],
];

export const MAX_SEGMENTS = 40;
export const MAX_LAYERS = 20;
export const PIECE_KINDS = ['loose', 'suit', 'base'] as const;
export const segmentsSchema = v.pipe(v.array(word), v.maxLength(MAX_SEGMENTS));

/** AR-2: a piece, shield or weapon as designed. A piece's RD, integrity and weight are for each segment. */
export const designSchema = v.object({
  name: word,
  kind: v.picklist([...PIECE_KINDS, 'shield', 'weapon', 'material']),
  segments: segmentsSchema,
  rd: natural,
  integrity: natural,
  weight: quantity,
  price: quantity,
  material: v.optional(word),
  powered: v.optional(v.boolean()),
  /** AR-10: a shield's coverage grade. */
  coverage: v.optional(natural),
  /** AR-8: the layers that a shield's RD and integrity were summed from. */
  layers: v.optional(
    v.pipe(v.array(v.object({ name: word, rd: natural, integrity: natural })), v.maxLength(MAX_LAYERS)),
  ),
});

export type Design = v.InferOutput<typeof designSchema>;

/** A design that a character has. `lost` is the integrity lost on each of its segments, or on the whole. */
export interface Item extends Design {
  id: string;
  lost: readonly number[];
  stowed: boolean;
}

export interface Armour {
  segments: readonly string[];
  /** In the order in which they were put on. */
  items: readonly Item[];
  wounds: readonly { segment: string; amount: number }[];
  /** What repairs have taken so far. */
  days: number;
  cost: number;
}

export const BARE: Armour = { segments: DEFAULT_SEGMENTS, items: [], wounds: [], days: 0, cost: 0 };

/** What wears out and is repaired as one: a segment's pieces, or a shield or weapon. */
export const spotSchema = v.union([v.object({ segment: word }), v.object({ item: word })]);
export type Spot = v.InferOutput<typeof spotSchema>;

export const isPiece = ({ kind }: Design) => PIECE_KINDS.some((one) => one === kind);

export const shieldOf = ({ items }: Armour) => items.find(({ kind, stowed }) => kind === 'shield' && !stowed);

export const itemsAt = ({ items }: Armour, spot: Spot) =>
  items.filter((item) =>
    'item' in spot ? item.id === spot.item : !item.stowed && item.segments.includes(spot.segment),
  );

export const placeOf = (item: Item, spot: Spot) => ('item' in spot ? 0 : item.segments.indexOf(spot.segment));
export const lostAt = (item: Item, spot: Spot) => item.lost[placeOf(item, spot)] ?? 0;

export const sum = <T>(list: readonly T[], of: (one: T) => number) =>
  list.reduce((total, one) => total + of(one), 0);

/** AR-4: layers act as one piece. AR-7: at 0 integrity its RD is at most 1. */
export function protectionAt(armour: Armour, spot: Spot) {
  const items = itemsAt(armour, spot);
  const full = sum(items, (item) => item.integrity);
  const integrity = full - sum(items, (item) => lostAt(item, spot));
  const rd = sum(items, (item) => item.rd);
  return { items, full, integrity, rd: integrity ? rd : Math.min(1, rd) };
}

export const woundsAt = ({ wounds }: Armour, segment: string) =>
  wounds.find((wound) => wound.segment === segment)?.amount ?? 0;

/** AR-12: half of each piece's price, a suit's being shared among its segments. */
export function repairCost(armour: Armour, spot: Spot): number {
  const { items, integrity } = protectionAt(armour, spot);
  return integrity ? 0 : sum(items, ({ price, segments }) => price / 2 / Math.max(1, segments.length));
}

const FREE_LOAD = 20;

/** AR-13. The Fortitude needed is unknown above 20 kg until the table has entered its levels. */
export function loadOf({ items }: Armour, settings: Values) {
  const weigh = (list: readonly Item[]) =>
    Math.round(1e6 * sum(list, ({ weight, segments }) => weight * Math.max(1, segments.length))) / 1e6;
  const worn = items.filter(({ stowed }) => !stowed);
  const borne = weigh(worn.filter(({ powered }) => !powered));
  const level = [FREE_LOAD, ...listOf(settings.loadLevels)].findIndex((limit) => borne <= limit);
  return { weight: weigh(worn), fortitude: level < 0 ? undefined : level };
}

/** AR-10: the bonus for a coverage grade, if the table has entered it. */
export const interceptBonus = ({ coverage }: Design, settings: Values) =>
  coverage ? listOf(settings.coverageBonuses)[coverage - 1] : undefined;
