import { loadedGames } from '../engine/games';
import { perform } from './gestures';
import { addSheets, addTable } from './tables';

/** A table with each game's example sheets, the groups last. Every name and figure is invented. */
export function createExample(textOf: (key: string) => string): string {
  const examples = loadedGames().flatMap(({ id, examples = [] }) =>
    examples.map((example) => ({ system: id, copies: 1, ...example })),
  );
  return perform((gesture) => {
    const table = addTable(gesture, textOf('example.table'));
    for (const { name, wears = [], ...sheet } of examples.sort((a, b) => a.copies - b.copies)) {
      const [log = ''] = addSheets(gesture, table, {
        ...sheet,
        name: textOf(name),
        hidden: sheet.copies > 1,
      });
      for (const piece of wears) {
        const design = {
          ...piece,
          name: textOf(piece.name),
          material: piece.material && textOf(piece.material),
        };
        gesture.act(log, { type: 'armour', change: { type: 'equip', design } });
      }
    }
    return table;
  });
}
