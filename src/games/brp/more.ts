import { TOPICS } from '../../engine/topics';
import { tests } from './attacks';
import { timing } from './initiative';

export const more = { ...timing, tests, topics: TOPICS };
