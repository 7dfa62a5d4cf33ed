import { expect, it } from 'vitest';
import { historyOf } from '../../src/log/history';
import { RECENT } from '../../src/log/history-row';
import { extend } from '../../src/log/view';
import { Device } from '../support/device';

it("keeps a long log's newest rows in its snapshot, as History would work them out", () => {
  const device = new Device().setUp();
  const log = device.create('infierno', { resistance: 999, threshold: 99, fortitude: 4 });
  const hit = (gesture) => gesture.act(log, { type: 'hit', damage: 1 });
  const hits = device.do((gesture) => Array.from({ length: RECENT.above }, () => hit(gesture)));
  device.undo(hits.at(-3));
  const snapshot = device.views.get(log);
  expect(snapshot.recent.map(({ offers }) => offers).slice(0, 4)).toEqual(['undo', 'undo', 'redo', 'undo']);
  // 299 hits of 1 stand.
  expect(snapshot.recent[0].notes[1].with).toEqual({ from: 701, to: 700 });

  const unopened = extend(snapshot, device.do(hit));
  const history = historyOf(device.ledgers.get(log));
  expect(unopened.recent).toEqual(Array.from({ length: RECENT.rows }, (_, n) => history.at(n)));
});
