import { ARMOUR } from './armour/actions';
import { CONDITIONS } from './conditions';
import { GEAR } from './gear';
import { PICTURE } from './picture';
import { TESTS } from './tests/topic';
import { TIMING } from './timing';
import { TRACKERS } from './trackers/actions';
import { WRITING } from './writing';

/** The actions and facts that a sheet's first tab can do without. They come with a game's `more`. */
// prettier-ignore
export const TOPICS = [
  ARMOUR,
  CONDITIONS,
  GEAR,
  TRACKERS,
  TESTS,
  TIMING,
  PICTURE,
  WRITING,
];
