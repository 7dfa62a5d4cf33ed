import * as v from 'valibot';
import { byType, factKind, natural, valuesSchema, word } from '../engine/fact';
import type { Values } from '../engine/note';

const orderSchema = v.array(v.object({ slot: word, initiative: v.optional(v.pipe(v.number(), v.finite())) }));

/** The initiative order. It holds slots and no names, so it tells nothing about hidden sheets. */
export type Order = v.InferOutput<typeof orderSchema>;

export interface Combat {
  id: string;
  order: Order;
  round: number;
  /** Whose turn it is. */
  slot: string;
  /** Counts the turns taken, so that a late entry cannot wind the combat back. */
  step: number;
}

/** The state of a table's own log. Facts replace its fields and never change them in place. */
export interface Table {
  name: string;
  /** Only those that have been set. `settingsFor` fills in the rest. */
  settings: Values;
  combat?: Combat;
  /** The GM's device. Only a shared table has one. */
  gm?: string;
  players: readonly { device: string; name: string; sheet?: string }[];
  deleted: boolean;
}

export const EMPTY_TABLE: Table = { name: '', settings: {}, players: [], deleted: false };

export const isGm = (table: Table, device: string) => table.gm === undefined || table.gm === device;

export const roundOf = ({ combat }: Table) => combat && `${combat.id}:${combat.round}`;

export const tableNamed = factKind('table.name', { name: word }, (table: Table, { name }) => {
  table.name = name;
});

export const tableSet = factKind(
  'table.settings',
  { settings: valuesSchema },
  (table: Table, { settings }) => {
    table.settings = { ...table.settings, ...settings };
  },
);

export const tableDeleted = factKind('table.delete', { on: v.boolean() }, (table: Table, { on }) => {
  table.deleted = on;
});

export const claimed = factKind('table.gm', {}, (table: Table, _fact, { device }) => {
  table.gm = device;
  table.players = table.players.filter((player) => player.device !== device);
});

export const seated = factKind(
  'table.seat',
  { name: word, sheet: v.optional(word), left: v.optional(v.boolean()) },
  (table: Table, { name, sheet, left }, { device }) => {
    const others = table.players.filter((player) => player.device !== device);
    table.players = left ? others : [...others, { device, name, sheet }];
  },
);

export const unseated = factKind('table.unseat', { device: word }, (table: Table, { device }) => {
  table.players = table.players.filter((player) => player.device !== device);
});

export const combatStarted = factKind(
  'table.combat',
  { id: word, order: orderSchema, slot: word },
  (table: Table, { id, order, slot }) => {
    table.combat = { id, order, round: 1, slot, step: 0 };
  },
);

export const reordered = factKind('table.order', { id: word, order: orderSchema }, (table: Table, fact) => {
  if (table.combat?.id === fact.id) table.combat = { ...table.combat, order: fact.order };
});

/** Stores the turn reached, so two devices that advance the same turn agree. */
export const turnReached = factKind(
  'table.turn',
  { id: word, round: natural, slot: word, step: natural },
  (table: Table, { id, round, slot, step }) => {
    if (table.combat?.id === id && step > table.combat.step)
      table.combat = { ...table.combat, round, slot, step };
  },
);

export const combatEnded = factKind('table.peace', { id: word }, (table: Table, { id }) => {
  if (table.combat?.id === id) table.combat = undefined;
});

export const TABLE_FACTS = byType([
  ...[tableNamed, tableSet, tableDeleted, claimed, seated, unseated],
  ...[combatStarted, reordered, turnReached, combatEnded],
]);
