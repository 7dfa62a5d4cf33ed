import { useState } from 'react';
import { isStanding } from '../../log/fallen';
import type { Scene } from '../../log/order';
import type { Group } from '../../log/groups';

/** In a combat, the actor: of a group, the one last chosen. Otherwise it is the chosen sheet. */
export function useAttacker({ table, sheets }: Scene, [first, ...rest]: Group): string | undefined {
  const [last, remember] = useState<string>();
  const acting = sheets.filter(({ sheet }) => sheet.slot === table.combat?.slot);
  if (acting.includes(first) && last !== first.log) remember(first.log);
  if (!table.combat) return rest.length ? undefined : first.log;
  return (acting.find(({ log }) => log === last) ?? acting.find(isStanding))?.log;
}
