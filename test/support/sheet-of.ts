import { Device } from './device';

/** One sheet on one device, with short ways to act on it. */
export function sheetOf(system, profile, settings = {}) {
  const device = new Device().setUp(settings);
  const log = device.create(system, profile);
  const act = (action) => device.act(log, action);
  return {
    device,
    log,
    act,
    hit: (damage, options = {}, segment = undefined) => act({ type: 'hit', damage, options, segment }),
    action: (name, values = {}) => act({ type: 'game', name, values }),
    armour: (change) => act({ type: 'armour', change }),
    roll: (face, modifier = 0) => device.roll(log, face, modifier),
    get now() {
      return device.sheet(log);
    },
  };
}

export const piece = (kind, segments, more = {}) => ({
  name: kind,
  kind,
  segments,
  rd: 2,
  integrity: 2,
  weight: 1,
  price: 10,
  ...more,
});
