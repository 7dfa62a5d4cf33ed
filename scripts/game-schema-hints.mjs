// What an editor shows beside each key of a game file. The app has no use for it, so it is not in the app's schema.

const ANYWHERE = {
  label: 'What the sheet calls it. Without one, its name is used.',
  was: 'Its first name, if it has been renamed. Sheets then keep what they had in it.',
};

/** By the key that they are under. */
const HINTS = {
  game: {
    credit: 'Who made the game, and under which licence.',
    fields: 'What a new sheet asks for.',
    values: 'What follows from the rest of the sheet.',
    heal: 'The tracks that the Heal button mends. Without it, every pool.',
    turn: 'What happens as a turn starts.',
  },
  fields: {
    default: 'What it starts as. A number without one must be filled in.',
    options: 'For a choice: names or numbers, perhaps with labels.',
    group: 'Forms fold it away under this heading.',
  },
  tracks: {
    max: 'Without one, the field of the same name.',
    min: 'How low a pool or a counter goes. Without one, 0.',
    start: 'What a counter starts at. Without one, its min.',
    limit: 'A passing ceiling on a pool, below its maximum.',
    overflow: 'The track that takes what does not fit, or the condition that is then ticked.',
    rollover: 'When the last box is marked they all clear, and this track gains 1.',
    until: 'While this holds, the track is cleared.',
    show: 'Which sheets draw it.',
    penalty: 'What it does to all actions.',
    levels: 'What each box means.',
  },
  rows: {
    size: 'How many slots it has. Without one, 1.',
    only: 'When a step may fill it.',
  },
  conditions: {
    when: 'It holds by itself while this does.',
    until: 'A tick clears by itself when this holds.',
    show: 'Which sheets draw its box. It is always drawn while it holds.',
    penalty: 'What it does to all actions.',
    means: 'Out of the fight, or past all help.',
    group: 'The heading of its box.',
  },
  hit: {
    amount: "The keypad's number. Without one, damage.",
    options: 'What is asked first. Steps read each by its name.',
  },
  rolls: {
    dice: 'Such as 1d20 or 1d{hitDie}.',
    atLeast: 'It passes when the dice and the bonus reach this.',
    atMost: 'It passes when the dice show this or less.',
    while: 'The condition without which it is no longer owed.',
  },
  actions: {
    options: 'What is asked first. Steps read each by its name.',
    when: 'Otherwise it has no button, and is refused.',
    button: 'Where its button is. Without one, the menu.',
    show: 'Otherwise a button of the sheet waits in the menu.',
  },
  tests: {
    dice: 'Such as 1d20, 4dF, d6 for a pool, or d6>=5 for successes.',
    pass: 'Dice + skill against a difficulty; dice against the skill; or, of as many dice as the skill, the highest or how many succeed.',
    advantage: 'Whether a test can roll twice, and keep the better or the worse.',
    disadvantage: 'When the sheet rolls twice and keeps the worse. It can read `attacking`.',
    defence: "What an attack must reach, read from the target's sheet.",
    critical: 'The face that always hits, and doubles the damage dice.',
    fumble: 'The face that always misses.',
    skills: 'The fields and values that can be tested, besides the skills that a sheet adds.',
  },
  sheet: {
    main: 'The track with the big number, or several to add up. Without one, the first.',
    outOf: 'How many boxes the main tracks share. Without it, the sum of their maximums.',
    stats: 'The fields and values that are framed at the top.',
    half: 'The tracks that share a line.',
  },
};

/** Adds the hints to a JSON Schema, in place. Options are written as fields are. */
export function addHints(node, under = 'game') {
  if (typeof node !== 'object' || !node) return node;
  const { properties = {}, ...rest } = node;
  for (const inner of Object.values(rest)) addHints(inner, under);
  for (const [key, inner] of Object.entries(properties)) {
    const hint = HINTS[under]?.[key] ?? ANYWHERE[key];
    if (hint) inner.description = hint;
    addHints(inner, key === 'options' ? 'fields' : key);
  }
  return node;
}
