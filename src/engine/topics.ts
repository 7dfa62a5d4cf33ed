import { ARMOUR } from './armour/actions';
import { TIMING } from './timing';
import { PICTURE } from './picture';
import { WRITING } from './writing';

/** The actions and facts that a sheet's first tab can do without. They come with a game's `more`. */
// prettier-ignore
export const TOPICS = [
  ARMOUR,
  TIMING,
  PICTURE,
  WRITING,
];
