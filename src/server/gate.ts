import type { Limits } from '../sync/protocol';
import { converse } from './conversation';
import { readMessage } from './messages';
import type { Peer } from './peer';
import type { Relay } from './relay';

/** A rate that saves up while unused. */
function allowance(perSecond: number, { burstSeconds }: Limits) {
  let [left, since] = [perSecond * burstSeconds, performance.now()];
  return (amount: number) => {
    const now = performance.now();
    left = Math.min(perSecond * burstSeconds, left + ((now - since) / 1000) * perSecond) - amount;
    since = now;
    return left >= 0;
  };
}

/** Lets one connection's messages in, one at a time, in order and within its rate. */
export function guard(peer: Peer, relay: Relay): void {
  const { limits } = relay;
  const messages = allowance(limits.messagesPerSecond, limits);
  const bytes = allowance(limits.bytesPerSecond, limits);
  const hear = converse(peer, relay);
  let turn = Promise.resolve();

  async function admit(data: Buffer): Promise<void> {
    if (peer.refused) return;
    try {
      const refusal = await hear(readMessage(data), data.length);
      if (refusal) peer.refuse(refusal);
    } catch {
      peer.refuse('bad-message');
    }
  }

  for (const frame of ['ping', 'pong']) peer.socket.on(frame, () => messages(1) || peer.socket.terminate());
  peer.socket.on('message', (data: Buffer) => {
    if (!messages(1) || !bytes(data.length)) peer.refuse('too-fast');
    else if (peer.open) turn = turn.then(() => admit(data));
  });
}
