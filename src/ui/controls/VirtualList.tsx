import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';

/** A guess, in pixels, for a row that has never been drawn. */
const ROW_HEIGHT = 110;
const estimateSize = () => ROW_HEIGHT;
/** A list this short is drawn whole, so that a search or a screen reader finds all of it. */
const SHORT = 50;

interface Props {
  length: number;
  keyOf(index: number): string;
  render(index: number): ReactNode;
}

/** A dialog's long list, which draws only the rows near the screen. */
export function VirtualList({ length, keyOf, render }: Props) {
  const ref = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: length,
    getScrollElement: () => ref.current?.closest('[role=group]') ?? null,
    getItemKey: keyOf,
    estimateSize,
    overscan: length > SHORT ? 3 : SHORT,
    useFlushSync: false,
  });
  const rows = list.getVirtualItems();
  return (
    <div
      ref={ref}
      style={{ height: list.getTotalSize(), paddingTop: rows[0]?.start, overflowAnchor: 'none' }}
    >
      {rows.map(({ key, index }) => (
        <div key={key} ref={list.measureElement} data-index={index}>
          {render(index)}
        </div>
      ))}
    </div>
  );
}
