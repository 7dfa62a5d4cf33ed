import type { Draft } from '../log/entry';
import { Ledger } from '../log/ledger';
import { keeping, reinstatement, retraction } from '../log/undo';
import { perform } from './gestures';
import { openLog } from './ledgers';
import { entriesOf, loadLog } from './log-cache';

type Remark = (ledger: Ledger, ids: readonly string[]) => Draft | undefined;

async function remark(make: Remark, targets: [log: string, ids: string[]][]): Promise<void> {
  const ledgers = await Promise.all(targets.map(([log]) => openLog(log)));
  perform((gesture) =>
    ledgers.forEach((ledger, n) => {
      const draft = make(ledger, targets[n]?.[1] ?? []);
      if (draft) gesture.write(ledger.log, ledger.home, draft);
    }),
  );
}

export const undo = (log: string, id: string) => remark(retraction, [[log, [id]]]);

export const redo = (log: string, id: string) => remark(reinstatement, [[log, [id]]]);

export const keep = (log: string, id: string) => remark(() => keeping(id), [[log, [id]]]);

async function partsOf(batch: string, logs: readonly string[]): Promise<[string, string[]][]> {
  await Promise.all(logs.map(loadLog));
  const idsIn = (log: string) =>
    entriesOf(log).flatMap((entry) => ('batch' in entry && entry.batch === batch ? entry.id : []));
  return logs.map((log): [string, string[]] => [log, idsIn(log)]).filter(([, ids]) => ids.length);
}

/** Takes back all that one gesture did to these logs. */
export const undoBatch = async (batch: string, logs: readonly string[]) =>
  remark(retraction, await partsOf(batch, logs));

export const redoBatch = async (batch: string, logs: readonly string[]) =>
  remark(reinstatement, await partsOf(batch, logs));
