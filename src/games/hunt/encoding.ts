import type { TurnMessage } from '../../core/bot.ts';
import { type Encoder, type Encoding, FULL, shareOf } from '../../core/simulation.ts';
import { HAZARDS, type Hunt } from './schemas.ts';
import { type Graph, graphOf } from './world/graph.ts';

/** What is kept of each room. The three signs and the three rooms that are ruled out go in the order of HAZARDS. */
const ROOM = { here: 0, visits: 1, roost: 2, signs: 3, ruledOut: 6, size: 9 };
const [BATS, GUARD, PIT] = [0, 1, 2];
/** The senses, the arrows and the turns. */
const STATUS = HAZARDS.length + 2;
const A_VISIT = FULL / 5;

const mostExits = ({ exits }: Graph): number => exits.reduce((most, { length }) => Math.max(most, length), 0);

/** Training starts a game every few steps, so it writes straight into one array, without `blankObservation`. */
class HuntEncoder implements Encoder<Hunt> {
  readonly observation: Uint8Array;
  readonly mask: Uint8Array;
  private readonly graph: Graph;
  private readonly slots: number;
  private here = 0;
  private turns = -1;

  constructor(private readonly options: Hunt['options']) {
    this.graph = graphOf(options.edges);
    this.slots = mostExits(this.graph);
    this.observation = new Uint8Array(this.placeOf(this.graph.numbers.length));
    this.mask = new Uint8Array(2 * this.slots);
  }

  observe({ view, lastAction, events }: TurnMessage<Hunt>): void {
    const { observation, graph, options, slots, mask } = this;
    observation[this.placeOf(this.here) + ROOM.here] = 0;
    this.here = graph.indexOf.get(view.room)!;
    this.turns++;
    if (lastAction) this.noteOutcome(lastAction, events);
    this.noteSenses(view.senses);
    const { arrows, maxTurns } = options;
    observation[STATUS - 2] = arrows === null ? FULL : shareOf(view.arrows!, arrows);
    observation[STATUS - 1] = maxTurns === null ? FULL : shareOf(maxTurns - this.turns, maxTurns);

    const exits = graph.exits[this.here]!;
    for (let slot = 0; slot < slots; slot++) {
      const isExit = slot < exits.length;
      const [from, to] = [this.placeOf(exits[slot] ?? 0), STATUS + slot * ROOM.size];
      for (let index = 0; index < ROOM.size; index++)
        observation[to + index] = isExit ? observation[from + index]! : 0;
      // The player is never next door, so this place says whether there is such an exit.
      observation[to + ROOM.here] = isExit ? FULL : 0;
      mask[slot] = mask[slots + slot] = Number(isExit);
    }
  }

  choose(choice: number): Hunt['action'] {
    const { graph, slots } = this;
    return {
      type: choice < slots ? 'move' : 'shoot',
      room: graph.numbers[graph.exits[this.here]![choice % slots]!]!,
    };
  }

  private placeOf(room: number): number {
    return STATUS + (this.slots + room) * ROOM.size;
  }

  private noteOutcome(action: Hunt['action'], events: readonly Hunt['event'][]): void {
    const { observation, graph } = this;
    const target = this.placeOf(graph.indexOf.get(action.room)!);
    let hasRumbled = false;
    for (const { type } of events) {
      if (type === 'missed') observation[target + ROOM.ruledOut + GUARD] = FULL;
      else if (type === 'rumble') hasRumbled = true;
      else {
        observation[target + ROOM.roost] = 0;
        observation[this.placeOf(this.here) + ROOM.roost] = FULL;
        observation[this.placeOf(this.here) + ROOM.ruledOut + BATS] = 0;
      }
    }
    for (let room = 0; hasRumbled && room < graph.numbers.length; room++) {
      observation[this.placeOf(room) + ROOM.signs + GUARD] = 0;
      observation[this.placeOf(room) + ROOM.ruledOut + GUARD] = 0;
    }
    // The guard goes off first, so a room that he fled from has not shown what else it holds.
    if (action.type === 'move' && !hasRumbled) this.noteEmpty();
  }

  private noteEmpty(): void {
    const here = this.placeOf(this.here);
    this.observation[here + ROOM.ruledOut + PIT] = FULL;
    this.observation[here + ROOM.ruledOut + BATS] = FULL - this.observation[here + ROOM.roost]!;
  }

  private noteSenses(senses: Hunt['view']['senses']): void {
    const { observation } = this;
    const here = this.placeOf(this.here);
    if (this.turns === 0) this.noteEmpty();
    observation[here + ROOM.here] = FULL;
    observation[here + ROOM.visits] = Math.min(FULL, observation[here + ROOM.visits]! + A_VISIT);
    observation[here + ROOM.ruledOut + GUARD] = FULL;
    for (let hazard = 0; hazard < HAZARDS.length; hazard++) {
      const isSensed = senses.includes(HAZARDS[hazard]!);
      observation[hazard] = observation[here + ROOM.signs + hazard] = isSensed ? FULL : 0;
      if (isSensed) continue;
      for (const room of this.graph.exits[this.here]!)
        observation[this.placeOf(room) + ROOM.ruledOut + hazard] = FULL;
    }
  }
}

export const encoding: Encoding<Hunt> = {
  cutOffs: ['out-of-turns'],
  parts(options) {
    const graph = graphOf(options.edges);
    return {
      status: [STATUS],
      exits: [mostExits(graph), ROOM.size],
      rooms: [graph.numbers.length, ROOM.size],
    };
  },
  choices: (options) =>
    ['move', 'shoot'].flatMap((type) =>
      Array.from({ length: mostExits(graphOf(options.edges)) }, (_, slot) => `${type} exit ${slot}`),
    ),
  start: ({ options }) => new HuntEncoder(options),
};
