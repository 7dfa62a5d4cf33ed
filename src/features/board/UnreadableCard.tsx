import { useText } from '../../ui/i18n/text';

/** Stands for a sheet that a newer build created, or whose game file is faulty. */
export function UnreadableCard() {
  const t = useText();
  return (
    <article className="card" aria-label={t('unreadableSheet')}>
      <h2>{t('unreadableSheet')}</h2>
      <small>{t('updateToSee')}</small>
    </article>
  );
}
