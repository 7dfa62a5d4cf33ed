import { expect, it } from 'vitest';
import { Device } from '../support/device';

it('refills the trackers of a free sheet with a rest, though its game says nothing of rests', () => {
  const device = new Device().setUp();
  const log = device.create('free', {});
  const values = { name: 'Luck', shape: 'boxes', max: 3, value: 1, refill: 'rest' };
  device.act(log, { type: 'tracker', values });
  device.act(log, { type: 'rest', minutes: 60 });
  expect(device.sheet(log).trackers).toMatchObject([{ value: 3 }]);
});
