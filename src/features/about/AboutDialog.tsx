import { loadedGames } from '../../engine/games';
import { Dialog } from '../../ui/controls/Dialog';
import { useText } from '../../ui/i18n/text';
import styles from './about.module.css';
import { Libraries } from './Libraries';

/** A game's credit is its text `credit.<id>`. Any https address in it becomes a link. */
function Credit({ game }: { game: string }) {
  const t = useText();
  if (!t.has(`credit.${game}`)) return null;
  const parts = t(`credit.${game}`).split(/(https:\/\/[^\s()]*[^\s().,;])/);
  return (
    <section className={styles.credit}>
      <h3>{t.named('system', game)}</h3>
      <p>
        {parts.map((part, n) =>
          n % 2 ? (
            <a key={n} href={part} target="_blank" rel="noreferrer">
              {part.replace(/^https:\/\/|\/$/g, '')}
            </a>
          ) : (
            part
          ),
        )}
      </p>
    </section>
  );
}

export function AboutDialog() {
  const t = useText();
  return (
    <Dialog title={t('about')}>
      <p>{t('about.app')}</p>
      {loadedGames().map(({ id }) => (
        <Credit key={id} game={id} />
      ))}
      <Libraries />
      <small>{t('about.build', { build: __BUILD__ })}</small>
    </Dialog>
  );
}
