import { answerRoll, dismissRoll } from './answers';
import { decideArmour, type ArmourAction } from './armour/actions';
import { deletedOrRestored, hid, revealed } from './common-facts';
import { readFields } from './fields';
import type { Context, Decision, Play } from './game';
import { editProfile, removeMark, setNumber, setSwitch, writeMark, writeNotes } from './hand-edits';
import { heal, takeHit } from './hits';
import { refuse, type Refusal, type Values } from './note';
import { playOn } from './play';
import { beginRest, resumeRest, stopRest } from './rest';
import type { Sheet } from './sheet';
import { resetCombat, takeTurn, type Phase } from './turns';

export type Action =
  | { type: 'hit'; damage: number; options?: Values; segment?: string }
  | { type: 'heal'; amount: number; track?: string; segment?: string }
  | { type: 'answer'; roll: string; face: number; modifier?: number }
  | { type: 'dismiss'; roll: string }
  | { type: 'turn'; phase: Phase }
  | { type: 'rest'; minutes: number; options?: Values }
  | { type: 'resume' | 'stopRest' | 'resetCombat' | 'hide' | 'reveal' | 'delete' | 'restore' }
  | { type: 'game'; name: string; values?: Values }
  | { type: 'set'; key: string; to: number }
  | { type: 'switch'; key: string; on: boolean }
  | { type: 'edit'; values: Values }
  | { type: 'notes'; text: string }
  | { type: 'mark'; id?: string; values: Values }
  | { type: 'unmark'; id: string }
  | { type: 'armour'; change: ArmourAction };

/** G-5: hits, rest and treatment are for the living. */
function forTheLiving(play: Play, decision: () => Decision): Decision {
  if (play.is('dead')) return refuse('dead', undefined, 'G-5');
  play.links.needs = '!dead';
  return decision();
}

function doGameAction(play: Play, name: string, given: Values): Decision {
  const action = Object.hasOwn(play.game.actions, name) ? play.game.actions[name] : undefined;
  if (!action) return refuse('nothing');
  const { values, problems } = readFields(action.fields?.(play.sheet) ?? [], given);
  const [problem] = Object.values(problems);
  if (problem) return { refused: problem };
  return action.posthumous
    ? action.decide(play, values)
    : forTheLiving(play, () => action.decide(play, values));
}

function place(play: Play, type: 'hide' | 'reveal' | 'delete' | 'restore'): Decision {
  play.say(`sheet.${type}`);
  if (type === 'hide' || type === 'reveal') {
    if (play.sheet.hidden === (type === 'hide')) return refuse('nothing');
    play.record(type === 'hide' ? hid({}) : revealed({}));
  } else play.record(deletedOrRestored({ on: type === 'delete' }));
}

function dispatch(play: Play, action: Action): Decision {
  switch (action.type) {
    case 'hit':
      return forTheLiving(play, () => takeHit(play, action.damage, action.options ?? {}, action.segment));
    case 'heal':
      return forTheLiving(play, () => heal(play, action.amount, action.track, action.segment));
    case 'rest':
      return forTheLiving(play, () => beginRest(play, action.minutes, action.options ?? {}));
    case 'resume':
      return resumeRest(play);
    case 'stopRest':
      return stopRest(play);
    case 'answer':
      return answerRoll(play, action.roll, action.face, action.modifier);
    case 'dismiss':
      return dismissRoll(play, action.roll);
    case 'turn':
      return takeTurn(play, action.phase);
    case 'resetCombat':
      return resetCombat(play);
    case 'game':
      return doGameAction(play, action.name, action.values ?? {});
    case 'set':
      return setNumber(play, action.key, action.to);
    case 'switch':
      return setSwitch(play, action.key, action.on);
    case 'edit':
      return editProfile(play, action.values);
    case 'notes':
      return writeNotes(play, action.text);
    case 'mark':
      return writeMark(play, action.id, action.values);
    case 'unmark':
      return removeMark(play, action.id);
    case 'armour':
      return decideArmour(play, action.change);
    default:
      return place(play, action.type);
  }
}

/** Works out what an action does. It is pure and never rolls, so a preview is a decision left unsaved. */
export function decide(sheet: Sheet, action: Action, context: Context): Play | Refusal {
  const play = playOn(sheet, context);
  return dispatch(play, action) ?? play;
}
