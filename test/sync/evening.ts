import { expect } from 'vitest';
import { handOver, MINE, settle } from '../support/people';

const pick = (list, choice) => list[choice % list.length];

/** Three devices at one table, and a record of what their users have done and may expect. */
export class Evening {
  count = 0;
  secrets = [];
  notes = [];
  hitsAtTable = [];

  constructor({ gm, ana, ben, table }) {
    Object.assign(this, { table, devices: [gm, ana, ben], invitations: [gm.invitationOf(table)] });
    for (const device of this.devices) device.add(device.ownTable(MINE), `Own of ${device.device}`);
  }

  /** A text that is part of no other. */
  word = (kind) => `<${kind} ${++this.count}>`;
  isGm = (device) => device.viewOf(this.table).table.gm === device.device;
  isAtTable = (device) => device.tables().includes(this.table);
  isLive = (device) => device.status(this.table) === 'live' && !device.hasLeft(this.table);

  /** The sheets that the screens let a device change. */
  editable = (device) =>
    device.sheets().filter((log) => {
      const { home, sheet } = device.viewOf(log);
      return home !== this.table || this.isGm(device) || sheet.hidden || device.seatOf(home)?.sheet === log;
    });

  async reunite() {
    for (const device of this.devices) device.setOnline(true);
    await settle();
    for (const device of this.devices) device.join(this.invitations.at(-1), MINE);
    await settle();
  }
}

/** A move on one of the sheets that a device may change, if it has any. */
const onSheet = (move) => (evening, device, choice) => {
  const log = pick(evening.editable(device), choice);
  return log && move(evening, device, log, choice);
};

const byLiveGm = (move) => (evening, _, choice) => {
  const gm = evening.devices.find((device) => evening.isGm(device) && evening.isLive(device));
  return gm && move(evening, gm, choice);
};

const noting = (audience) =>
  onSheet((evening, device, log) => {
    const text = evening.word(audience);
    device.write(log, audience, `${device.notesOf(log)[audience]}\n${text}`.trim());
    evening.notes.push({ device, log, audience, text });
    if (audience === 'private') evening.secrets.push({ text, owner: device });
  });

/** A sheet arrives whole, where its user can find it, and brings no table. */
const sending = (send) =>
  onSheet(async (evening, giver, log, choice) => {
    if (giver.viewOf(log).sheet.hidden) return;
    const taker = pick(
      evening.devices.filter((device) => device !== giver),
      choice >> 3,
    );
    const [tables, hits] = [taker.tables(), giver.hits(log)];
    const arrived = await send(giver, log, taker, pick([undefined, ...tables], choice >> 4));
    expect(taker.hits(arrived)).toEqual(expect.arrayContaining(hits));
    expect(taker.tables().filter((table) => !tables.includes(table))).toEqual([]);
    const { home, sheet } = taker.viewOf(arrived);
    // The table's own news, such as its deletion, can come with a sheet of its own.
    if (home !== evening.table) expect([tables.includes(home), sheet.deleted]).toEqual([true, false]);
  });

const travelling = (way) =>
  onSheet(async (evening, device, log, choice) => {
    const { home, sheet } = device.viewOf(log);
    const open = device.tables().filter((id) => id !== home && (!sheet.hidden || id !== evening.table));
    if (!open.length) return;
    const [notes, count] = [device.notesOf(log), sheet.count];
    const copy = await device[way](log, pick(open, choice >> 3));
    expect([device.viewOf(copy).sheet.count, device.notesOf(copy)]).toEqual([count, notes]);
    expect(device.sheets().includes(log)).toBe(way === 'copySheet');
  });

const hit = onSheet((evening, device, log) => {
  const { home, sheet } = device.viewOf(log);
  const damage = ++evening.count;
  if (!device.hit(log, damage) && home === evening.table && !sheet.hidden)
    evening.hitsAtTable.push({ log, damage });
});

const rekeying = (change) =>
  byLiveGm((evening, gm, choice) => {
    change(evening, gm, choice);
    evening.invitations.push(gm.invitationOf(evening.table));
  });

export const MOVES = {
  hit,
  hitAgain: hit,
  writePrivate: noting('private'),
  writeShared: noting('shared'),
  handOver: sending(handOver),
  backUp: sending(async (giver, log, taker, at) => {
    const place = { table: giver.viewOf(log).home, log };
    const { entries } = JSON.parse((await giver.makeBackup(place, { secrets: false })).text);
    return taker.receiveSheet({ ...place, entries, at }, MINE);
  }),
  move: travelling('moveSheet'),
  copy: travelling('copySheet'),
  duplicate: onSheet((_, device, log) => device.duplicateSheet(log, 'Twin')),
  remove: onSheet((_, device, log) => device.act(log, { type: 'delete' })),
  network: (_, device, choice) => device.setOnline(choice % 3 > 0),
  addOpponent: byLiveGm((evening, gm) => {
    const text = evening.word('opponent');
    gm.add(evening.table, text, { hidden: true });
    evening.secrets.push({ text, owner: gm });
  }),
  reveal: byLiveGm((evening, gm, choice) => {
    const log = pick(
      gm.sheets(evening.table).filter((one) => gm.viewOf(one).sheet.hidden),
      choice,
    );
    const history = JSON.stringify(gm.entriesOf(log).filter(({ action }) => action === 'create'));
    evening.secrets = evening.secrets.filter(({ text }) => !history.includes(text));
    if (log) gm.reveal([log]);
  }),
  showByName: byLiveGm((evening, gm, choice) => {
    const log = pick(gm.sheets(evening.table), choice);
    const name = gm.viewOf(log)?.sheet.name;
    const on = choice % 3 > 0;
    if (on) evening.secrets = evening.secrets.filter(({ text }) => text !== name);
    gm.setGlimpsed(evening.table, [log], on);
  }),
  deleteTable: byLiveGm(async (evening, gm) => {
    for (const on of [true, false]) await Promise.all([gm.setTableDeleted(evening.table, on), settle()]);
  }),
  changeKey: rekeying((evening, gm, choice) =>
    gm.changeKey(evening.table, [pick(evening.devices, choice).device]),
  ),
  changeRelay: rekeying((evening, gm) => gm.setRelay(evening.table, `https://r${++evening.count}.example/`)),
  join: (evening, device) => device.join(evening.invitations.at(-1), MINE),
  joinAgain: (evening, device) => device.join(evening.invitations.at(-1), MINE),
  openOldInvitation(evening, device, choice) {
    const latest = evening.invitations.at(-1).key;
    const had = device.invitationOf(evening.table)?.key;
    device.join(pick(evening.invitations, choice), MINE);
    if (had === latest) expect(device.invitationOf(evening.table).key).toBe(latest);
  },
  sit(evening, device, choice) {
    if (evening.isAtTable(device) && !evening.isGm(device))
      device.sit(evening.table, pick(device.sheets(evening.table), choice) ?? '', '');
  },
  claim: (evening, device) => evening.isLive(device) && device.claim(evening.table),
  async leave(evening, device) {
    if (!evening.isAtTable(device) || evening.isGm(device)) return;
    const played = device.sheets(evening.table).find((log) => device.seatOf(evening.table)?.sheet === log);
    await device.leave(evening.table, MINE);
    if (played)
      expect(device.sheets().map(device.hits)).toContainEqual(expect.arrayContaining(device.hits(played)));
  },
};
