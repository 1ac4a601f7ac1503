import { createHash } from 'node:crypto';
import { isRefusal } from '../../core/game.ts';
import { Match } from '../../referee/match.ts';
import type { Setup } from '../../referee/setup.ts';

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
  const match = new Match(setup, seed);
  const trails = new Map<string | undefined, { start: number; latest: number; choices: number[] }>();
  // One bot may send in a single action what another sends step by step.
  for (const action of actions.flatMap((whole) => setup.game.splitAction?.(whole) ?? [whole])) {
    const { phase } = match.state;
    if (match.seat === seat && !trails.has(phase)) {
      const start = hashOn(0, match.state.view(seat));
      trails.set(phase, { start, latest: start, choices: [] });
    }
    const trail = trails.get(phase);
    if (trail && trail.choices.length < MOST_CHOICES) {
      trail.latest = hashOn(trail.latest, action);
      if (match.seat === seat) trail.choices.push(trail.latest);
    } else if (trail && phase === undefined) break;
    if (isRefusal(match.submit(action))) break;
  }
  return Array.from(trails, ([phase = '', { start, choices }]) => ({
    kind: `${seat} ${phase}`,
    start,
    choices: Float64Array.from(choices),
  }));
}

function hashOn(earlier: number, value: unknown): number {
  return createHash('sha1')
    .update(`${earlier} ${spell(value)}`)
    .digest()
    .readUIntBE(0, 6);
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
