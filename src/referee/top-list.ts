/** The few items with the highest keys so far. Among equals the earliest stay. */
export class TopList<Item> {
  private readonly entries: { key: number; item: Item }[] = [];

  constructor(private readonly size: number) {}

  get items(): Item[] {
    return this.entries.map(({ item }) => item);
  }

  /** `make` is called only for an item that gets in. */
  offer(key: number, make: () => Item): void {
    if (this.entries.length === this.size && key <= this.entries.at(-1)!.key) return;
    this.entries.push({ key, item: make() });
    this.entries.sort((a, b) => b.key - a.key).splice(this.size);
  }
}
