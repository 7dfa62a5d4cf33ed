import { merge } from './merging';
import { save } from './saving';

function entriesUnder(key: string): unknown[] {
  const text = localStorage.getItem(key) ?? '[]';
  try {
    return [JSON.parse(text)].flat();
  } catch {
    return [text];
  }
}

/** Takes in what a closed or reloaded tab left unsaved. If that tab is still open, merging twice does no harm. */
export async function recover(keys: string[]): Promise<void> {
  for (const key of keys) {
    await merge(entriesUnder(key));
    save({ kept: [key] });
  }
}
