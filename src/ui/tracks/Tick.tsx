import type { ReactNode } from 'react';

interface Props {
  name: string;
  on: boolean;
  /** Whether the hit that is being typed would tick it. */
  coming?: boolean;
  onChange?(on: boolean): void;
  children?: ReactNode;
}

/** One box of a track. The row that it is in gives it its size and ink. */
export const Tick = ({ name, on, coming, onChange, children }: Props) => (
  <label data-once data-on={on || undefined}>
    <input
      type="checkbox"
      aria-label={name}
      data-coming={(coming && !on) || undefined}
      checked={on}
      disabled={!onChange}
      onChange={({ target }) => onChange?.(target.checked)}
    />
    {children && <span>{children}</span>}
  </label>
);
