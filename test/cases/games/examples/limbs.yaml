# Total HP = (CON+SIZ)/2 up. Legs, abdomen, head a third; chest 0.4; arms a quarter. d20: 1-4 right leg, 5-8
# left leg, 9-11 abdomen, 12 chest, 13-15 right arm, 16-18 left arm, 19-20 head. Armour by location; a
# critical ignores it. A limb never goes below minus its points, and what it cannot take is not taken from the
# total. Limb at 0 is useless. Head at 0 or total at 2 is unconscious. Chest at 0 bleeds 1 a turn. 1 a week
# heals everywhere.
name: Runes and Ribs
fields:
  con: { label: CON, default: 10 }
  siz: { label: SIZ, default: 10 }
  headArmour: &ap { default: 0, group: Armour }
  chestArmour: *ap
  abdomenArmour: *ap
  leftArmArmour: *ap
  rightArmArmour: *ap
  leftLegArmour: *ap
  rightLegArmour: *ap
values:
  hp: ceil((con + siz) / 2)
tracks:
  total: { kind: pool, max: hp, min: -hp }
  head: { kind: pool, max: ceil(hp / 3), min: -99 }
  chest: { kind: pool, max: ceil(hp * 0.4), min: -99 }
  abdomen: { kind: pool, max: ceil(hp / 3), min: -99 }
  leftArm: &arm { kind: pool, max: ceil(hp / 4), min: -ceil(hp / 4) }
  rightArm: *arm
  leftLeg: &leg { kind: pool, max: ceil(hp / 3), min: -ceil(hp / 3) }
  rightLeg: *leg
conditions:
  leftArmUseless: { when: leftArm <= 0 }
  rightArmUseless: { when: rightArm <= 0 }
  prone: { when: leftLeg <= 0 or rightLeg <= 0 or abdomen <= 0, penalty: -20 }
  unconscious: { when: head <= 0 or total <= 2, means: down }
  dead: { when: total <= 0 }
hit:
  options:
    location: { options: [rolled, head, chest, abdomen, leftArm, rightArm, leftLeg, rightLeg] }
    critical: { kind: switch }
  steps:
    - if: location = 'rolled'
      owe: where
      else:
        - do: wound
rolls:
  where:
    label: Hit location
    dice: 1d20
    steps:
      - let: location
        be: if(roll <= 4, 'rightLeg', if(roll <= 8, 'leftLeg', if(roll <= 11, 'abdomen', if(roll = 12, 'chest', if(roll <= 15, 'rightArm', if(roll <= 18, 'leftArm', 'head'))))))
        result: '{location}'
      - do: wound
actions:
  wound:
    button: none
    steps:
      - let: net
        be: max(0, damage - if(critical, 0, value(location + 'Armour')))
        say: '{net} gets through to the {location}'
      - subtract: net
        from: location
      - subtract: net - leftover
        from: total
turn:
  - if: chest <= 0
    subtract: 1
    from: total
rest:
  - every: 1 week
    steps:
      - add: 1
        to: [total, head, chest, abdomen, leftArm, rightArm, leftLeg, rightLeg]
tests: { dice: d100, pass: atMost }
sheet: { main: total, half: [head, chest, leftArm, rightArm, leftLeg, rightLeg] }
