# A sheet with no rules. It holds whatever trackers, conditions, gear and notes you put on it.
name: { en: Free sheet, es: Ficha libre }

conditions:
  out:
    label: { en: Out of the fight, es: Fuera de combate }
    means: down

tests:
  dice: 1d20
  pass: atLeast
