import { useMemo, useState, type ReactNode } from 'react';
import { Virtualizer } from 'virtua';

/** A guess, in pixels, for a row that has never been drawn. */
const ROW_HEIGHT = 110;
/** A list this short is drawn whole, so that a search or a screen reader finds all of it. */
const SHORT = 50;

interface Props {
  length: number;
  keyOf(index: number): string;
  render(index: number): ReactNode;
}

/** A dialog's long list, which draws only the rows near the screen. */
export function VirtualList({ length, keyOf, render }: Props) {
  const [list, setList] = useState<HTMLDivElement | null>(null);
  const scroller = useMemo(() => ({ current: list?.closest<HTMLElement>('[role=group]') ?? null }), [list]);
  const row = (_: unknown, index: number) => <div key={keyOf(index)}>{render(index)}</div>;
  return (
    <div ref={setList}>
      {length <= SHORT
        ? Array.from({ length }, row)
        : list && (
            <Virtualizer data={{ length }} itemSize={ROW_HEIGHT} scrollRef={scroller}>
              {row}
            </Virtualizer>
          )}
    </div>
  );
}
