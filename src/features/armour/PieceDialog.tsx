import { useState } from 'react';
import { DESIGN_FIELDS, designFrom } from '../../engine/armour/designs';
import type { Values } from '../../engine/note';
import { useForm } from '../../ui/controls/form';
import { FormDialog } from '../../ui/controls/FormDialog';
import { useText } from '../../ui/i18n/text';
import { forSheet } from '../shell/for-sheet';
import { dress } from './dress';
import { SegmentChecks } from './SegmentChecks';

const FIELDS = DESIGN_FIELDS.filter(({ key }) => ['name', 'rd', 'integrity'].includes(key));

/** Quick entry: a name and two numbers put a loose piece on each segment that is ticked. */
export const PieceDialog = forSheet<{ segment?: string }>(function Piece({ view, segment }) {
  const t = useText();
  const form = useForm(FIELDS);
  const [segments, setSegments] = useState(segment ? [segment] : []);
  const wear = (values: Values) =>
    dress(
      view,
      segments.map((one) => designFrom({ ...values, kind: 'loose', weight: 0, price: 0 }, [one])),
    );
  return (
    <FormDialog title={t('quickPiece')} form={form} submit={t('putOn')} onSubmit={wear}>
      <SegmentChecks body={view.sheet.armour.segments} chosen={segments} onChange={setSegments} />
      <small>{t('quickPieceHint')}</small>
    </FormDialog>
  );
});
