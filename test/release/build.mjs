// Builds release 1 from git history, once for each machine. Playwright runs it before the release tests.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { ROOT } from '../../scripts/fresh.mjs';

const COMMIT = 'daeb5e9fbc03016ada93f5031e8ee90846a2de6b';
const SQLITE = 'node_modules/better-sqlite3';

/** Outside the checkout, so that release 1 cannot find today's packages. A native module belongs to one Node. */
export const RELEASE_1 = join(homedir(), '.cache/cicatriz', `${COMMIT}-${process.versions.modules}`);

function buildIn(folder) {
  const shell = process.platform === 'win32';
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, stdio: 'inherit', shell });
  const npm = (...args) => run('npm', ...args, '--ignore-scripts', '--prefer-offline', '--loglevel=error');
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), COMMIT], { cwd: ROOT });
  run('tar', '-xf', 'source.tar');
  // Its own lockfile: the versions of Yjs, Hocuspocus, Dexie and Workbox are part of what must stay compatible.
  npm('ci', '--include=dev');
  run('node', 'scripts/build.mjs');
  npm('prune', '--omit=dev');
  // The one package taken from the checkout, where it is compiled already. SQLite's file format is the same
  // in every version, and release 1's own code writes the tables.
  rmSync(join(folder, SQLITE), { recursive: true, force: true });
  for (const part of ['package.json', 'lib', 'build/Release/better_sqlite3.node'])
    cpSync(join(ROOT, SQLITE, part), join(folder, SQLITE, part), { recursive: true });
}

export default function buildRelease1() {
  if (existsSync(RELEASE_1)) return;
  if (spawnSync('git', ['cat-file', '-e', `${COMMIT}^{commit}`], { cwd: ROOT }).status !== 0)
    throw new Error(
      `The release test builds commit ${COMMIT}, which this copy does not have. It needs a clone with the whole history: in a shallow one, run "git fetch --unshallow".`,
    );
  mkdirSync(dirname(RELEASE_1), { recursive: true });
  // A build that is cut short never gets the final name.
  const draft = mkdtempSync(`${RELEASE_1}-draft-`);
  try {
    buildIn(draft);
    if (!existsSync(RELEASE_1)) renameSync(draft, RELEASE_1);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
