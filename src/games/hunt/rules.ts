import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import type { Cave } from './cave.ts';
import { type DealingRules, deal, dealingRulesOf } from './generate.ts';
import { Player } from './player.ts';
import type { Room } from './room.ts';
import { type CaveMap, type Ending, HAZARDS, type Hazard, type Hunt } from './schemas.ts';

const DEALING_STREAM = 0;
const PLAYING_STREAM = 1;

export class HuntState implements GameState<Hunt> {
  readonly seat = 0;
  readonly options: DealingRules['options'];
  outcome: Outcome | null = null;
  private readonly cave: Cave;
  private readonly player = new Player();
  private readonly dice: Random;
  private turns = 0;
  private shots = 0;
  private flights = 0;
  private senses: Hazard[] = [];
  private events: Hunt['event'][] = [];

  constructor(options: Hunt['options'], seed: bigint, map?: CaveMap) {
    const dealing = dealingRulesOf(options, map);
    this.options = dealing.options;
    this.dice = new Random(seed, PLAYING_STREAM);
    const { cave, start } = deal(dealing, new Random(seed, DEALING_STREAM), this.dice);
    this.cave = cave;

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

  forfeit(): Outcome {
    return this.outcomeOf('forfeit');
  }

  reveal(): Hunt['truth'] {
    const rooms = Object.values(this.cave.rooms);
    const roomsWith = (hazard: Hazard): number[] =>
      rooms.flatMap(({ hazards, number }) => hazards.filter((kind) => kind === hazard).map(() => number));
    return {
      ...this.view(),
      edges: this.options.edges,
      guard: this.cave.roomWith('guard')!.number,
      pits: roomsWith('pit'),
      bats: roomsWith('bats'),
      turns: this.turns,
      ending: (this.outcome?.ending ?? null) as Ending | null,
    };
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
