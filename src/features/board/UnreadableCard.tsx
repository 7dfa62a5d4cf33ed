import { useText } from '../../ui/i18n/text';

/** Stands for a sheet that a newer build created. */
export function UnreadableCard() {
  const t = useText();
  return (
    <article className="card" aria-label={t('newerSheet')}>
      <h2>{t('newerSheet')}</h2>
      <small>{t('updateToSee')}</small>
    </article>
  );
}
