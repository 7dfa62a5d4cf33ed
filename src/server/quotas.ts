import type { BlockList, Server, Socket } from 'node:net';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../sync/protocol';
import { isProxy, networkOf } from './client-address';

const DAY = 86_400;
/** A browser opens several connections to load the app, beside the one that it keeps. */
const SOCKETS_PER_CONNECTION = 4;
const SPARE_SOCKETS = 2000;

/** Counts open sockets by address. Answers whether one more is within `most`. */
function census(most: number) {
  const counts = new Map<string, number>();
  return (address: string, socket: { once(event: 'close', listener: () => void): unknown }): boolean => {
    const count = counts.get(address) ?? 0;
    if (count >= most) return false;
    counts.set(address, count + 1);
    socket.once('close', () => {
      const left = (counts.get(address) ?? 1) - 1;
      if (left) counts.set(address, left);
      else counts.delete(address);
    });
    return true;
  };
}

/** `spend` answers whether an address may have an amount. What is refused is not spent, so that retries cost nothing. */
function allowance(points: number, duration: number) {
  const limiter = new RateLimiterMemory({ points, duration, keyPrefix: '' });
  const refund = (address: string, amount: number) => limiter.reward(address, amount);
  async function spend(address: string, amount: number): Promise<boolean> {
    if ((await limiter.penalty(address, amount)).consumedPoints <= points) return true;
    await refund(address, amount);
    return false;
  }
  return { spend, refund };
}

/** What each address may use. */
export function quotasOf(limits: Limits, proxies?: BlockList) {
  const sockets = census(SOCKETS_PER_CONNECTION * limits.addressConnections);
  return {
    connect: census(limits.addressConnections),
    newRooms: allowance(limits.addressRoomsPerDay, DAY),
    stored: allowance(limits.addressStoredBytesPerDay, DAY),
    handle: allowance(limits.addressBytesPerMinute, 60).spend,
    /** Bounds the sockets that never become a connection to a room. */
    guard(server: Server): void {
      server.maxConnections = limits.connections + SPARE_SOCKETS;
      server.on('connection', (socket: Socket) => {
        const address = socket.remoteAddress ?? '';
        if (!isProxy(address, proxies) && !sockets(networkOf(address), socket)) socket.destroy();
      });
    },
  };
}
