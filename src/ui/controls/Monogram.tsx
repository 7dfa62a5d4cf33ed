import styles from './monogram.module.css';

/** The first letters of the first and last words: "Black Jack Slade" is BS. */
function initialsOf(name: string): string {
  const letters = name.match(/(?<=^|[\s"“«(])\p{L}/gu) ?? [...name].slice(0, 1);
  return letters
    .filter((_, n) => n === 0 || n === letters.length - 1)
    .join('')
    .toUpperCase();
}

interface Props {
  /** A sheet will do. */
  of: { name: string; picture?: string };
  /** Shape and colour both tell the sides apart. */
  side?: 'party' | 'foe';
  size?: number;
}

/** A sheet's picture, or else its initials. The name is always beside it, so screen readers skip it. */
export function Monogram({ of: { name, picture }, side = 'party', size = 42 }: Props) {
  return (
    <span
      className={styles[side]}
      style={{ fontSize: size }}
      data-initials={picture ? '' : initialsOf(name)}
      aria-hidden
    >
      {picture && <img src={picture} alt="" />}
    </span>
  );
}
