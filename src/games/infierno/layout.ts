import type { Layout } from '../../engine/layout';
import { COSTS } from './aftermaths';
import { actionPointsOf, defenceOf, isObject, statsOf, type Infierno } from './model';

function linesOf(sheet: Infierno): Layout['lines'] {
  if (isObject(sheet))
    return [
      [{ key: 'icObject', with: { ...statsOf(sheet), defence: defenceOf(sheet) } }],
      [{ key: 'icObjectHint' }],
    ];
  const { profile, count } = sheet;
  const [points, max] = [actionPointsOf(sheet), profile.actionPoints];
  return [
    [{ key: 'icStats', with: profile }],
    points + max ? [{ key: 'icPoints', with: { points, max } }] : [],
    count.fatigue ? [{ key: `icFatigue${count.fatigue}` }] : [],
    profile.kind === 'minion' ? [{ key: 'icMinionHint' }] : [],
  ];
}

export function layout(sheet: Infierno): Layout {
  const markActions: Layout['markActions'] = {};
  for (const { id, severity = '' } of sheet.marks) {
    const cost = COSTS[severity];
    if (cost)
      markActions[id] = {
        label: { key: 'icOvercome', with: { cost } },
        name: 'overcome',
        values: { mark: id },
      };
  }
  return { lines: linesOf(sheet), boxHints: { wounded: '−2', disabled: '−5' }, markActions };
}
