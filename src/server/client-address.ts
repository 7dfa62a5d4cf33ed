import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6, type BlockList } from 'node:net';

export const isProxy = (address: string, proxies?: BlockList) =>
  proxies?.check(address, isIPv6(address) ? 'ipv6' : 'ipv4') ?? false;

/** What the limits count as one address. An IPv6 subscriber has a whole /64 to choose from. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)|%.*/gi, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Each proxy adds whom it serves to the end of the header. What comes before a stranger is the stranger's word. */
export function clientOf({ socket, headers }: IncomingMessage, proxies?: BlockList): string {
  const hops = String(headers['x-forwarded-for'] ?? '').split(',');
  let address = socket.remoteAddress ?? '';
  while (isProxy(address, proxies)) {
    const hop = hops.pop()?.trim() ?? '';
    if (!isIP(hop)) break;
    address = hop;
  }
  return networkOf(address);
}
