import { isRefusal } from '../../core/game.ts';
import type { Setup } from '../../referee/setup.ts';
import { hashOn } from './quick-hash.ts';

/** Of a phase. Two bots that are still together after so many have shown all that they can. */
const MOST_CHOICES = 300;

/**
 * What one seat chose in one phase of a game. Each number is a hash of what it saw at the start and of all
 * that was played since, so two bots have the same number only as long as their games are the same.
 */
export interface Trail {
  /** The seat and the phase. */
  readonly kind: string;
  readonly start: number;
  readonly choices: Float64Array;
}

/** Each phase starts a trail, so that two who found the Orb in different ways are still compared in the scram. */
export function trailsOf(setup: Setup, seed: bigint, seat: number, actions: readonly object[]): Trail[] {
  // The referee has checked these actions, so they need no Match.
  const state = setup.game.start(setup.options, seed, setup.map?.value);
  const trails = new Map<string | undefined, { start: number; latest: number; choices: number[] }>();
  // One bot may send in a single action what another sends step by step.
  for (const action of actions.flatMap((whole) => setup.game.splitAction?.(whole) ?? [whole])) {
    if (state.outcome) break;
    const { phase } = state;
    if (state.seat === seat && !trails.has(phase)) {
      const start = hashOn(0, spell(state.view(seat)));
      trails.set(phase, { start, latest: start, choices: [] });
    }
    const trail = trails.get(phase);
    if (trail && trail.choices.length < MOST_CHOICES) {
      trail.latest = hashOn(trail.latest, spell(action));
      if (state.seat === seat) trail.choices.push(trail.latest);
    } else if (trail && phase === undefined) break;
    if (isRefusal(state.act(action))) break;
  }
  return Array.from(trails, ([phase = '', { start, choices }]) => ({
    kind: `${seat} ${phase}`,
    start,
    choices: Float64Array.from(choices),
  }));
}

/** A list of lists or objects is taken as a set: the order of Dig's probes and edges is no choice. */
function spell(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(JSON.stringify(value));
  if (!Array.isArray(value))
    return `{${Object.entries(value)
      .map(([key, item]) => `${key}:${spell(item)}`)
      .sort()}}`;
  const items = value.map(spell);
  return `[${typeof value[0] === 'object' ? items.sort() : items}]`;
}
