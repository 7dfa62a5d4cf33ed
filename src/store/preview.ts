import { decide, type Action } from '../engine/decide';
import { contextOf } from '../log/gesture';
import type { SheetView } from '../log/view';
import { viewOf } from './logs';

/** What an action would do. */
export const preview = ({ sheet, home }: SheetView, action: Action) =>
  decide(sheet, action, contextOf(viewOf(home)?.table, 'preview'));
