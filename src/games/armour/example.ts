import type { Design } from '../../engine/armour/model';
import type { GameExample } from '../../engine/example';

const piece = (
  name: string,
  kind: Design['kind'],
  segments: string[],
  rd: number,
  integrity: number,
): Design => {
  return { name, kind, segments, rd, integrity, weight: 1.5, price: 20 * rd, material: 'example.invented' };
};

const WEARS = [
  piece('example.helm', 'loose', ['head'], 4, 3),
  piece('example.jacket', 'base', ['torso', 'leftArm', 'rightArm', 'leftForearm', 'rightForearm'], 2, 2),
  piece('example.cuirass', 'loose', ['torso'], 6, 4),
  ...['leftLeg', 'rightLeg'].map((leg) => piece('example.greave', 'loose', [leg], 3, 3)),
];

export const example: GameExample = (t) => {
  const designs = WEARS.map((one) => ({ ...one, name: t(one.name), material: t('example.invented') }));
  return [
    {
      name: t('example.knight'),
      profile: {},
      initiative: 5,
      attacks: [{ name: 'ours.sword', rating: 0, damage: '1d8+2', range: 'melee', options: {} }],
      outfit: [{ type: 'armour', change: { type: 'dress', designs } }],
    },
  ];
};
