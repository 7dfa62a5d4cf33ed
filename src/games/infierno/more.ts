import { TOPICS } from '../../engine/topics';
import { tests } from './attacks';
import { treatAftermath } from './aftermaths';
import { stabilise } from './death-saves';
import { tire } from './fatigue';
import { timing } from './initiative';
import { revive } from './recovery';
import { aim, inflict, overcome } from './suffering';
import { swap } from './swap';

export const more = {
  ...timing,
  tests,
  topics: TOPICS,
  actions: { swap, stabilise, revive, treatAftermath, inflict, aim, overcome, tire },
};
