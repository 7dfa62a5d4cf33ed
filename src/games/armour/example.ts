import type { Design } from '../../engine/armour/model';
import type { GameExample } from '../../engine/example';
import type { Example } from '../../engine/game';

const piece = (
  name: string,
  kind: Design['kind'],
  segments: string[],
  rd: number,
  integrity: number,
): Design => {
  return { name, kind, segments, rd, integrity, weight: 1.5, price: 20 * rd, material: 'example.invented' };
};

export const KNIGHT: Example = {
  name: 'example.knight',
  profile: {},
  wears: [
    piece('example.helm', 'loose', ['head'], 4, 3),
    piece('example.jacket', 'base', ['torso', 'leftArm', 'rightArm', 'leftForearm', 'rightForearm'], 2, 2),
    piece('example.cuirass', 'loose', ['torso'], 6, 4),
    ...['leftLeg', 'rightLeg'].map((leg) => piece('example.greave', 'loose', [leg], 3, 3)),
  ],
};

export const example: GameExample = (t) => {
  const designs = (KNIGHT.wears ?? []).map((one) => ({
    ...one,
    name: t(one.name),
    material: t('example.invented'),
  }));
  return [
    {
      name: t(KNIGHT.name),
      profile: {},
      initiative: 5,
      outfit: [{ type: 'armour', change: { type: 'dress', designs } }],
    },
  ];
};
