# Damage comes off hit protection, then off Strength, which owes a save.
name: Barrow

fields:
  HP: { label: Hit protection, min: 1 }
  STR: { min: 1, max: 18 }
  DEX: { min: 1, max: 18, default: 10 }
  WIL: { min: 1, max: 18, default: 10 }
  armor: { default: 0, max: 3 }

tracks:
  HP: { kind: pool, overflow: STR }
  STR: { kind: pool }
  DEX: { kind: pool }
  WIL: { kind: pool }
  scars:
    kind: slots
    rows:
      - { name: scar, size: 4 }

conditions:
  deprived:
  critical: { label: Critical damage, means: down }
  paralysed: { when: DEX = 0, means: down }
  dead: { when: STR = 0 }

hit:
  options:
    target: { options: [HP, STR, DEX, WIL] }
  steps:
    - if: target != 'HP'
      then:
        - subtract: damage
          from: target
        - stop: true
    - let: damage
      be: max(0, damage - armor)
    - subtract: damage
      from: HP
    - if: leftover > 0
      owe: save
    - if: damage > 0 and HP = 0 and leftover = 0
      owe: scar

rolls:
  save:
    label: STR save
    dice: d20
    atMost: STR
    steps:
      - if: roll = 20 or (roll > 1 and not passed)
        tick: critical
  scar:
    dice: "{if(damage > 3, 2, 1)}d6"
    steps:
      - let: description
        be: pick(damage, 'Lasting scar', 'Rattled', 'Walloped', 'Broken limb')
      - fill: scars
      - if: roll > maximum(HP)
        then:
          - rewrite: HP
            to: roll
          - set: HP
            to: 0

rest:
  - every: 10 minutes
    steps:
      - if: not deprived and not critical
        clear: HP
  - first: 1 hour
    every: 1 hour
    steps:
      - if: critical
        tick: dead
  - every: 1 week
    steps:
      - if: not deprived
        clear: [STR, DEX, WIL]

actions:
  aid:
    when: critical
    button: sheet
    steps:
      - clear: critical

tests: { dice: d20, pass: atMost, skills: [STR, DEX, WIL] }
sheet: { stats: [armor], half: [DEX, WIL] }
