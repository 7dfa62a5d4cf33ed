import type { Layout } from '../../engine/layout';
import { armourOf, deathRatingOf, initiativeOf, mindOf, woundThresholdOf, type Eclipse } from './model';

export function layout(sheet: Eclipse): Layout {
  const { stress, traumas } = sheet.count;
  const initiative = initiativeOf(sheet);
  return {
    lines: [
      [{ key: 'epStats', with: { threshold: woundThresholdOf(sheet), death: deathRatingOf(sheet) } }],
      [
        { key: `body.${sheet.profile.body}` },
        { key: 'epArmour', with: { energy: armourOf(sheet, 'energy'), kinetic: armourOf(sheet, 'kinetic') } },
        ...(initiative ? [{ key: 'epInitiative', with: { n: initiative } }] : []),
      ],
      stress + traumas ? [{ key: 'epMind', with: { stress, ...mindOf(sheet) } }] : [],
    ],
  };
}
