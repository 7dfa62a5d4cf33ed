import { byOrder, type Envelope } from './envelope';

const ID = /[\w-]{6,32}/g;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/**
 * A sheet's whole history under new ids, so that no id lives in two tables. An id is renamed wherever it stands,
 * so the links of entries that this build cannot read survive too.
 */
export function copyLog(originals: readonly Envelope[], table: string, newId: () => string) {
  const log = newId();
  const renamed = new Map<string, string>();
  const fresh = (old: string) => renamed.get(old) ?? renamed.set(old, newId()).get(old);
  for (const entry of originals) {
    renamed.set(entry.log, log);
    fresh(entry.id);
    if ('batch' in entry && typeof entry.batch === 'string') fresh(entry.batch);
  }
  const relink = (value: unknown): unknown => {
    if (typeof value === 'string') return value.replace(ID, (id) => renamed.get(id) ?? id);
    if (Array.isArray(value)) return value.map(relink);
    if (!isRecord(value)) return value;
    // The copy takes its own place in the initiative, outside the original's group.
    const own = value.type === 'create' ? { ...value, slot: newId(), number: undefined } : value;
    return Object.fromEntries(Object.entries(own).map(([key, field]) => [relink(key), relink(field)]));
  };

  let stamp = 0;
  const entries = originals.toSorted(byOrder).map((entry): Envelope => {
    // Ties are broken by id, and the ids are new, so the stamps alone must keep the order. Being later than
    // the original also lists the copy after it.
    stamp = Math.min(Number.MAX_SAFE_INTEGER, Math.max(stamp, entry.stamp) + 1);
    // The original's turns must not use up the copy's.
    const once =
      'once' in entry && typeof entry.once === 'string' ? { once: fresh(`once ${entry.once}`) } : {};
    return JSON.parse(JSON.stringify(Object.assign({}, relink(entry), once, { table, stamp })));
  });
  return { log, entries };
}
