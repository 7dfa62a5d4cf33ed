import * as v from 'valibot';
import { keepLocally, useLogs } from './logs';

const KEY = 'recentDice';
const MOST = 6;
const schema = v.fallback(v.array(v.string()), []);

/** What was last typed in the dice box on this device, the latest first. */
export const recentDice = () => v.parse(schema, useLogs.getState().local.get(KEY));

export const rememberDice = (dice: string) =>
  keepLocally(KEY, [...new Set([dice, ...recentDice()])].slice(0, MOST));
