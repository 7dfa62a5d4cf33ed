import { decide, type Action } from '../decide';
import { initialValues } from '../fields';
import type { Game } from '../game';
import { clamp, type Note, type Values } from '../note';
import { newSheet } from '../profile';
import type { Sheet } from '../sheet';

const SAMPLE_FIGURE = 10;

/** Something for each number that has no default, so that a sample sheet needs no form. */
export const sampleProfile = ({ profile }: Game): Values => ({
  ...initialValues(profile),
  ...Object.fromEntries(
    profile.flatMap((field) =>
      field.kind === 'number' && field.initial === undefined
        ? [[field.key, clamp(SAMPLE_FIGURE, field.min, field.max)]]
        : [],
    ),
  ),
});

/** Plays these actions on a new sheet, so the same ones can be tried against each edit of the game. */
export function playSample(
  game: Game,
  profile: Values,
  actions: readonly Action[],
): { sheet: Sheet; notes: readonly Note[] } {
  let sheet = newSheet(game, { system: game.id, name: '', slot: '', profile });
  let notes: readonly Note[] = [];
  for (const [n, action] of actions.entries()) {
    const play = decide(sheet, action, { settings: {}, key: `sample${n}` });
    if ('refused' in play) notes = [play.refused];
    else [sheet, notes] = [play.sheet, play.notes];
  }
  return { sheet, notes };
}
