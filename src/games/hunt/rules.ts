import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import type { Cave } from './classes/cave.ts';
import { Player } from './classes/player.ts';
import type { Room } from './classes/room.ts';
import { caveWith, type Deal, type DealingRules, deal, dealingRulesOf } from './generate.ts';
import { type CaveMap, type Ending, HAZARDS, type Hazard, type Hunt, type Places } from './schemas.ts';
import { graphOf } from './world/graph.ts';

const DEALING_STREAM = 0;
const PLAYING_STREAM = 1;

/** What has been counted so far. */
interface Counts {
  readonly turns: number;
  readonly shots: number;
  readonly flights: number;
}

const AT_THE_START: Counts = { turns: 0, shots: 0, flights: 0 };

export function startHunt(options: Hunt['options'], seed: bigint, map?: CaveMap): HuntState {
  const dealing = dealingRulesOf(options, map);
  const dice = new Random(seed, PLAYING_STREAM);
  return new HuntState(
    dealing.options,
    deal(dealing, new Random(seed, DEALING_STREAM), dice),
    dice,
    AT_THE_START,
  );
}

/** A game under way. */
export function resumeHunt(
  options: HuntState['options'],
  places: Places,
  dice: Random,
  counts: Counts,
): HuntState {
  const cave = caveWith(options.edges, places, dice);
  return new HuntState(options, { cave, start: cave.room(places.start)! }, dice, counts);
}

export class HuntState implements GameState<Hunt> {
  readonly seat = 0;
  outcome: Outcome | null = null;
  private readonly cave: Cave;
  private readonly player = new Player();
  private turns: number;
  private shots: number;
  private flights: number;
  private senses: Hazard[] = [];
  private events: Hunt['event'][] = [];

  constructor(
    readonly options: DealingRules['options'],
    { cave, start }: Deal,
    private readonly dice: Random,
    counts: Counts,
  ) {
    this.cave = cave;
    this.turns = counts.turns;
    this.shots = counts.shots;
    this.flights = counts.flights;

    const { player } = this;
    player.enter(start);
    for (const hazard of HAZARDS) player.sense(hazard, () => this.senses.push(hazard));
    player.encounter('guard', () => (options.deadlyGuard ? this.end('killed') : this.startleGuard()));
    player.encounter('bats', () => this.fly());
    player.encounter('pit', () => this.end('fell'));
    player.action('move', (room) => player.enter(room));
    player.action('shoot', (room) => this.shoot(room));
  }

  view(): Hunt['view'] {
    const { room } = this.player;
    const { arrows } = this.options;
    this.senses = [];
    this.player.exploreRoom();
    return {
      room: room.number,
      exits: room.exits(),
      senses: this.senses,
      arrows: arrows === null ? null : arrows - this.shots,
    };
  }

  act({ type, room }: Hunt['action']): Hunt['event'][] | Refusal {
    const here = this.player.room;
    const destination = here.neighbor(room);
    if (!destination) {
      return { refused: `room ${here.number} has no exit to ${room}, only to ${here.exits().join(', ')}` };
    }
    this.events = [];
    this.player.act(type, destination);
    if (++this.turns === this.options.maxTurns) this.end('out-of-turns');
    return this.events;
  }

  legalActions(): Hunt['action'][] {
    const exits = this.player.room.exits();
    return (['move', 'shoot'] as const).flatMap((type) => exits.map((room) => ({ type, room })));
  }

  clone(): HuntState {
    const { options, turns, shots, flights } = this;
    const copy = resumeHunt(options, this.places(), this.dice.clone(), { turns, shots, flights });
    copy.outcome = this.outcome;
    return copy;
  }

  forfeit(): Outcome {
    return this.outcomeOf('forfeit');
  }

  reveal(): Hunt['truth'] {
    const { guard, pits, bats } = this.places();
    return {
      ...this.view(),
      edges: this.options.edges,
      guard,
      pits,
      bats,
      turns: this.turns,
      ending: (this.outcome?.ending ?? null) as Ending | null,
    };
  }

  private places(): Places & Pick<Hunt['truth'], 'pits' | 'bats'> {
    const rooms: Record<string, number[]> = { guard: [], pit: [], bats: [] };
    for (const number of graphOf(this.options.edges).numbers) {
      for (const hazard of this.cave.room(number)!.hazards) rooms[hazard]!.push(number);
    }
    return { start: this.player.room.number, guard: rooms.guard![0]!, pits: rooms.pit!, bats: rooms.bats! };
  }

  private shoot(target: Room): void {
    this.shots++;
    if (target.has('guard')) {
      this.end('won');
      return;
    }
    this.events.push({ type: 'missed' });
    this.startleGuard();
    if (this.shots === this.options.arrows) this.end('out-of-arrows');
  }

  private startleGuard(): void {
    if (this.dice.chance(1 / 2)) {
      const lair = this.cave.roomWith('guard')!;
      this.cave.move('guard', lair, lair.randomNeighbor());
      this.events.push({ type: 'rumble' });
    }
    if (this.player.room.has('guard')) this.end('killed');
  }

  /** A colony in the air is in no room, so each flight of a chain uses one up and the chain must end. */
  private fly(): void {
    this.flights++;
    this.events.push({ type: 'bats' });
    this.player.room.remove('bats');
    const landing = this.cave.randomRoom();
    this.player.enter(landing);
    landing.add('bats');
  }

  /** The first ending of a turn stands. */
  private end(ending: Ending): void {
    this.outcome ??= this.outcomeOf(ending);
  }

  private outcomeOf(ending: Ending): Outcome {
    return {
      ending,
      scores: [ending === 'won' ? 1 : 0],
      stats: [{ shots: this.shots, flights: this.flights }],
    };
  }
}
