import type { Messages } from '@lingui/core';

export const FIGURE_TEXTS = import.meta.glob<{ messages: Messages }>('./locales/extra-figure.*.po');
