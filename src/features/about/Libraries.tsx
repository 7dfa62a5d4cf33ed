import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { Problem } from '../../ui/controls/Notice';
import { useText } from '../../ui/i18n/text';
import styles from './about.module.css';

const noticesSchema = v.array(
  v.object({ name: v.string(), identifier: v.optional(v.string()), text: v.optional(v.string()) }),
);

/** The build writes this file, from the packages that end up in the app. */
const readNotices = async () => v.parse(noticesSchema, await (await fetch('./licences.json')).json());

export function Libraries() {
  const t = useText();
  const [notices, setNotices] = useState<v.InferOutput<typeof noticesSchema> | 'failed'>([]);
  useEffect(() => void readNotices().then(setNotices, () => setNotices('failed')), []);
  return (
    <details>
      <summary>{t('about.licences')}</summary>
      {notices === 'failed' ? (
        <Problem text={t('about.noLicences')} />
      ) : (
        notices.map(({ name, identifier, text }, n) => (
          <details key={n} className={styles.notice} lang="en">
            <summary>
              {name} <small>{identifier}</small>
            </summary>
            <p>{text}</p>
          </details>
        ))
      )}
    </details>
  );
}
