# Armour (0-3) comes off damage. HP first, then STR; losing STR owes a d20 save at or under the new STR (1
# always passes, 20 always fails); failing is critical damage. STR 0 is dead. HP landing on exactly 0 gives a
# scar named by the HP lost, and owes a d6: if above max HP, that is the new max. A breather restores HP
# unless deprived; a week, STR.
name: Mossgate
fields:
  HP: { min: 1, label: Hit protection }
  STR: { default: 10 }
  DEX: { default: 10 }
  armour: { default: 0, max: 3 }
tracks:
  HP: { kind: pool, overflow: STR }
  STR: { kind: pool }
  DEX: { kind: pool }
  scars: { kind: slots, rows: [{ name: scar, size: 4 }] }
conditions:
  deprived:
  critical: { label: Critical damage, means: down }
  paralysed: { when: DEX = 0, means: down }
  dead: { when: STR = 0 }
hit:
  steps:
    - let: net
      be: max(0, damage - armour)
    - let: before
      be: HP
    - subtract: net
      from: HP
    - if: leftover > 0
      owe: save
    - if: net > 0 and net = before
      then:
        - let: description
          be: pick(net, 'Nick', 'Rattled', 'Winded', 'Broken bone')
        - fill: scars
        - owe: toughen
rolls:
  save:
    label: STR save
    dice: d20
    atMost: STR
    steps:
      - if: roll = 20 or (not passed and roll != 1)
        tick: critical
  toughen:
    dice: d6
    steps:
      - if: roll > maximum(HP)
        rewrite: HP
        to: roll
rest:
  - every: 10 minutes
    steps:
      - if: not deprived
        clear: HP
  - every: 1 week
    steps:
      - if: not deprived
        clear: [STR, DEX, critical]
tests: { dice: d20, pass: atMost, skills: [STR, DEX] }
sheet: { main: HP, stats: [armour], half: [STR, DEX] }
