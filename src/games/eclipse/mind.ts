import type { Tag } from '../../engine/layout';
import { mindOf, type Eclipse } from './model';

const TRAUMAS_IN_DISORDER = 4;

/** EP-17 */
export function mentalStates(sheet: Eclipse): Tag[] {
  const { stress, traumas } = sheet.count;
  const { lucidity, insanityRating } = mindOf(sheet);
  const tags: Tag[] = [];
  if (stress && stress >= lucidity) {
    tags.push({
      key: stress >= insanityRating ? 'tag.mindLost' : 'tag.catatonic',
      rule: 'EP-17',
      tone: 'grave',
    });
  }
  if (traumas >= TRAUMAS_IN_DISORDER) tags.push({ key: 'tag.disorder', rule: 'EP-17', tone: 'bad' });
  return tags;
}
