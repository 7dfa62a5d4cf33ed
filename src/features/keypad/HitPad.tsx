import { useRef } from 'react';
import type { Action } from '../../engine/decide';
import { gameOf } from '../../engine/games';
import type { Values } from '../../engine/note';
import { hasBody } from '../../engine/summary';
import type { SheetView } from '../../log/view';
import { actEach } from '../../store/gestures';
import { Icon } from '../../ui/controls/Icon';
import { dialog } from '../../ui/dialogs';
import { useText } from '../../ui/i18n/text';
import { accepted, show } from '../../ui/overlays';
import { Digits, useKeys } from './Digits';
import { setOptions, setTyped, typeDigit } from './hit-entry';
import { describeOptions, hitFields } from './hit-options';
import { HitPreview } from './HitPreview';
import styles from './keypad.module.css';

export interface Aim {
  views: readonly SheetView[];
  verb: 'take' | 'deal';
  segment?: string;
}

interface Props extends Aim {
  typed: string;
  options: Values;
}

export function HitPad({ views, verb, segment, typed, options }: Props) {
  const t = useText();
  const main = useRef<HTMLButtonElement>(null);
  const amount = /\d/.test(typed) ? Number(typed) + 0 : undefined;
  const fields = hitFields(views.map(({ sheet }) => sheet));
  const { label, isSet } = describeOptions(t, fields, options);
  const signed = views.every(({ sheet }) => gameOf(sheet).hits?.negative);

  const erase = () => setTyped(typed.slice(0, -1));
  const negate = () => setTyped(typed.startsWith('-') ? typed.slice(1) : `-${typed}`);
  useKeys(main, (key) => (key === 'Backspace' ? erase() : key === '-' ? signed && negate() : typeDigit(key)));

  // On the board, a segment stays chosen from one sheet to the next.
  const segmentOn = ({ sheet }: SheetView) =>
    hasBody(sheet) ? sheet.armour.segments.find((one) => one === segment) : undefined;
  const hitOn = (view: SheetView): Action => ({
    type: 'hit',
    damage: amount ?? 0,
    options,
    segment: segmentOn(view),
  });
  function apply(actionFor: (view: SheetView) => Action) {
    if (amount === undefined) return void accepted({ key: 'typeDamage' });
    const { done, refusal } = actEach(views.map((view) => [view.log, actionFor(view)]));
    accepted(refusal);
    // Once any sheet has taken it, pressing again would hit that one twice.
    if (done) setTyped('');
  }
  function heal() {
    const [only] = views;
    const tracks = only && views.length === 1 ? gameOf(only.sheet).hurt(only.sheet, segmentOn(only)) : [];
    const along = (track?: string) =>
      apply((view) => ({ type: 'heal', amount: amount ?? 0, track, segment: segmentOn(view) }));
    if (amount && tracks.length > 1) show(dialog('keypad/heal', { amount, tracks, onChoose: along }));
    else along();
  }

  return (
    <>
      <div className={styles.display}>
        <output>{typed.replace('-', '−')}</output>
        <div>
          {amount === undefined ? (
            <small>{t('typeDamage')}</small>
          ) : (
            <HitPreview views={views} actionFor={hitOn} />
          )}
        </div>
        {signed && (
          <button aria-label={t('negative')} onClick={negate}>
            ±
          </button>
        )}
        <button aria-label={t('erase')} onClick={erase}>
          <Icon name="erase" size={20} />
        </button>
      </div>
      <Digits onDigit={typeDigit} />
      <div className={styles.actions}>
        <button
          data-tone={isSet ? 'warn' : undefined}
          aria-label={t('options', { set: label })}
          onClick={() => show(dialog('keypad/options', { fields, options, onChange: setOptions }))}
        >
          {label}
          <Icon name="down" size={14} />
        </button>
        <button
          aria-label={t('dice')}
          onClick={() =>
            show(
              dialog('keypad/dice', { table: views[0]?.home, signed, onResult: (n) => setTyped(String(n)) }),
            )
          }
        >
          <Icon name="dice" size={20} />
        </button>
        <button data-once onClick={heal}>
          {t('heal')}
        </button>
        <button ref={main} className="primary" data-once onClick={() => apply(hitOn)}>
          {amount === undefined ? t(`${verb}Nothing`) : t(verb, { n: amount })}
        </button>
      </div>
    </>
  );
}
