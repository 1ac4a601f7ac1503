/** Narrows a choice to the better ones, unless there are none. */
export function prefer<Item>(items: readonly Item[], isBetter: (item: Item) => boolean): readonly Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}
