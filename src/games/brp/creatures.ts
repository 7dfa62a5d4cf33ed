import type { GameCreatures } from '../../engine/creature';

export const creatures: GameCreatures = (t) => ({
  devotee: {
    name: t('ours.devotee'),
    profile: { con: 11, hitPoints: 11, pow: 9, sanity: 20, dodge: 25, dex: 11 },
    rolled: '2d6+4',
    copies: 4,
    attacks: [{ name: t('ours.knife'), rating: 35, damage: '1d4+1', range: 'melee', options: {} }],
  },
  hound: {
    name: t('ours.hound'),
    profile: { con: 12, hitPoints: 9, dodge: 40, dex: 15 },
    rolled: '2d4+4',
    skills: [{ name: t('ours.track'), rating: 70 }],
    attacks: [{ name: t('ours.bite'), rating: 45, damage: '1d6', range: 'melee', options: {} }],
  },
  bruiser: {
    name: t('ours.bruiser'),
    profile: { con: 15, hitPoints: 16, damageBonus: '+1D4', dodge: 30, dex: 9 },
    attacks: [
      { name: t('ours.fists'), rating: 60, damage: '1d3', range: 'melee', options: { nonLethal: true } },
    ],
  },
});
