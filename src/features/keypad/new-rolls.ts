import type { Action } from '../../engine/decide';
import type { Play } from '../../engine/game';
import type { SheetView } from '../../log/view';

export interface PreviewProps {
  views: readonly SheetView[];
  actionFor(view: SheetView): Action;
}

/** The rolls that a previewed hit would leave owed, apart from those owed already. */
export const newRollsOf = (play: Play) => play.sheet.owed.filter(({ entry }) => entry === play.context.key);
