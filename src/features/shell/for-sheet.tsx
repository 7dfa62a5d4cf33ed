import type { ComponentType } from 'react';
import { hasSheet, type SheetView } from '../../log/view';
import { useView } from '../../store/logs';

/** Makes a dialog follow its sheet, which another device may change while it is open. */
export function forSheet<P extends object>(Inner: ComponentType<P & { view: SheetView }>) {
  return function ForSheet(props: P & { log: string }) {
    const view = useView(props.log);
    return hasSheet(view) ? <Inner {...props} view={view} /> : null;
  };
}
