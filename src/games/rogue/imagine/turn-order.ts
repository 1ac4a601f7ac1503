import type { RogueEvent } from '../schemas.ts';

/** Monsters act in a fixed order, which the events show in part. */
export class TurnOrder {
  /** By id, those that were seen to act just before it. */
  private readonly earlier = new Map<number, Set<number>>();

  /** Takes the events of one round of the monsters. */
  note(events: readonly RogueEvent[]): void {
    const ids = events.flatMap((event) => actorOf(event) ?? []).filter((id) => id > 0);
    ids.forEach((id, index) => {
      if (index > 0) this.earlier.set(id, (this.earlier.get(id) ?? new Set()).add(ids[index - 1]!));
    });
  }

  /** In an order that fits all that was seen, and else by id. */
  sorted<Monster extends { readonly id: number }>(monsters: ReadonlyMap<number, Monster>): Monster[] {
    const [order, met] = [[] as Monster[], new Set<number>()];
    const place = (id: number): void => {
      if (met.has(id)) return;
      met.add(id);
      for (const other of this.earlier.get(id) ?? []) place(other);
      if (monsters.has(id)) order.push(monsters.get(id)!);
    };
    for (const id of [...monsters.keys()].sort((a, b) => a - b)) place(id);
    return order;
  }
}

/** Who had its turn. A burst is left out, since a death sets it off on anyone's turn. */
function actorOf(event: RogueEvent): number | undefined {
  if (event.type === 'hit') return event.how === 'burst' ? undefined : event.by?.id;
  if (event.type === 'move') return event.forced ? undefined : event.who.id;
  return event.type === 'notice' || event.type === 'aim' || event.type === 'summon'
    ? event.who.id
    : undefined;
}
