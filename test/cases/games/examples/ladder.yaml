# Health = stamina + 5 boxes, each empty, bashing, lethal or aggravated. Damage fills empty boxes. With none
# empty, a point of bashing or lethal turns a bashing box lethal (with no bashing, a lethal box aggravated);
# aggravated replaces the mildest. Last three boxes: -1, -2, -3. Full: unconscious. Full with no bashing:
# dying. All aggravated: dead. Heal 1 bashing per 15 min, 1 lethal per 2 days, 1 agg a week.
name: Long Night
fields:
  stamina: { default: 2, min: 1, max: 5 }
values:
  health: stamina + 5
  hurt: bashing + lethal + aggravated
tracks:
  bashing: { kind: boxes, max: health, ink: violet }
  lethal: { kind: boxes, max: health }
  aggravated: { kind: boxes, max: health }
conditions:
  wounded: { when: hurt > health - 3, penalty: health - 3 - hurt }
  unconscious: { when: hurt >= health, means: down }
  dying: { when: lethal + aggravated >= health }
  dead: { when: aggravated >= health }
hit:
  options:
    type: { options: [bashing, lethal, aggravated] }
  steps:
    - let: over
      be: max(0, hurt + damage - health)
    - { add: damage - over, to: type }
    - { subtract: over, from: bashing }
    - { let: worse, be: leftover }
    - add: over - worse
      to: if(type = 'aggravated', type, 'lethal')
    - { subtract: worse, from: lethal }
    - { add: worse, to: aggravated }
heal: [bashing, lethal, aggravated]
rest:
  - { every: 15 minutes, steps: [{ subtract: 1, from: bashing }] }
  - { every: 2 days, steps: [{ subtract: 1, from: lethal }] }
  - { every: 1 week, steps: [{ subtract: 1, from: aggravated }] }
sheet: { main: [bashing, lethal, aggravated], outOf: health }
