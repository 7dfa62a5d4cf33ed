import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { finished, type Readable } from 'node:stream';
import sirv from 'sirv';
import { HEALTH_PATH, type Health } from '../sync/protocol';
import { isLoopback } from './addresses';

/** Connections may go anywhere, because the user chooses the relay. Code comes from here alone. */
const POLICY = [
  "default-src 'self'",
  // The workbook reader unzips large worksheets in a worker that it makes itself.
  "worker-src 'self' blob:",
  "connect-src 'self' ws: wss: http: https:",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
];

/** The page's own inline scripts are allowed by their hashes. */
function policyFor(page: string): string {
  // A browser hashes the text after it has turned every line ending into a line feed.
  const hashes = [...page.replace(/\r\n?/g, '\n').matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [...POLICY, ["script-src 'self'", ...hashes].join(' ')].join('; ');
}

export const pathOf = ({ url = '/' }: IncomingMessage) => url.replace(/\?.*/s, '');

/** A proxy on the same machine also connects from loopback, but keeps the public name or says whom it serves. */
const isFromHere = ({ socket, headers }: IncomingMessage) =>
  isLoopback(socket.remoteAddress) &&
  !headers['x-forwarded-for'] &&
  /^(localhost|127\.0\.0\.1|\[::1\])(:|$)/.test(headers.host ?? '');

function reply(
  response: ServerResponse,
  status: number,
  text: string,
  headers: Record<string, string> = {},
): void {
  response.writeHead(status, {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    ...headers,
  });
  response.end(text);
}

/** Serves the built app, compressed at build time, and the health route. */
export function site(folder: string, health: () => Health) {
  const policy = policyFor(readFileSync(join(folder, 'index.html'), 'utf8'));
  const files = sirv(folder, {
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // Only an asset's name changes with its content.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
  function sendFile(request: IncomingMessage, response: ServerResponse): void {
    // sirv throws on a range that runs backwards, and no file is large enough to need ranges.
    delete request.headers.range;
    // sirv only pipes, which neither hears of a file that has gone nor closes one whose reader has.
    response.once('pipe', (file: Readable) => {
      file.on('error', () => response.destroy());
      finished(response, () => file.destroy());
    });
    files(request, response, () => reply(response, 404, 'Not found'));
  }
  return (request: IncomingMessage, response: ServerResponse): void => {
    response.setHeader('Content-Security-Policy', policy);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return reply(response, 405, 'Method not allowed', { Allow: 'GET, HEAD' });
    if (pathOf(request) !== `/${HEALTH_PATH}`) return sendFile(request, response);
    const { addresses, ...rest } = health();
    // Another site's page may ask whether this is a relay, but not where this machine is.
    const told = isFromHere(request) && !request.headers.origin ? addresses : [];
    reply(response, 200, JSON.stringify({ ...rest, addresses: told }), {
      'Content-Type': 'application/json',
      'Access-Control-Allow-Origin': '*',
    });
  };
}
