import { create } from 'zustand';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPrompt;
  }
}

interface Install {
  /** The browser's own offer to install, where it makes one. */
  prompt?: InstallPrompt;
  installed: boolean;
}

export const useInstall = create<Install>(() => ({ installed: false }));

export function watchInstall(): void {
  useInstall.setState({ installed: matchMedia('(display-mode: standalone)').matches });
  window.addEventListener('beforeinstallprompt', (prompt) => {
    prompt.preventDefault();
    useInstall.setState({ prompt });
  });
  window.addEventListener('appinstalled', () => useInstall.setState({ installed: true, prompt: undefined }));
}
