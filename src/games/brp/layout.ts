import type { Layout } from '../../engine/layout';
import { conOf, damageBonusOf, sanityOf, type Brp } from './model';

export function layout(sheet: Brp): Layout {
  const now = { con: conOf(sheet), sanity: sanityOf(sheet), bonus: damageBonusOf(sheet) };
  return {
    lines: [
      [{ key: 'brLight', with: { light: sheet.count.light, max: sheet.profile.hitPoints } }],
      [{ key: 'brStats', with: { ...sheet.profile, ...now } }],
    ],
  };
}
