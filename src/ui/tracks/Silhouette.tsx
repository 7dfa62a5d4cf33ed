import { useId } from 'react';
import { DEFAULT_SEGMENTS, protectionAt, woundsAt, type Armour } from '../../engine/armour/model';
import { useText } from '../i18n/text';
import styles from './silhouette.module.css';

/** Each part's outline and seams, and where its RD and its wounds are written. A limb is the left one. */
const PARTS: Record<
  string,
  { outline: string; seams: string; rd: [number, number]; wounds: [number, number] }
> = {
  head: {
    outline:
      'M0 0C14 0 22 11 22 26C22 39 19 49 12 56L14 64Q0 71-14 64L-12 56C-19 49-22 39-22 26C-22 11-14 0 0 0Z',
    seams: 'M-21 21Q0 16 21 21M0 1V18',
    rd: [0, 45],
    wounds: [32, 46],
  },
  torso: {
    outline:
      'M0 71Q9 71 16 67C22 73 32 75 41 78C38 92 39 108 39 120C39 140 32 156 31 172C33 186 39 202 42 219Q22 229 0 230Q-22 229-42 219C-39 202-33 186-31 172C-32 156-39 140-39 120C-39 108-38 92-41 78C-32 75-22 73-16 67Q-9 71 0 71Z',
    seams: 'M-31 172Q0 182 31 172M-35 190Q0 200 35 190M-39 206Q0 216 39 206',
    rd: [0, 134],
    wounds: [0, 166],
  },
  arm: {
    outline:
      'M45 79C60 81 67 95 65 112C67 128 68 145 68.5 161Q58 168 47 166C45 152 43.5 136 43 121C42.5 108 42 92 45 79Z',
    seams: 'M43 101Q55 96 65 104',
    rd: [55, 125],
    wounds: [66, 150],
  },
  forearm: {
    outline:
      'M47.5 169.5Q59 171.5 69 164.5C76 182 76 205 77 226C81 233 85 242 84 252C83 262 79 268 75 267C71 265 69 257 68 248C66 253 62 254 62 249C62 241 63 235 65 229C59 211 49 193 47.5 169.5Z',
    seams: 'M64 225l12-3',
    rd: [62, 194],
    wounds: [80, 234],
  },
  thigh: {
    outline: 'M42 223.5C45 250 42 286 36 318Q24 324 12 319C9 295 3 266 2.5 234Q23 232.5 42 223.5Z',
    seams: 'M11 304Q24 296 38 303',
    rd: [23, 274],
    wounds: [44, 300],
  },
  leg: {
    outline:
      'M12 322.5Q24 327.5 36 321.5C41 342 40 362 35 385C32 398 30 408 31 417C35 424 43 430 43 435Q42 439 30 439L17 438C14 436 16 426 17 417C17 400 10 378 9.5 358C9.5 344 12 334 12 322.5Z',
    seams: 'M17 414h14',
    rd: [24, 362],
    wounds: [42, 392],
  },
};

export const isHuman = ({ segments }: Armour) => segments.every((one) => DEFAULT_SEGMENTS.includes(one));

export const wearOf = ({ full, integrity }: { full: number; integrity: number }) =>
  !full ? 'bare' : !integrity ? 'broken' : integrity < full ? 'worn' : 'whole';

interface Props {
  armour: Armour;
  /** Whether each part shows its RD and wounds. A card has no room for them. */
  numbers?: boolean;
  chosen?: string;
  onChoose?(segment: string): void;
}

/** The body, facing the reader. Plain is whole, hatched is worn, cracked is broken, and an outline is bare. */
export function Silhouette({ armour, numbers, chosen, onChoose }: Props) {
  const t = useText();
  const hatching = useId();
  const part = (segment: string) => {
    const drawing = PARTS[segment.replace(/^(left|right)/, '').toLowerCase()];
    if (!drawing) return null;
    const side = segment.startsWith('right') ? -1 : 1;
    const [protection, wounds] = [protectionAt(armour, { segment }), woundsAt(armour, segment)];
    const wear = wearOf(protection);
    const [x, y] = drawing.rd;
    return (
      <g
        key={segment}
        data-wear={wear}
        data-chosen={segment === chosen || undefined}
        onClick={() => onChoose?.(segment)}
      >
        <g transform={`scale(${side} 1)`}>
          <path
            className={styles.outline}
            d={drawing.outline}
            fill={wear === 'worn' ? `url(#${hatching})` : undefined}
          />
          <path
            className={styles.seams}
            d={
              wear === 'broken'
                ? `M${x - 18} ${y + 18}l11-7 4 10 9-9 12 4M${x + 2} ${y + 16}l4 11-3 8`
                : drawing.seams
            }
          />
        </g>
        {numbers && wear !== 'bare' && (
          <text x={side * x} y={y} fontSize={segment === 'torso' ? 38 : 22}>
            {protection.rd}
          </text>
        )}
        {numbers && wounds > 0 && (
          <g
            className={styles.drop}
            transform={`translate(${side * drawing.wounds[0]} ${drawing.wounds[1]}) scale(1.2)`}
          >
            <path d="M0-17C4-10 11-5 11 2A11 11 0 01-11 2C-11-5-4-10 0-17Z" />
            <text y="6.5">{wounds}</text>
          </g>
        )}
      </g>
    );
  };
  return (
    <svg className={styles.body} viewBox="-94 -3 188 446" aria-hidden>
      <pattern id={hatching} width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(40)">
        <path d="M0 0h9v9H0z" fill="#e9b551" />
        <path d="M0 0h2.5v9H0z" fill="#b47e1c" />
      </pattern>
      {armour.segments.map(part)}
      <text className={styles.side} x="-66" y="436">
        {t('rightSide')}
      </text>
      <text className={styles.side} x="66" y="436">
        {t('leftSide')}
      </text>
    </svg>
  );
}
