import type { GameExample } from '../../engine/example';

export const example: GameExample = (t) => [
  {
    name: t('example.sentinel'),
    profile: { durability: 35, healing: 'biomods', clothing: true, fray: 50 },
    initiative: 18,
    skills: [{ name: 'example.perception', rating: 60 }],
    attacks: [
      { name: 'example.pistol', rating: 55, damage: '2d10+2', range: 'ranged', options: {}, shots: 12 },
    ],
  },
];
