import type { GameCreatures } from '../../engine/creature';

export const creatures: GameCreatures = (t) => ({
  rustler: {
    name: t('ours.rustler'),
    profile: { kind: 'minion', resistance: 12, threshold: 7, fortitude: 1, defence: 12 },
    rolled: '2d6+5',
    copies: 4,
    skills: [{ name: t('example.ride'), rating: 4 }],
    attacks: [
      {
        name: t('example.revolver'),
        rating: 3,
        damage: '2d6',
        range: 'ranged',
        options: {},
        tracker: 'shots',
      },
    ],
    trackers: [
      { id: 'shots', name: t('example.revolver'), shape: 'boxes', max: 6, value: 6, refill: 'never' },
    ],
  },
  hunter: {
    name: t('ours.hunter'),
    profile: { resistance: 28, threshold: 10, fortitude: 5, rd: 1, actionPoints: 2, defence: 15 },
    rolled: '4d8+10',
    skills: [{ name: t('example.notice'), rating: 7 }],
    attacks: [{ name: t('ours.rifle'), rating: 7, damage: '2d8+1', range: 'ranged', options: {} }],
  },
  door: { name: t('ours.door'), profile: { kind: 'object', hardness: 5, rd: 5, thicknessCm: 5 } },
});
