// What the keypad draws only once a hit is typed or a roll is owed.
export { HitPreview } from './HitPreview';
export { RollPad } from './RollPad';
