import type { TurnMessage } from '../../../core/bot.ts';
import { copyWith } from '../../../core/copy.ts';
import type { Random } from '../../../core/random.ts';
import type { Hunt, Places } from '../schemas.ts';
import { type Graph, graphOf, type Routes, routesFrom } from '../world/graph.ts';
import { Clues, type Meter } from './clues.ts';

export function roomsWithChance(chances: readonly number[]): number[] {
  const rooms: number[] = [];
  for (let room = 0; room < chances.length; room++) if (chances[room]! > 0) rooms.push(room);
  return rooms;
}

/** The chances by room after the guard steps from one of `suspects` to a random neighbour. */
export function afterRumble(
  { exits }: Graph,
  guard: readonly number[],
  suspects: readonly number[],
): number[] {
  const moved = guard.map(() => 0);
  for (const room of suspects) {
    for (const next of exits[room]!) moved[next]! += guard[room]! / exits[room]!.length;
  }
  return moved;
}

/** All that a player can work out from its turns so far. Rooms go by index. */
export class Knowledge {
  readonly graph: Graph;
  readonly isVisited: boolean[];
  /** Its copies share it. */
  readonly meter: Meter = { work: 0 };
  here = 0;
  turns = -1;
  /** Rises whenever the odds of pits or bats may have changed. */
  discoveries = 0;
  arrows = Infinity;
  /** By room, the chance that the guard is there. */
  guard: number[];
  private readonly pitClues: Clues;
  private readonly batClues: Clues;
  /** By room, the colonies gained since the deal. However long a chain of flights, it shifts just one. */
  private readonly batsGained: number[];

  constructor(readonly options: Hunt['options']) {
    this.graph = graphOf(options.edges);
    const { numbers } = this.graph;
    this.isVisited = numbers.map(() => false);
    this.guard = numbers.map(() => 1);
    this.pitClues = new Clues(numbers.length, options.pits, this.meter);
    this.batClues = new Clues(numbers.length, options.bats, this.meter);
    this.batsGained = numbers.map(() => 0);
  }

  copy(): Knowledge {
    return copyWith(this, {
      isVisited: [...this.isVisited],
      guard: [...this.guard],
      pitClues: this.pitClues.copy(),
      batClues: this.batClues.copy(),
      batsGained: [...this.batsGained],
    });
  }

  /** Gives a function that draws a cave which fits all that is known now, with the player where it stands. */
  dealer(): (random: Random) => Places {
    const { graph, here, guard, batsGained } = this;
    const [dealPits, dealBats] = [this.pitClues.dealer(), this.batClues.dealer()];
    const suspects = this.suspects();
    const flownTo = [...batsGained.keys()].filter((room) => batsGained[room] !== 0);
    const numberOf = (room: number): number => graph.numbers[room]!;
    return (random) => {
      let left = random.real();
      const lair = suspects.find((room) => {
        left -= guard[room]!;
        return left < 0;
      });
      const dealt = dealBats(random);
      const colonies = (room: number): number =>
        Math.max(0, Number(dealt.includes(room)) + batsGained[room]!);
      const bats = [...new Set([...dealt, ...flownTo])].flatMap((room) =>
        new Array<number>(colonies(room)).fill(room),
      );
      return {
        start: numberOf(here),
        guard: numberOf(lair ?? suspects[0]!),
        pits: dealPits(random).map(numberOf),
        bats: bats.map(numberOf),
      };
    };
  }

  observe({ view, lastAction, events, error }: TurnMessage<Hunt>): void {
    if (error !== undefined) return;
    const heard = (type: Hunt['event']['type']): boolean => events.some((event) => event.type === type);
    const here = this.graph.indexOf.get(view.room)!;
    const target = lastAction ? this.graph.indexOf.get(lastAction.room)! : here;
    this.here = here;
    this.turns++;
    this.arrows = view.arrows ?? Infinity;
    const wasRisky = lastAction?.type === 'move' && (events.length > 0 || !this.firmGround()[here]);
    if (wasRisky || !this.isVisited[here]) this.discoveries++;
    this.isVisited[here] = true;

    if (lastAction?.type === 'shoot') {
      this.guard[target] = 0;
    } else {
      if (heard('bats')) this.noteFlightFrom(target);
      // The guard goes off first, so a room that he fled from has not shown what else it holds.
      if (heard('rumble')) this.guard = this.guard.map((_, room) => (room === here ? 1 : 0));
      else this.noteQuietEntry(events.length);
      if (heard('bats')) this.batsGained[here]!++;
    }
    if (heard('rumble')) this.guard = afterRumble(this.graph, this.guard, this.suspects());
    this.noteSenses(view.senses);
  }

  get turnsLeft(): number {
    return (this.options.maxTurns ?? Infinity) - this.turns;
  }

  pits(): readonly number[] {
    return this.pitClues.odds();
  }

  bats(): number[] {
    return this.batClues.odds().map((chance, room) => {
      const gained = this.batsGained[room]!;
      return gained === 0 ? chance : Number(gained > 0);
    });
  }

  /** By room, whether it is proven free of pits and bats. */
  firmGround(): boolean[] {
    const pits = this.pits();
    return this.bats().map((chance, room) => chance === 0 && pits[room] === 0);
  }

  /** The walks from here that risk nothing. */
  safeRoutes(): Routes {
    const isFirm = this.firmGround();
    return routesFrom(this.graph, this.here, (room) => isFirm[room]! && this.guard[room] === 0);
  }

  /** The rooms that the guard may be in. */
  suspects(): number[] {
    return roomsWithChance(this.guard);
  }

  private noteFlightFrom(room: number): void {
    this.guard[room] = 0;
    if (this.batsGained[room] === 0) this.batClues.someIn([room]);
    this.batsGained[room]!--;
  }

  private noteQuietEntry(flights: number): void {
    this.pitClues.noneIn([this.here]);
    // After a chain, the room's own colony may only have been in the air.
    if (flights < 2 && this.batsGained[this.here] === 0) this.batClues.noneIn([this.here]);
  }

  private noteSenses(senses: Hunt['view']['senses']): void {
    const exits = this.graph.exits[this.here]!;
    if (senses.includes('pit')) this.pitClues.someIn(exits);
    else this.pitClues.noneIn(exits);

    const asDealt = exits.filter((room) => this.batsGained[room] === 0);
    if (!senses.includes('bats')) this.batClues.noneIn(asDealt);
    else if (exits.every((room) => this.batsGained[room]! <= 0)) this.batClues.someIn(asDealt);

    const smells = senses.includes('guard');
    const fits = this.guard.map(() => Number(!smells));
    for (const room of exits) fits[room] = Number(smells);
    fits[this.here] = 0;
    const total = this.guard.reduce((sum, chance, room) => sum + chance * fits[room]!, 0);
    this.guard = this.guard.map((chance, room) => (chance * fits[room]!) / total);
  }
}
