/**
 * What any entry may hold, of any format version. Browsers cannot store or copy a value that is nested thousands
 * deep. The size is in characters, and leaves room for the largest real entry: a whole imported catalogue.
 */
const ENTRY_LIMITS = { depth: 32, size: 4_000_000 };

function sizeOf(value: unknown, depth: number): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value !== 'object' || !value) return 2;
  if (depth > ENTRY_LIMITS.depth) return Infinity;
  let size = 2;
  for (const key in value) {
    size += key.length + sizeOf(Reflect.get(value, key), depth + 1);
    if (size > ENTRY_LIMITS.size) break;
  }
  return size;
}

export const fitsLimits = (raw: unknown) => sizeOf(raw, 1) <= ENTRY_LIMITS.size;
