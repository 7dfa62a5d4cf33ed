import { MINUTES } from '../../engine/sheet';

export function formatNumber(language: string, value: number): string {
  const plain = Number.isInteger(value)
    ? String(value)
    : value.toLocaleString(language, { maximumFractionDigits: 2, useGrouping: false });
  return plain.replace('-', '−');
}

export const signed = (value: number) => (value < 0 ? `−${-value}` : `+${value}`);

export function formatDuration(minutes: number, textOf: (unit: string, n: number) => string): string {
  const parts = {
    days: Math.floor(minutes / MINUTES.day),
    hours: Math.floor((minutes % MINUTES.day) / MINUTES.hour),
    minutes: minutes % MINUTES.hour,
  };
  return Object.entries(parts)
    .flatMap(([unit, n]) => (n ? textOf(unit, n) : []))
    .join(' ');
}
