/** The first of the least, or undefined if there is none with a finite cost. */
export function least<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let bestCost = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < bestCost) {
      best = item;
      bestCost = cost;
    }
  }
  return best;
}
