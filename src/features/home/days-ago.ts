const DAY_MS = 86_400_000;

const midnightOf = (time: number) => new Date(time).setHours(0, 0, 0, 0);

/** "Today", "yesterday" or "12 days ago", by the calendar. */
export function daysAgo(language: string, time: number): string {
  const days = Math.round((midnightOf(Date.now()) - midnightOf(time)) / DAY_MS) || 0;
  return new Intl.RelativeTimeFormat(language, { numeric: 'auto' }).format(-Math.max(0, days), 'day');
}
