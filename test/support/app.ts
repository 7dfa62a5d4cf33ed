import { provideDialogs } from '../../src/ui/dialogs';
import { loadTexts } from './texts';

const DIALOGS = import.meta.glob('../../src/features/*/dialogs.ts');

/** What start-up hands to the features, with every text loaded at once. */
export async function loadEverything() {
  provideDialogs(async (feature) => (await DIALOGS[`../../src/features/${feature}/dialogs.ts`]()).dialogs);
  await loadTexts();
}
