import { choice, number, type Field } from '../../engine/fields';
import type { Values } from '../../engine/note';
import type { Sheet } from '../../engine/sheet';

export const COUNTS = {
  light: 0,
  serious: 0,
  stunned: 0,
  /** Sanity lost, less any gained. */
  shaken: -999,
  /** BR-6: minutes until a knockout wears off. */
  knockedOut: 0,
  /** BR-11: injuries that have not had first aid. */
  injuries: 0,
};

export const FLAGS = ['dead'] as const;

export interface Brp extends Sheet {
  profile: { damageBonus: string } & Record<'con' | 'pow' | 'hitPoints' | 'sanity' | 'armour', number>;
  count: Record<keyof typeof COUNTS, number>;
  flag: Record<(typeof FLAGS)[number], boolean>;
}

/** BR-9 */
const STEPS = ['-1D6', '-1D4', '0', '+1D4', ...Array.from({ length: 20 }, (_, n) => `+${n + 1}D6`)];

function bonusFor(strengthAndSize: number): string {
  const step = [12, 16, 24, 32, 40].findIndex((top) => strengthAndSize <= top);
  return STEPS[step >= 0 ? step : 4 + Math.ceil((strengthAndSize - 40) / 16)] ?? '0';
}

export const half = (value: number) => Math.ceil(value / 2);

function suggest({ con, siz, str }: Values): Values {
  if (!Number(siz)) return {};
  return {
    ...(Number(con) ? { hitPoints: half(Number(con) + Number(siz)) } : {}),
    ...(Number(str) ? { damageBonus: bonusFor(Number(str) + Number(siz)) } : {}),
  };
}

const formula = { aid: true, group: 'formula', initial: '', fills: suggest } as const;

export const PROFILE: readonly Field[] = [
  number('con', 1, 999),
  number('hitPoints', 1, 999),
  number('pow', 0, 999, { initial: 10 }),
  number('sanity', 0, 999, { initial: 50 }),
  choice('damageBonus', ['0', ...STEPS.filter((step) => step !== '0')]),
  number('armour', 0, 999, { initial: 0 }),
  number('dodge', 0, 999, { initial: '' }),
  number('str', 1, 150, formula),
  number('siz', 1, 150, formula),
];

/** BR-10 */
export const isDead = ({ count, flag, profile }: Brp) => flag.dead || count.serious >= profile.hitPoints;
export const isUnconscious = ({ count, profile }: Brp) =>
  count.knockedOut > 0 || count.light >= profile.hitPoints;

/** BR-7 */
export const conOf = ({ count, profile }: Brp) => (count.stunned ? half(profile.con) : profile.con);

export const sanityOf = ({ count, profile }: Brp) => profile.sanity - count.shaken;

/** BR-9: one step lower, even if both reasons hold. */
export function damageBonusOf({ count, profile }: Brp): string {
  const weakened = count.stunned > 0 || Math.max(count.light, count.serious) >= half(profile.hitPoints);
  return STEPS[STEPS.indexOf(profile.damageBonus) - (weakened ? 1 : 0)] ?? profile.damageBonus;
}
