import * as v from 'valibot';
import { choice, flag } from '../../engine/fields';
import type { Value } from '../../engine/note';
import { prefer, preferencesSchema, usePreferences } from '../../store/preferences';
import { Dialog } from '../../ui/controls/Dialog';
import { Fields } from '../../ui/controls/Fields';
import { useForm } from '../../ui/controls/form';
import { languages } from '../../ui/i18n/catalogs';
import { useText } from '../../ui/i18n/text';

const THEME = choice('theme', preferencesSchema.entries.theme.options);

/** Each language goes by its own name for itself. */
export function nameOfLanguage(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

/** This device's preferences. Each applies as it is changed. */
export function SettingsDialog() {
  const t = useText();
  const typed = usePreferences();
  const names = Object.fromEntries(languages().map((language) => [language, nameOfLanguage(language)]));
  const fields = [choice('language', ['auto', ...languages()], { names }), THEME, flag('stayAwake')];
  const set = (key: string, value: Value) => prefer(v.parse(preferencesSchema, { ...typed, [key]: value }));
  return (
    <Dialog title={t('settings')}>
      <Fields form={{ ...useForm(fields), typed, set }} />
      <small>{t('build', { build: __BUILD__ })}</small>
    </Dialog>
  );
}
