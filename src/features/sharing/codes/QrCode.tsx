import encodeQR from 'qr';
import { useMemo } from 'react';
import styles from './codes.module.css';

/** Readers need this many blank modules around a code. */
const QUIET_ZONE = 4;

/** One stroke for each run of dark modules in a row. */
function strokesOf(rows: readonly (readonly boolean[])[]): string {
  let path = '';
  rows.forEach((row, y) =>
    row.forEach((dark, x) => {
      if (dark && !row[x - 1]) path += `M${x} ${y + 0.5}H${row.indexOf(false, x)}`;
    }),
  );
  return path;
}

/** Always black on white, whatever the theme: many cameras cannot read an inverted code. */
export function QrCode({ text, label }: { text: string; label: string }) {
  const { size, strokes } = useMemo(() => {
    const rows = encodeQR(text, 'raw', { ecc: 'medium', border: QUIET_ZONE });
    return { size: rows.length, strokes: strokesOf(rows) };
  }, [text]);
  return (
    <svg className={styles.code} role="img" aria-label={label} viewBox={`0 0 ${size} ${size}`}>
      <rect width={size} height={size} fill="#fff" />
      <path d={strokes} stroke="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
