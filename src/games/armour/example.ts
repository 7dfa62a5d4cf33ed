import type { Design } from '../../engine/armour/model';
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
