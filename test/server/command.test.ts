import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { findProgram } from '../../scripts/programs.mjs';
import { addressesOf } from '../../src/server/addresses';
import { readOptions } from '../../src/server/options';
import { scratchFolder } from '../support/relay';
import { ServerProcess } from '../support/server-process.mjs';

const run = (...args) =>
  spawnSync(process.execPath, ['dist/server/main.js', '--data', scratchFolder(), ...args], {
    encoding: 'utf8',
  });

async function started(...flags) {
  const server = await new ServerProcess().start(...flags);
  onTestFinished(() => server.dispose());
  return server;
}

it('serves on loopback with the right caching, compression and policy, and shuts down cleanly', async () => {
  const server = await started();
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const page = await fetch(server.url);
  const [, script] = /src="\.\/(.+?)"/.exec(await page.text());
  const { headers } = await fetch(server.url + script, { headers: { 'Accept-Encoding': 'br' } });
  expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
    'br',
    'public, max-age=31536000, immutable',
  ]);
  for (const path of ['', 'sw.js', 'manifest.webmanifest'])
    expect((await fetch(server.url + path)).headers.get('cache-control')).toBe('no-cache');
  for (const path of ['assets/gone.js', '%2e%2e%2fserver/main.js', '%E0%A4%A'])
    expect((await fetch(server.url + path)).status, path).toBe(404);
  expect(await (await fetch(`${server.url}health`)).json()).toEqual({
    service: 'cicatriz',
    status: 'ok',
    loopbackOnly: true,
    addresses: [],
  });
  expect(await server.stop()).toBe(0);
  expect(['relay.sqlite', 'relay.sqlite-wal'].map((name) => existsSync(join(server.data, name)))).toEqual([
    true,
    false,
  ]);
});

it.skipIf(!findProgram('openssl'))('serves HTTPS with a certificate and key', async () => {
  const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchFolder(), name));
  const request =
    'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-out', cert, '-keyout', key], { stdio: 'ignore' });
  const server = await started('--cert', cert, '--key', key);
  const [response] = await once(get(server.url, { ca: readFileSync(cert) }), 'response');
  expect(response.resume().statusCode).toBe(200);
});

it('lists every flag in its help', () => {
  const { stdout, status } = run('--help');
  expect([status, stdout.match(/^ {2}--[\w-]+/gm).map((flag) => flag.trim())]).toEqual([
    0,
    [
      '--port',
      '--host',
      '--data',
      '--cert',
      '--key',
      '--redis',
      '--trust-proxy',
      '--metrics',
      '--limit',
      '--help',
    ],
  ]);
});

it.each([
  [['--port', 'eighty'], '--port needs a number'],
  [['--cert', 'package.json'], '--cert and --key go together'],
  [['--cert', 'package.json', '--key', 'package.json'], 'Cannot use that certificate'],
  [['--redis', 'http://x'], '--redis needs an address'],
  [['--data', 'package.json'], 'Cannot use the data folder'],
  [['--colour'], "Unknown option '--colour'"],
])('refuses %j with its cause', (flags, cause) =>
  expect(run(...flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) }),
);

it.each([
  ['--trust-proxy', 'nginx', 'needs addresses'],
  ['--trust-proxy', '10.0.0.0/33', 'needs addresses'],
  ['--metrics', '70000', 'needs a port'],
  ['--limit', 'colours=3', 'one of messageBytes'],
  ['--limit', 'rooms=many', 'a whole number'],
])('refuses %s %s', (flag, value, cause) => expect(() => readOptions([flag, value], '/')).toThrow(cause));

it('reads limits, and keeps metrics on loopback unless told otherwise', () => {
  expect(
    readOptions('--host --metrics 9464 --limit diskBytes=10e9 --limit rooms=5'.split(' '), '/'),
  ).toMatchObject({
    metrics: { host: '127.0.0.1', port: 9464 },
    limits: { diskBytes: 10_000_000_000, rooms: 5 },
  });
  expect(readOptions(['--metrics', '[::1]:1'], '/').metrics).toEqual({ host: '::1', port: 1 });
});

it('says so when the port is taken', async () => {
  expect(run('--port', String((await started()).port)).stderr).toContain('choose another with --port');
});

it('takes --host alone as every interface, and gives other devices an address that is not loopback', () => {
  expect(readOptions(['--host', '--port', '1'], '/')).toMatchObject({ host: '0.0.0.0', port: 1 });
  expect(addressesOf('http', { address: '192.168.1.5', port: 80 }).lan).toEqual(['http://192.168.1.5:80/']);
});
