import { useState } from 'react';
import { Dialog } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';
import { keysIn } from '../../ui/i18n/translate';
import styles from './history.module.css';
import { ruleName, ruleNumber } from './rule-name';

/** Every rule that has a text, by book and then by number. The common ones come first. */
function ruleIds(language: string): string[] {
  const ids = new Set(keysIn(language).flatMap((key) => /^(?:\w+_)?[A-Z]+-\d+/.exec(key) ?? []));
  const sorted = [...ids].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  return sorted.sort((a, b) => Number(b.startsWith('G-')) - Number(a.startsWith('G-')));
}

export function Rule({ id }: { id: string }) {
  const t = useText();
  const part = (suffix: string, label: string) =>
    t.has(`${id}.${suffix}`) && (
      <p className={styles.ruling}>
        <b>{label}</b> {t(`${id}.${suffix}`)}
      </p>
    );
  return (
    <div className={styles.rule}>
      <p>
        <b>{ruleName(t, id)}</b> {t.has(id) && t(id)}
      </p>
      {part('found', t('foundElsewhere'))}
      {part('ruling', t('ourRuling'))}
    </div>
  );
}

/** The reference: one rule, or all of them by game. */
export function RulesDialog({ rule }: { rule?: string }) {
  const t = useText();
  const [only, setOnly] = useState(rule);
  const ids = ruleIds(t.language);
  const bookOf = (id: string) => id.replace(/-.*/, '');
  if (only) {
    return (
      <Dialog title={t('rule', { rule: ruleNumber(only) })}>
        <Rule id={only} />
        <button onClick={() => setOnly(undefined)}>{t('allRules')}</button>
      </Dialog>
    );
  }
  return (
    <Dialog title={t('rulesTitle')}>
      <small>{t('rulesIntro')}</small>
      {[...new Set(ids.map(bookOf))].map((book) => (
        <details key={book} open={rule !== undefined && bookOf(rule) === book}>
          <summary>{t(`book.${book}`)}</summary>
          {ids
            .filter((id) => bookOf(id) === book)
            .map((id) => (
              <Rule key={id} id={id} />
            ))}
        </details>
      ))}
    </Dialog>
  );
}
