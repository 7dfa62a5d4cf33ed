import { TOPICS } from '../../engine/topics';
import { timing } from './initiative';

export const more = { ...timing, topics: TOPICS };
