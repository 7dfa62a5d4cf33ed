import { editGameText, nameFor, type Edit } from '../../engine/game-file/editing';
import type { Sheet } from '../../engine/sheet';
import type { Text } from '../../ui/i18n/text';

/** The smallest game that takes a hit, named in the user's language. */
export const blankGame = (t: Text) => `name: ${JSON.stringify(t('games.newName'))}

fields:
  life: { label: ${JSON.stringify(t('games.life'))}, min: 1 }

tracks:
  life: { kind: pool }

conditions:
  down:
    label: ${JSON.stringify(t('games.down'))}
    when: life = 0
    means: down

hit:
  steps:
    - subtract: damage
      from: life
`;

export const copyOfGame = (t: Text, text: string, name: string) =>
  editGameText(text, [[['name'], t('games.copyName', { name })]]);

/** A game whose tracks are a sheet's trackers, and whose conditions are that sheet's. */
export function gameFromTrackers(t: Text, { trackers = [], marks }: Sheet): string {
  const taken: string[] = [];
  const named = (label: string) => taken[taken.push(nameFor(label, taken)) - 1] ?? '';
  const edits = [
    ...trackers.map(({ name, shape, max }): Edit => {
      const kind = shape === 'counter' && max ? 'pool' : shape;
      return [['tracks', named(name)], { label: name, kind, ...(max && { max }) }];
    }),
    ...marks
      .filter(({ kind, text }) => kind === 'condition' && text)
      .map(({ text, penalty }): Edit => [
        ['conditions', named(text)],
        { label: text, ...(penalty && { penalty }) },
      ]),
  ];
  return editGameText(`name: ${JSON.stringify(t('games.newName'))}\n`, edits);
}
