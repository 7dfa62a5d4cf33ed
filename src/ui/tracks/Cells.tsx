import styles from './cells.module.css';

type Look = 'left' | 'lost' | 'empty' | 'bruise' | 'gold' | 'steel' | 'doomed' | 'coming';

/** Cells of one look, from the end of the run before up to this one. */
export type Run = readonly [look: Look, to: number];

export interface Grid {
  length: number;
  /** Cells on each line. */
  across?: number;
  /** Each line's height, in pixels. */
  height: number;
  /** The width that it is drawn for. It stretches to the width that it gets. */
  width?: number;
}

/** Past this, cells are too thin to tell apart, and each run is one block. */
const MOST_CELLS = 80;

const box = (x: number, y: number, w: number, h: number, r = Math.min(3, w / 5, h / 7)) =>
  `M${x + r} ${y}h${w - 2 * r}q${r} 0 ${r} ${r}v${h - 2 * r}q0 ${r} ${-r} ${r}h${2 * r - w}q${-r} 0 ${-r} ${-r}v${2 * r - h}q0 ${-r} ${r} ${-r}`;

function stroke(look: Look, x: number, y: number, w: number, h: number): string {
  const [dx, dy] = [Math.min(w * 0.62, h * 0.7), h * 0.64];
  const [left, top] = [x + (w - dx) / 2, y + (h - dy) / 2];
  const slash = `M${left} ${top + dy}l${dx} ${-dy}`;
  return look === 'lost' && w > 8 ? `${slash}M${left} ${top}l${dx} ${dy}` : slash;
}

/** A whole track as one drawing: two paths for each run, however many points it has. */
export function Cells(props: Grid & { runs: readonly Run[]; marks?: readonly number[] }) {
  const { length, across = length, height, width = 358, runs, marks = [] } = props;
  const pitch = width / across;
  const gap = Math.min(Math.max(3, pitch / 7), pitch / 4);
  const total = Math.ceil(length / across) * (height + gap) - gap;
  const paths = runs.map(([look, end], n) => {
    const from = Math.max(0, ...runs.slice(0, n).map(([, to]) => to));
    const to = Math.min(end, length);
    if (to <= from) return null;
    const step = across > MOST_CELLS ? to - from : 1;
    let [boxes, strokes] = ['', ''];
    for (let cell = from; cell < to; cell += step) {
      const [x, y] = [(cell % across) * pitch + gap / 2, Math.floor(cell / across) * (height + gap)];
      boxes += box(x, y, step * pitch - gap, height);
      if (look === 'lost' || look === 'bruise') strokes += stroke(look, x, y, step * pitch - gap, height);
    }
    const outlined = look === 'doomed' && across === length;
    return (
      <g key={n} className={styles[look]}>
        <path d={boxes} />
        {(strokes || outlined) && <path d={strokes || box(from * pitch, 0, (to - from) * pitch, height)} />}
      </g>
    );
  });
  const lines = marks.map(
    (at) =>
      `M${(((at - 1) % across) + 1) * pitch} ${Math.floor((at - 1) / across) * (height + gap) - 3}v${height + 8}`,
  );
  return (
    <svg
      className={styles.cells}
      viewBox={`0 0 ${width} ${total}`}
      height={total}
      preserveAspectRatio="none"
      data-boxes={runs.every(([look]) => look !== 'left') || undefined}
      aria-hidden
    >
      {paths}
      {lines.length > 0 && <path className={styles.mark} d={lines.join('')} />}
    </svg>
  );
}
