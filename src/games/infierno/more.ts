import { TOPICS } from '../../engine/topics';

export const more = { topics: TOPICS };
