/** The list under a key, which is made if there is none. */
export function listIn<K, T>(index: Map<K, T[]>, key: K): T[] {
  const list = index.get(key) ?? [];
  index.set(key, list);
  return list;
}

/** How many values of a sorted list come no later than a value. `compare` is above 0 for those that do come later. */
export function countUpTo<T>(list: readonly T[], compare: (there: T) => number): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const there = list[middle];
    if (there !== undefined && compare(there) > 0) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Puts a value in its place in a sorted list. */
export function insert<T>(list: T[], value: T, compare: (a: T, b: T) => number): void {
  list.splice(
    countUpTo(list, (there) => compare(there, value)),
    0,
    value,
  );
}
