const STROKES = {
  back: 'M15 5l-7 7 7 7',
  down: 'M6 9l6 6 6-6',
  close: 'M6 6l12 12M18 6L6 18',
  more: 'M12 5v.1M12 12v.1M12 19v.1',
  erase: 'M8 5h13v14H8l-6-7zM11 9l6 6m0-6l-6 6',
  dice: 'M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5m9 10l-4-1M3 17l4-1',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-3',
  options: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  aim: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 2v6m0 8v6M2 12h6m8 0h6',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
};

/** The icons of an open sheet, drawn here to keep the icon library out of start-up. */
export function Icon({ name, size = 22 }: { name: keyof typeof STROKES; size?: number }) {
  return (
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <path d={STROKES[name]} strokeWidth={name === 'more' ? 3 : 1.8} />
    </svg>
  );
}
