import type { Design } from '../../engine/armour/model';
import type { SheetView } from '../../log/view';
import { act } from '../../store/gestures';

export const dress = ({ log }: SheetView, designs: readonly Design[]) =>
  act(log, { type: 'armour', change: { type: 'dress', designs } });
