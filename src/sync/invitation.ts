import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import { word } from '../engine/fact';
import { refuse, type Refusal } from '../engine/note';
import { idSchema, naturalSchema } from '../log/envelope';
import { kindOfLog } from '../log/log-kind';
import { checked, withChecksum } from './checksum';

export interface Invitation {
  table: string;
  key: string;
  /** The relay's http or https address, ending in a slash. It is empty at a table that has none. */
  relay: string;
  name: string;
  /** Orders a table's invitations. Release 1 writes none, and ignores it. */
  issued?: number;
}

const VERSION = 1;
const LONGEST = 2000;

/** Reads a relay's address as people type it. A bare name is https, and a bare IP address or port is http. */
export function readRelayAddress(typed: string): string | undefined {
  const text = typed.trim().replace(/^ws(s?):\/\//i, 'http$1://');
  const scheme = text.includes('://')
    ? ''
    : /^(localhost|[\d.]+)(\/|$)|:\d+/.test(text)
      ? 'http://'
      : 'https://';
  try {
    const { protocol, origin, pathname, username } = new URL(scheme + text);
    if (!/^https?:$/.test(protocol) || username || /\s/.test(text) || text.length > 200) return undefined;
    return `${origin}${pathname.replace(/\/(index\.html)?$/, '')}/`;
  } catch {
    return undefined;
  }
}

export const keySchema = v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/));
const schema = v.tuple([
  v.literal(VERSION),
  v.pipe(
    idSchema,
    v.check((table) => kindOfLog(table, table) === 'table'),
  ),
  keySchema,
  v.pipe(
    v.string(),
    v.check((relay) => relay === '' || readRelayAddress(relay) === relay),
  ),
  word,
  v.nullish(naturalSchema),
]);

export const writeInvitation = ({ table, key, relay, name, issued }: Invitation) =>
  base64urlnopad.encode(
    withChecksum(new TextEncoder().encode(JSON.stringify([VERSION, table, key, relay, name, issued]))),
  );

/** The key travels in the fragment, which browsers send to no server. */
export const linkFor = (app: string, invitation: Invitation) => `${app}#/join/${writeInvitation(invitation)}`;

/** The code in a link, even with words around it. */
export const codeIn = (text: string) => /(?:#|%23)\/join\/([\w-]+)/.exec(text.slice(0, 2 * LONGEST))?.[1];

function parse(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

/** Reads a link, or the code alone. */
export function readInvitation(text: string): Invitation | Refusal {
  const code = codeIn(text) ?? text.trim();
  const json = code.length <= LONGEST && parse(checked(code, base64urlnopad));
  if (Array.isArray(json) && typeof json[0] === 'number' && json[0] > VERSION) return refuse('newer-code');
  const read = v.safeParse(schema, json);
  if (!read.success) return refuse('bad-invitation');
  const [, table, key, relay, name, issued] = read.output;
  return { table, key, relay, name, issued: issued ?? undefined };
}
