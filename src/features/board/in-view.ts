/** As much of an order as there is room for: all of it, or else the actor and those who follow, into the next round. */
export function inView<T>(order: readonly T[], actor: T | undefined, room: number): readonly T[] {
  if (order.length <= room) return order;
  const at = Math.max(0, actor === undefined ? 0 : order.indexOf(actor));
  const from = room > 4 ? Math.max(0, at - 1) : at;
  return [...order.slice(from), ...order.slice(0, from)].slice(0, room);
}
