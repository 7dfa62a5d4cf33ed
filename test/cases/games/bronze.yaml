# Hit points for each body location, which a d20 picks unless the blow was aimed.
name: Bronze

fields:
  con: { label: CON, min: 3, max: 21 }
  siz: { label: SIZ, min: 3, max: 21, default: 13 }
  headArmour: { default: 0, group: Armour }
  chestArmour: { default: 0, group: Armour }
  armArmour: { default: 0, group: Armour }
  legArmour: { default: 0, group: Armour }

values:
  full: con + ceil((siz - 12) / 4)
  third: ceil(full / 3)
  healingRate: ceil(con / 6)

tracks:
  hitPoints: { kind: pool, max: full, min: -full }
  head: { kind: pool, max: third, min: -2 * head }
  chest: { kind: pool, max: third + 1, min: -2 * chest }
  leftArm: &arm { kind: pool, max: third - 1, min: -2 * (third - 1) }
  rightArm: *arm
  leftLeg: &leg { kind: pool, max: third, min: -2 * third }
  rightLeg: *leg

conditions:
  fallen: { when: leftLeg <= 0 or rightLeg <= 0, penalty: -20 }
  bleeding:
  shock: { means: down }
  unconscious: { when: hitPoints <= 2 or head <= 0, means: down }
  dead: { when: hitPoints <= 0 or head <= -2 * maximum(head) }

hit:
  options:
    location: { options: [random, head, chest, leftArm, rightArm, leftLeg, rightLeg] }
    critical: { kind: switch }
  steps:
    - if: location = 'random'
      owe: where
      else:
        - do: wound

rolls:
  where:
    label: Hit location
    dice: 1d20
    steps:
      - let: location
        be: if(roll <= 4, 'rightLeg', if(roll <= 8, 'leftLeg', if(roll <= 12, 'chest', if(roll <= 15, 'rightArm', if(roll <= 18, 'leftArm', 'head')))))
        result: '{location}'
      - do: wound
  endure:
    dice: d100
    atMost: con * 5
    fail:
      - tick: shock

actions:
  wound:
    button: none
    steps:
      - let: limb
        be: location in ['leftArm', 'rightArm', 'leftLeg', 'rightLeg']
      - let: armour
        be: if(location = 'head', headArmour, if(location = 'chest', chestArmour, if(location in ['leftArm', 'rightArm'], armArmour, legArmour)))
      - if: not critical
        let: damage
        be: max(0, damage - armour)
      - if: limb
        let: damage
        be: min(damage, 2 * maximum(location))
      - subtract: damage
        from: [location, hitPoints]
      - if: location = 'chest' and chest <= 0
        tick: bleeding
      - if: damage > 0 and limb and value(location) <= -maximum(location)
        owe: endure
  firstAid:
    options:
      location: { options: [head, chest, leftArm, rightArm, leftLeg, rightLeg] }
      points: { max: 6 }
    steps:
      - add: points
        to: location
      - add: points - leftover
        to: hitPoints
      - clear: bleeding

turn:
  - if: bleeding
    subtract: 1
    from: hitPoints

rest:
  - every: 1 week
    steps:
      - add: healingRate
        to: [hitPoints, head, chest, leftArm, rightArm, leftLeg, rightLeg]

tests: { dice: d%, pass: atMost }
sheet: { half: [head, chest, leftArm, rightArm, leftLeg, rightLeg] }
