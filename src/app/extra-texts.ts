import type { Messages } from '@lingui/core';

/** The texts that an open sheet can do without. */
export const EXTRA_TEXTS = import.meta.glob<{ messages: Messages }>('../**/locales/extra*.po');
