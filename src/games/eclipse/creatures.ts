import type { GameCreatures } from '../../engine/creature';

export const creatures: GameCreatures = (t) => ({
  guard: {
    name: t('ours.guard'),
    profile: { durability: 30, healing: 'biomods', vest: true, fray: 40, initiative: 5 },
    copies: 2,
    skills: [{ name: t('example.perception'), rating: 45 }],
    attacks: [{ name: t('example.pistol'), rating: 45, damage: '2d10', range: 'ranged', options: {} }],
  },
  drone: {
    name: t('ours.drone'),
    profile: {
      body: 'synthmorph',
      durability: 20,
      energyArmour: 4,
      kineticArmour: 4,
      fray: 30,
      initiative: 4,
    },
    rolled: '2d10+9',
    copies: 3,
    attacks: [
      { name: t('ours.torch'), rating: 40, damage: '1d10+4', range: 'melee', options: { type: 'energy' } },
    ],
  },
  enforcer: {
    name: t('ours.enforcer'),
    profile: {
      durability: 45,
      somatics: 25,
      healing: 'medichines',
      lightArmour: true,
      fray: 55,
      initiative: 7,
    },
    attacks: [
      { name: t('ours.carbine'), rating: 65, damage: '2d10+5', range: 'ranged', options: { penetration: 5 } },
    ],
  },
});
