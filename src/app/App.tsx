import { useEffect, useLayoutEffect, useState } from 'react';
import { Boundary } from '../features/shell/Boundary';
import { Faults } from '../features/shell/Faults';
import { useRoute } from '../features/shell/navigation';
import { languageOf, usePreferences } from '../store/preferences';
import { setLanguage } from '../ui/i18n/catalogs';
import { LanguageContext } from '../ui/i18n/text';
import { LANGUAGES } from './loading';
import { Dialogs, Toaster } from './OverlayHost';
import { Screen } from './Screen';

/** `loaded` is the language whose texts are at hand already. */
export function App({ loaded }: { loaded: string }) {
  const route = useRoute();
  const wanted = usePreferences((preferences) => languageOf(preferences, LANGUAGES));
  const [language, setShown] = useState(loaded);
  useEffect(() => void setLanguage(wanted).then(setShown), [wanted]);
  const theme = usePreferences((preferences) => preferences.theme);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.theme = theme;
  }, [language, theme]);
  return (
    <LanguageContext value={language}>
      <Faults />
      <Boundary key={route}>
        <Screen route={route} />
      </Boundary>
      <Dialogs />
      <Toaster />
    </LanguageContext>
  );
}
