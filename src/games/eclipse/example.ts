import type { GameExample } from '../../engine/example';

export const example: GameExample = (t) => [
  {
    name: t('example.sentinel'),
    profile: { durability: 35, healing: 'biomods', clothing: true },
    initiative: 18,
  },
];
