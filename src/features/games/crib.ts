/** The commonest parts of a game, to copy from with no manual at hand. It can take the place of a new game's hit. */
export const CRIB = `hit:
  options:
    brutal: { kind: switch }
  steps:
    - if: brutal
      let: damage
      be: damage * 2
    - subtract: damage
      from: life
    - if: leftover > 0
      owe: save
rolls:
  save:
    dice: 1d20
    atLeast: 10 + leftover
    fail:
      - tick: down
turn:
  - if: down
    owe: save
rest:
  - every: 8 hours
    steps:
      - clear: [life, down]
actions:
  potion:
    steps:
      - add: 5
        to: life
tests: { dice: 1d20, pass: atLeast }
initiative: { dice: 1d6 }
`;
