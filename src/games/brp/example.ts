import type { GameExample } from '../../engine/example';

export const example: GameExample = (t) => [
  {
    name: t('example.professor'),
    profile: { con: 13, pow: 12, hitPoints: 12, sanity: 60, damageBonus: '+1D4', dodge: 30 },
    initiative: 8,
    skills: [{ name: 'example.research', rating: 75 }],
    attacks: [{ name: 'example.cane', rating: 40, damage: '1d6', range: 'melee', options: {} }],
  },
];
