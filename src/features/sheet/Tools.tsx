import type { ReactNode } from 'react';
import { gameOf } from '../../engine/games';
import type { SheetView } from '../../log/view';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { show } from '../../ui/overlays';

export function Tools({
  view,
  locked,
  children,
}: {
  view: SheetView;
  locked: boolean;
  children?: ReactNode;
}) {
  const t = useText();
  const { log, sheet } = view;
  return (
    <>
      {sheet.rest.left > 0 && !locked && dialog('sheet/resting', { view })}
      <div className="even screenOnly">
        {!locked &&
          (children ?? <button onClick={() => show(dialog('armour/worn', { log }))}>{t('armour')}</button>)}
        {!locked && gameOf(sheet).rest && (
          <button onClick={() => show(dialog('rest/rest', { logs: [log] }))}>{t('rest')}</button>
        )}
        <button onClick={() => show(dialog('history/history', { log }))}>{t('history')}</button>
      </div>
    </>
  );
}
