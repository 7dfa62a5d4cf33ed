import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { runCase } from '../support/run-case';
import { removeFolder, tempFolder } from '../support/server-process.mjs';

const blocks = [...readFileSync('docs/games.md', 'utf8').matchAll(/```(yaml|json) ?(\S*)\n([^]*?)```/g)];
const textOf = (kind, name) =>
  blocks.flatMap((block) => (block[1] === kind && block[2] === name ? block[3] : [])).join('\n');

// Each block of the page names the game that it belongs to, so none can be left untested.
it.each([...new Set(blocks.map(([, , name]) => name))])(
  'plays the cases of "%s" as the page says',
  async (name) => {
    const folder = tempFolder();
    onTestFinished(() => removeFolder(folder));
    writeFileSync(join(folder, `${name}.yaml`), textOf('yaml', name));
    const cases = JSON.parse(textOf('json', name));
    expect(cases.length).toBeGreaterThan(0);
    for (const example of cases) await runCase(example, folder);
  },
);
