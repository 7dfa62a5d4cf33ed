// Writes the JSON Schema of a game file, from the schema that the app checks files with.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { ROOT } from './fresh.mjs';
import { addHints } from './game-schema-hints.mjs';

export const jsonSchemaOf = (schema) => ({
  title: 'A game for Cicatriz',
  ...addHints(toJsonSchema(schema, { errorMode: 'ignore' })),
});

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(join(ROOT, 'src/engine/game-file/schema.ts'));
  writeFileSync(
    join(ROOT, 'docs/game.schema.json'),
    `${JSON.stringify(jsonSchemaOf(module.gameSchema), undefined, 2)}\n`,
  );
}
