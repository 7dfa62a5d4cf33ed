# No hit points: a blow shakes you, and each 4 over Toughness is a wound.
name: { en: Pulp, es: Folletín }

fields:
  wildCard: { kind: switch, default: true }
  vigor: { options: [4, 6, 8, 10, 12], default: 6 }
  spirit: { options: [d4, d6, d8, d10, d12], default: d6 }
  armor: { default: 0 }
  bennies: { default: 3 }

values:
  toughness: 2 + vigor / 2 + armor

tracks:
  wounds:
    kind: boxes
    max: if(wildCard, 3, 0)
    overflow: incapacitated
    penalty: -wounds
  fatigue: { kind: boxes, levels: [Fatigued, Exhausted], penalty: -fatigue }
  bennies: { kind: pool, ink: gold }

conditions:
  shaken:
  incapacitated: { means: down }

hit:
  options:
    AP: { label: Armor piercing }
    soak: { kind: switch }
  steps:
    - let: over
      be: damage - toughness + min(AP, armor)
    - if: over < 0
      stop: true
    - let: taken
      be: max(floor(over / 4), shaken)
    - if: soak and taken > 0
      then:
        - if: bennies = 0
          refuse: No bennies left
        - subtract: 1
          from: bennies
        - owe: soak
      else:
        - tick: shaken
        - add: taken
          to: wounds

turn:
  - if: shaken and not incapacitated
    owe: unshake

rolls:
  soak:
    dice: 1d{vigor}
    bonus: -wounds
    steps:
      - let: left
        be: taken - floor(max(0, total) / 4)
      - if: left > 0
        then:
          - tick: shaken
          - add: left
            to: wounds
        else:
          - clear: shaken
  unshake:
    dice: '{spirit}'
    bonus: penalty
    atLeast: 4
    while: shaken
    pass:
      - clear: shaken

heal: [wounds]
sheet: { stats: [toughness, spirit] }
