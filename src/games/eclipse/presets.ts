import type { Values } from '../../engine/note';

const morphs = (names: string, body: string, durability: number, energyArmour = 0, kineticArmour = 0) =>
  names.split(' ').map((name): [string, Values] => {
    const healing = body === 'biomorph' && name !== 'flat' ? 'biomods' : 'none';
    return [name, { body, durability, energyArmour, kineticArmour, healing, woundThreshold: '' }];
  });

/** Figures from the core book's first printing. */
export const MORPHS: Record<string, Values> = Object.fromEntries([
  ...morphs('neoAvian', 'biomorph', 20),
  ...morphs('flat splicer neotenic neoHominid octomorph pleasurePod', 'biomorph', 30),
  ...morphs('exalt menton sylph bouncer futura hibernoid ruster workerPod', 'biomorph', 35),
  ...morphs('olympian remade', 'biomorph', 40),
  ...morphs('novacrab', 'biomorph', 40, 11, 11),
  ...morphs('ghost', 'biomorph', 45),
  ...morphs('fury', 'biomorph', 50, 2, 3),
  ...morphs('case', 'synthmorph', 20, 4, 4),
  ...morphs('dragonfly', 'synthmorph', 25, 2, 2),
  ...morphs('flexbot', 'synthmorph', 25, 4, 4),
  ...morphs('synth', 'synthmorph', 40, 6, 6),
  ...morphs('arachnoid', 'synthmorph', 40, 8, 8),
  ...morphs('slitheroid', 'synthmorph', 45, 8, 8),
  ...morphs('reaper', 'synthmorph', 60, 16, 16),
]);

export const WORN = [
  { key: 'clothing', energy: 3, kinetic: 4, layer: true },
  { key: 'vest', energy: 6, kinetic: 6, layer: true },
  { key: 'lightArmour', energy: 10, kinetic: 10, layer: true },
  { key: 'heavyArmour', energy: 13, kinetic: 13, layer: true },
  { key: 'secondSkin', energy: 1, kinetic: 3, layer: true },
  { key: 'hardSuit', energy: 15, kinetic: 15, layer: true },
  { key: 'lightHelmet', energy: 2, kinetic: 2, layer: false },
  { key: 'fullHelmet', energy: 3, kinetic: 3, layer: false },
  { key: 'riotShield', energy: 3, kinetic: 2, layer: false },
];
