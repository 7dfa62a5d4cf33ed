import type { ReactNode } from 'react';
import type { Sheet } from '../../engine/sheet';
import type { SheetView } from '../../log/view';
import { useSheetAfterHit } from '../keypad/after-hit';

interface Props {
  view: SheetView;
  segment?: string;
  children(after?: Sheet): ReactNode;
}

const Watching = ({ view, segment, children }: Props) => children(useSheetAfterHit(view, segment));

/** Gives a chosen sheet as the hit on the keypad would leave it. The others do not listen to the keypad. */
export const AfterHit = ({ chosen, ...props }: Props & { chosen?: boolean }) =>
  chosen ? <Watching {...props} /> : props.children();
