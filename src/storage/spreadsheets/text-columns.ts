import { LINE_FORMS } from '../../engine/belongings/lines';
import { conditionsOf } from '../../engine/conditions';
import type { Action } from '../../engine/decide';
import { TEXT_LIMITS } from '../../engine/fields';
import type { Game } from '../../engine/game';
import { gearOf } from '../../engine/gear';
import type { Note } from '../../engine/note';
import type { Sheet } from '../../engine/sheet';
import { trackersOf } from '../../engine/trackers/model';
import { listColumn } from './list-column';

/** A roster's column that holds a part of a sheet as one cell of text. Its heading is the text `field.<key>`. */
export interface TextColumn {
  key: string;
  /** Without it, every game has the column. */
  isFor?(game: Game): boolean;
  write(sheet: Sheet): string;
  /** What is wrong with a cell, if anything. */
  check?(text: string, game: Game): Note | undefined;
  /** What gives a sheet the cell's content. It is nothing when the sheet has it already. */
  actions(text: string, sheet: Sheet): Action[];
}

export const MOST_CELL_CHARACTERS = TEXT_LIMITS.notes;

/** Imported notes are private, and so no part of the sheet. Whoever takes the rows writes them. */
const NOTES: TextColumn = { key: 'notes', write: ({ notes }) => notes, actions: () => [] };

/** A line here adds a column to the reader, the preview and the export. */
export const TEXT_COLUMNS: readonly TextColumn[] = [
  listColumn('trackers', LINE_FORMS.trackers, trackersOf),
  listColumn('gear', LINE_FORMS.gear, gearOf),
  listColumn('conditionList', LINE_FORMS.conditionList, conditionsOf),
  NOTES,
];
