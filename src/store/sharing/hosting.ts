import * as v from 'valibot';
import { hid } from '../../engine/common-facts';
import { claimed, unseated } from '../../log/table';
import { linkFor } from '../../sync/invitation';
import { probe } from '../../sync/probe';
import type { Health } from '../../sync/protocol';
import { newKey } from '../../sync/sealing';
import { perform } from '../gestures';
import { logsOf } from '../log-cache';
import { viewOf } from '../logs';
import { setLocal } from '../saving';
import { writeTable } from '../tables';
import { invitationOf, membershipOf, readLocal, setMembership } from './membership';

export { codeIn, readInvitation, readRelayAddress, type Invitation } from '../../sync/invitation';
export { probe, type Health };

const LAST_RELAY = 'relay';

const appAddress = () => new URL('.', location.href).href;

const isLoopback = (address: string) => /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/.test(address);

/** The server that the app came from, if it is a relay, and else the last one used. */
export async function usualRelay(): Promise<string> {
  return (await probe(appAddress())) ? appAddress() : (readLocal(LAST_RELAY, v.string()) ?? '');
}

/** Shares a table. The first time, every sheet that was not chosen is hidden, the deleted ones included. */
export function share(table: string, chosen: readonly string[], relay: string, keepIn: string): void {
  if (!viewOf(table)?.table?.gm) {
    perform((gesture) => {
      for (const log of logsOf(table).filter((log) => log !== table)) {
        if (viewOf(log)?.sheet) gesture.act(log, { type: chosen.includes(log) ? 'reveal' : 'hide' });
        // Nobody chose a sheet that this build cannot read, so it stays hidden after an update too.
        else gesture.write(log, table, { action: 'hide', facts: [hid({})], notes: [{ key: 'sheet.hide' }] });
      }
      writeTable(gesture, table, 'share', [claimed({})]);
    });
  }
  setMembership(table, { key: newKey(), relay, keepIn });
  if (relay) setLocal(LAST_RELAY, relay);
}

export function setRelay(table: string, relay: string): void {
  const membership = membershipOf(table);
  if (membership) setMembership(table, { ...membership, relay });
  if (relay) setLocal(LAST_RELAY, relay);
}

/** Everyone needs a new invitation after this. Those shut out also lose their seats. */
export function changeKey(table: string, shutOut: readonly string[]): void {
  const old = membershipOf(table);
  if (!old) return;
  const retired = [...(old.retired ?? []), ...(old.relay ? [{ key: old.key, relay: old.relay }] : [])];
  setMembership(table, { key: newKey(), relay: old.relay, keepIn: old.keepIn, retired });
  perform((gesture) =>
    writeTable(
      gesture,
      table,
      'rekey',
      shutOut.map((device) => unseated({ device })),
    ),
  );
}

/** The link to give out. On a laptop it carries the LAN address, since no phone can reach its loopback. */
export function linkOf(table: string, health: Health | undefined) {
  const invitation = invitationOf(table);
  if (!invitation) return undefined;
  const reachable = (address: string) => (isLoopback(address) && health?.addresses[0]) || address;
  const relay = reachable(invitation.relay);
  // A relay serves the app too, and is the only way to it when this device has the app from itself.
  const app = relay && (isLoopback(appAddress()) || relay.startsWith('http:')) ? relay : appAddress();
  return {
    link: linkFor(app, { ...invitation, relay }),
    onlyHere: isLoopback(relay),
    plain: relay.startsWith('http:'),
  };
}
