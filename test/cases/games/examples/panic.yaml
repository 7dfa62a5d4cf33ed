# Health at 0 gives a wound, resets to its maximum less what is left over (again and again). Each wound owes a
# d10. Max wounds: dead. Armour ignores damage below it, and is destroyed by the rest. Stress starts at 2,
# never below, at most 20. Panic: d20 above stress, or look up the roll.
name: Cold Void
fields:
  health: { min: 1 }
  wounds: { default: 2 }
  armour: { default: 0 }
tracks:
  health: { kind: pool }
  wounds: { kind: boxes }
  stress: { kind: counter, min: 2, max: 20 }
conditions:
  armourBroken:
  bleeding:
  shaky: { penalty: -10 }
  frozen: { means: down }
  dead: { when: wounds >= maximum(wounds) }
hit:
  steps:
    - if: not armourBroken and armour > 0
      then:
        - if: damage < armour
          stop: true
        - tick: armourBroken
        - let: damage
          be: damage - armour
    - repeat: 4
      then:
        - subtract: damage
          from: health
        - let: damage
          be: leftover
        - if: health = 0
          then:
            - add: 1
              to: wounds
            - clear: health
            - owe: wound
rolls:
  wound:
    dice: 1d10
    steps:
      - if: roll >= 6
        tick: bleeding
        result: Bleeding
  panic:
    dice: 1d20
    atLeast: stress + 1
    fail:
      - if: roll <= 3
        add: 1
        to: stress
        result: Nervous
      - if: roll >= 4 and roll <= 9
        tick: shaky
        result: Shaky
      - if: roll >= 10
        tick: frozen
        result: Frozen
actions:
  fright:
    button: sheet
    options: { amount: { default: 1 } }
    steps:
      - add: amount
        to: stress
  panic:
    button: sheet
    steps:
      - owe: panic
rest:
  - every: 8 hours
    steps:
      - clear: stress
