import type { Sheet } from '../engine/sheet';
import { verdictIn } from '../engine/tests/defending';
import { counts, isRemark, type Entry } from './entry';
import { Ledger } from './ledger';
import type { Checked } from './validate';

/** What a fight did to one sheet. */
export interface Toll {
  log: string;
  hits: number;
  before: Sheet;
}

const isHit = (entry: Entry) => entry.action === 'hit' || verdictIn(entry) === 'hit';

/** The sheet before the fight is the one that its log gives without the fight's entries. */
export function tollOf(ledger: Ledger, combat: string): Toll | undefined {
  const inFight = (item: Checked) =>
    item.status === 'ok' && !isRemark(item.entry) && item.entry.round?.startsWith(`${combat}:`);
  const during = ledger.items.filter(inFight).filter(({ entry }) => counts(ledger.verdict(entry.id)));
  if (!during.length) return undefined;
  const without = new Ledger(ledger.log, ledger.home);
  without.add(ledger.items.filter((item) => !inFight(item)));
  const before = without.view('').sheet;
  const hits = during.filter((item) => item.status === 'ok' && isHit(item.entry)).length;
  return before && { log: ledger.log, hits, before };
}
