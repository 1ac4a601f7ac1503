/** Past this many cases the odds are estimated, which only caves with many hazards come to. */
const MAX_CASES = 3000;

/** What is known of where one kind of hazard was dealt, and the odds that follow. Rooms go by index. */
export class Clues {
  private readonly isClear: boolean[];
  /** Groups of rooms, each with at least one hazard. */
  private readonly groups = new Map<string, readonly number[]>();
  private cached: readonly number[] | undefined;

  constructor(
    rooms: number,
    private readonly count: number,
  ) {
    this.isClear = new Array<boolean>(rooms).fill(count === 0);
  }

  noneIn(rooms: readonly number[]): void {
    for (const room of rooms) {
      if (!this.isClear[room]) this.cached = undefined;
      this.isClear[room] = true;
    }
  }

  someIn(rooms: readonly number[]): void {
    const key = rooms.join();
    if (!this.groups.has(key)) this.cached = undefined;
    this.groups.set(key, rooms);
  }

  /** Each room's chance of the hazard, with all deals that fit the clues equally likely. 0 is proof. */
  odds(): readonly number[] {
    if (!this.cached) {
      const groups = [...this.groups.values()]
        .map((rooms) => rooms.filter((room) => !this.isClear[room]))
        .filter((rooms) => rooms.length > 0)
        .sort((a, b) => a.length - b.length);
      this.cached = this.countDeals(groups) ?? this.estimate(groups);
    }
    return this.cached;
  }

  /** Splits the deals by the first room of each group that has a hazard; the other hazards lie anywhere. */
  private countDeals(groups: readonly (readonly number[])[]): number[] | undefined {
    const state = this.isClear.map((isClear): 'clear' | 'hazard' | 'free' => (isClear ? 'clear' : 'free'));
    const odds = state.map(() => 0);
    let total = 0;
    let cases = Math.min(MAX_CASES, (MAX_CASES * 100) / state.length);

    const branch = (index: number, free: number, left: number, weight: number): void => {
      if (left > free || cases <= 0) return;
      const group = groups[index];
      if (!group) {
        cases--;
        total += weight;
        state.forEach((kind, room) => {
          if (kind !== 'clear') odds[room]! += kind === 'hazard' ? weight : (weight * left) / free;
        });
      } else if (group.some((room) => state[room] === 'hazard')) {
        branch(index + 1, free, left, weight);
      } else if (left === 0) {
        cases--;
      } else {
        const open = group.filter((room) => state[room] === 'free');
        let noneYet = weight;
        open.forEach((room, passed) => {
          if (noneYet === 0) return;
          const chance = left / (free - passed);
          state[room] = 'hazard';
          branch(index + 1, free - passed - 1, left - 1, noneYet * chance);
          state[room] = 'clear';
          noneYet *= 1 - chance;
        });
        for (const room of open) state[room] = 'free';
      }
    };
    if (groups.length > MAX_CASES / 10) return undefined;
    branch(0, this.freeRooms(), this.count, 1);
    return cases > 0 && total > 0 ? odds.map((weight) => weight / total) : undefined;
  }

  /** Takes each group on its own. */
  private estimate(groups: readonly (readonly number[])[]): number[] {
    const density = Math.min(1, this.count / this.freeRooms());
    const odds = this.isClear.map((isClear) => (isClear ? 0 : density));
    for (const group of groups) {
      const chance = 1 / (1 + (group.length - 1) * (1 - density));
      for (const room of group) odds[room] = Math.max(odds[room]!, chance);
    }
    return odds;
  }

  private freeRooms(): number {
    return this.isClear.filter((isClear) => !isClear).length;
  }
}
