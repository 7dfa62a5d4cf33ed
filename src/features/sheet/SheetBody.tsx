import type { ReactNode } from 'react';
import { gameOf } from '../../engine/games';
import { hasBody } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { useText } from '../../ui/i18n/text';
import { Body } from '../armour/Body';
import { Boxes } from './Boxes';
import { Marks } from './Marks';
import { Tools } from './Tools';
import { Vitals } from './Vitals';

interface Props {
  view: SheetView;
  locked: boolean;
  /** The segment that the next hit strikes. */
  segment?: string;
  onSegment(segment: string | undefined): void;
  /** What to say about the last change. */
  children?: ReactNode;
}

/** A sheet's state, on its own screen and beside the board. */
export function SheetBody({ view, locked, segment, onSegment, children }: Props) {
  const t = useText();
  const { sheet } = view;
  const layout = gameOf(sheet).layout?.(sheet);
  const located = gameOf(sheet).hits?.located;
  const body = <Body view={view} locked={locked} segment={segment} onSegment={onSegment} />;
  const notes = (label: string, text: string) =>
    text && (
      <div className="card">
        <small>{label}</small>
        <p className="prose">{text}</p>
      </div>
    );
  return (
    <>
      {layout && <Vitals view={view} layout={layout} locked={locked} />}
      {located && body}
      <fieldset className="stack" disabled={locked}>
        {!located && <Boxes view={view} />}
        <Marks view={view} />
        {children}
        {located && <Boxes view={view} />}
      </fieldset>
      <Tools view={view} locked={locked} />
      {!located && hasBody(sheet) && body}
      {notes(t('notes'), sheet.notes)}
      {notes(t('privateNotes'), sheet.privateNotes)}
    </>
  );
}
