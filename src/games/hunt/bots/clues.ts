import type { Random } from '../../../core/random.ts';

/** Past this many cases the odds are estimated, which only caves with many hazards come to. */
const MAX_CASES = 3000;

/** Some of the deals that fit: those with a hazard in each room so marked, and `left` more in the `free` ones. */
type CaseVisitor = (state: readonly RoomState[], weight: number, left: number, free: number) => void;
type RoomState = 'clear' | 'hazard' | 'free';

/** Adds up the rooms and exits that were looked at in thought. */
export interface Meter {
  work: number;
}

/** What is known of where one kind of hazard was dealt, and the odds that follow. Rooms go by index. */
export class Clues {
  private isClear: boolean[];
  /** Groups of rooms, each with at least one hazard. */
  private groups = new Map<string, readonly number[]>();
  private cached: readonly number[] | undefined;

  constructor(
    rooms: number,
    private readonly count: number,
    private readonly meter: Meter,
  ) {
    this.isClear = new Array<boolean>(rooms).fill(count === 0);
  }

  copy(): Clues {
    const { isClear, groups, cached } = this;
    return Object.assign(new Clues(0, this.count, this.meter), {
      isClear: [...isClear],
      groups: new Map(groups),
      cached,
    });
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
    if (this.cached) return this.cached;
    const odds = this.isClear.map(() => 0);
    const total = this.eachCase((state, weight, left, free) => {
      state.forEach((kind, room) => {
        if (kind !== 'clear') odds[room]! += kind === 'hazard' ? weight : (weight * left) / free;
      });
    });
    this.cached = total > 0 ? odds.map((weight) => weight / total) : this.estimate(this.openGroups());
    return this.cached;
  }

  /** Gives a function that draws a deal which fits the clues so far: the rooms with the hazard. */
  dealer(): (random: Random) => number[] {
    const cases: { upTo: number; taken: number[]; free: number[] }[] = [];
    const total = this.eachCase((state, weight) => {
      const [taken, free] = [roomsThatAre(state, 'hazard'), roomsThatAre(state, 'free')];
      cases.push({ upTo: (cases.at(-1)?.upTo ?? 0) + weight, taken, free });
    });
    const groups = this.openGroups();
    const unclear = [...this.isClear.keys()].filter((room) => !this.isClear[room]);
    return (random) => {
      const drawn = random.real() * total;
      const chosen = total > 0 ? cases.find(({ upTo }) => upTo > drawn) : undefined;
      const taken = new Set(chosen?.taken);
      // With too many cases to weigh, each group in turn gets a hazard if it has none.
      for (const group of chosen ? [] : groups)
        if (!group.some((room) => taken.has(room))) taken.add(random.pick(group));
      const free = (chosen?.free ?? unclear).filter((room) => !taken.has(room));
      while (taken.size < this.count && free.length > 0)
        taken.add(free.splice(random.int(free.length), 1)[0]!);
      return [...taken];
    };
  }

  /** Less the rooms that are clear, the smallest first. */
  private openGroups(): number[][] {
    return [...this.groups.values()]
      .map((rooms) => rooms.filter((room) => !this.isClear[room]))
      .filter((rooms) => rooms.length > 0)
      .sort((a, b) => a.length - b.length);
  }

  /**
   * Splits the deals by the first room of each group that has a hazard; the other hazards lie anywhere. Gives
   * their total weight, or 0 if the cases are too many.
   */
  private eachCase(visit: CaseVisitor): number {
    const groups = this.openGroups();
    const state = this.isClear.map((isClear): RoomState => (isClear ? 'clear' : 'free'));
    let total = 0;
    let cases = Math.min(MAX_CASES, (MAX_CASES * 100) / state.length);

    const branch = (index: number, free: number, left: number, weight: number): void => {
      if (left > free || cases <= 0) return;
      this.meter.work += state.length;
      const group = groups[index];
      if (!group) {
        cases--;
        total += weight;
        visit(state, weight, left, free);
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
    if (groups.length > MAX_CASES / 10) return 0;
    branch(0, this.freeRooms(), this.count, 1);
    return cases > 0 ? total : 0;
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

function roomsThatAre(state: readonly RoomState[], kind: RoomState): number[] {
  return [...state.keys()].filter((room) => state[room] === kind);
}
