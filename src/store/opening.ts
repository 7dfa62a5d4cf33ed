const KEY = 'cicatriz-opening';

/** Notes which language and game are on screen, so that the next start can ask for them at once. */
export function rememberOpening(language: string, game = ''): void {
  try {
    localStorage.setItem(KEY, `${language} ${game}`);
  } catch {
    // With storage denied or full, the next start is only slower.
  }
}

export function lastOpening(): { language?: string; game?: string } {
  try {
    const [language, game] = localStorage.getItem(KEY)?.split(' ') ?? [];
    return { language, game };
  } catch {
    return {};
  }
}
