import { isRefusal } from '../../core/game.ts';
import { difference } from '../../core/json-parts.ts';
import { Fault, type Scene, type Trial } from './lab.ts';

/** JSON for the start of a game and for each action. It stops at an action that is refused. */
export type Transcript = readonly string[];

export interface Reading {
  /** For how many actions to take down the views and the truth. They are always taken after the last. */
  readonly looks: number;
  /** Called before each action, with the number of actions so far. */
  disturb?(trial: Trial, at: number): void;
}

export function transcribe(
  trial: Trial,
  actions: readonly unknown[],
  { looks, disturb }: Reading,
): Transcript {
  const { state, setup } = trial;
  const line = (events: unknown): string => {
    const at = trial.actions.length;
    const { outcome, phase } = state;
    const look = (at < looks || at === actions.length) && {
      views: setup.game.seats.map((_, seat) => state.view(seat)),
      truth: state.reveal(),
    };
    return JSON.stringify({ events, ...look, outcome, seat: outcome ? null : state.seat, phase });
  };
  const lines = [line(state.opening)];
  for (const [at, action] of actions.entries()) {
    disturb?.(trial, at);
    const step = trial.submit(action);
    if (isRefusal(step)) return [...lines, JSON.stringify({ events: `refused: ${step.refused}` })];
    lines.push(line(step.events));
  }
  return lines;
}

/** The number of actions after which two transcripts first differ, and how. */
export function divergence(a: Transcript, b: Transcript): { at: number; how: string } | undefined {
  const at = a.findIndex((line, index) => line !== b[index]);
  return at < 0 ? undefined : { at, how: difference(JSON.parse(a[at]!), JSON.parse(b[at]!)) };
}

export function expectAlike(a: Transcript, b: Transcript, { seed, actions }: Scene, cause: string): void {
  const found = divergence(a, b);
  if (found) throw new Fault(`${cause}: ${found.how}`, [{ seed, actions: actions.slice(0, found.at) }]);
}
