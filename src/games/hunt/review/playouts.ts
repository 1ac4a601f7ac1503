import type { TurnMessage } from '../../../core/bot.ts';
import { isRefusal } from '../../../core/game.ts';
import { Random } from '../../../core/random.ts';
import { championWith } from '../bots/champion/index.ts';
import type { Knowledge } from '../bots/knowledge.ts';
import { type HuntState, startHunt } from '../rules.ts';
import type { Hunt } from '../schemas.ts';
import { goesOn, type Prospect } from './prospects.ts';

/** Draws to find a cave in which an action does not end the game at once. */
const MOST_DRAWS = 300;
/** A hunter who is alive after so much is taken to win. */
const WORK_OF_A_PLAYOUT = 2_000_000;
/** A turn takes as long as looking at each room and exit so many times. */
const PASSES_A_TURN = 6;

/** Plays actions out with the champion, in caves that fit what the player knows. */
export class CavePlayouts {
  private readonly deal: ReturnType<Knowledge['dealer']>;
  private readonly options: Hunt['options'];
  private readonly tallies = new Map<Prospect, { tried: number; fatal: number }>();

  constructor(private readonly knowledge: Knowledge) {
    const { options, arrows, turnsLeft } = knowledge;
    const limit = (left: number): number | null => (left === Infinity ? null : left);
    this.deal = knowledge.dealer();
    this.options = { ...options, arrows: limit(arrows), maxTurns: limit(turnsLeft) };
  }

  /** What happens at once is known exactly, so only the rest of the game is left to the cave of this number. */
  value(prospect: Prospect, world: number): number {
    const { action, win } = prospect;
    const rest = goesOn(prospect);
    if (rest === 0) return win;
    const random = new Random(world, this.knowledge.turns);
    for (let draws = 0; draws < MOST_DRAWS; draws++) {
      this.knowledge.meter.work += PASSES_A_TURN * this.knowledge.graph.size;
      const state = startHunt(this.options, BigInt(random.uint32()), this.deal(random));
      const events = act(state, action);
      if (state.outcome && !events.some(({ type }) => type === 'bats')) continue;
      const { tried, fatal } = this.tallies.get(prospect) ?? { tried: 0, fatal: 0 };
      this.tallies.set(prospect, { tried: tried + 1, fatal: fatal + Number(state.outcome !== null) });
      return win + rest * this.playOn(state, action, events);
    }
    return win + rest;
  }

  /** The chance that an action ends in a deadly flight, as far as its playouts tell. */
  flightRisk(prospect: Prospect): number {
    const tally = this.tallies.get(prospect);
    return tally ? (goesOn(prospect) * tally.fatal) / tally.tried : 0;
  }

  private playOn(state: HuntState, first: Hunt['action'], heard: readonly Hunt['event'][]): number {
    const { graph, meter } = this.knowledge;
    const champion = championWith(this.knowledge.copy());
    let [lastAction, events] = [first, heard];
    for (const limit = meter.work + WORK_OF_A_PLAYOUT; !state.outcome && meter.work < limit; ) {
      const turn: TurnMessage<Hunt> = {
        type: 'turn',
        view: state.view(),
        lastAction,
        events,
        timeLeftMs: null,
      };
      lastAction = champion(turn);
      events = act(state, lastAction);
      meter.work += PASSES_A_TURN * graph.size;
    }
    return state.outcome?.scores[0] ?? 1;
  }
}

function act(state: HuntState, action: Hunt['action']): Hunt['event'][] {
  const events = state.act(action);
  if (isRefusal(events)) throw new Error(`an imagined action was refused: ${events.refused}`);
  return events;
}
