import type { TurnMessage } from '../core/bot.ts';
import { drive } from '../core/drive.ts';
import { type GameTypes, isRefusal } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { RunSettings } from '../core/settings.ts';
import { formatNumber, jsonForMessage, shortened } from '../core/text.ts';
import { Clock } from './clock.ts';
import { Forfeit } from './forfeit.ts';
import type { Match, Step } from './match.ts';
import type { LogEntry } from './replay.ts';
import { type Seat, Unreadable } from './seat.ts';
import { earlierPositions } from './timeline.ts';

export interface PlayConditions<T extends GameTypes = GameTypes> {
  /** The time in ms, from any origin. */
  now(): number;
  readonly settings?: RunSettings;
  /** By seat, for a caller that shows the clocks or carries one over from an earlier game. */
  readonly clocks?: readonly Clock[];
  /** Called as a seat's clock begins to run. */
  onAsk?(): void;
  /** Called before each earlier turn that a seat is sent again, and with no turn once it has had them all. */
  onRecall?(turn?: number): void;
  /** Hears what the bots log, turn by turn. */
  onLog?(entry: LogEntry): void;
  /** Called after each accepted action, off the clock. The game waits for a promise. */
  onStep?(step: Step<T>): void | Promise<void>;
}

const SENT_LENGTH = 500;

/** Plays a match to its end and gives the clocks. */
export function playMatch<T extends GameTypes>(
  match: Match<T>,
  seats: readonly Seat<T>[],
  conditions: PlayConditions<T>,
): Promise<readonly Clock[]> {
  return drive(stepsOfMatch(match, seats, conditions), (promise) => promise);
}

/**
 * `playMatch` for a caller that cannot await, as under Python in a browser. It yields each promise that it has to
 * wait for, and is given the value. Built-in bots make no promises, and so pay nothing for that.
 */
export function* stepsOfMatch<T extends GameTypes>(
  match: Match<T>,
  seats: readonly Seat<T>[],
  conditions: PlayConditions<T>,
): Generator<unknown, readonly Clock[], unknown> {
  const { now, settings = {}, onAsk, onRecall, onLog, onStep } = conditions;
  const isTakenUp = match.actions.length > 0;
  const clocks =
    conditions.clocks ??
    match.setup.game.seats.map(
      ({ clock }, index) => new Clock(clock, seats[index]!.isTimed ? settings.timeLimitMs : 0),
    );
  const started = seats.map(() => false);
  let refusals = 0;
  let error: string | undefined;

  const passLogOn = (seat: number, turn: number): void => {
    const text = onLog && seats[seat]!.takeLog?.();
    if (text) onLog({ turn, seat, text });
  };

  /** They cost no thinking time, but each must be answered within the whole of it. */
  const recall = async (index: number): Promise<void> => {
    const [seat, clock] = [seats[index]!, clocks[index]!];
    for (const earlier of earlierPositions(match as Match)) {
      if (earlier.seat !== index) continue;
      clock.enter(earlier.state.phase);
      const turn = earlier.turnMessage(index, clock.limitMs) as TurnMessage<T>;
      onRecall?.(earlier.actions.length + 1);
      await (seat.recall ?? seat.ask).call(seat, turn);
      passLogOn(index, earlier.actions.length + 1);
    }
  };

  try {
    while (!match.outcome) {
      const index = match.seat;
      const seat = seats[index]!;
      const clock = clocks[index]!;
      const turnNumber = match.actions.length + 1;
      let step: Step<T> | undefined;
      try {
        if (!started[index]) {
          started[index] = true;
          const ready = seat.start(match.startMessage(index, settings.salt));
          if (ready) yield ready;
          if (isTakenUp) yield recall(index).finally(() => onRecall?.());
        }
        clock.enter(match.state.phase);
        const turn = match.turnMessage(index, clock.leftMs, error);
        clock.askedAt = now();
        onAsk?.();
        let answer: unknown;
        try {
          answer = seat.ask(turn);
          if (answer instanceof Promise) answer = yield answer;
        } finally {
          clock.stop(now(), seat.chargeMs);
        }
        if (clock.leftMs === 0) {
          throw new Forfeit('timeout', `used up its ${formatNumber(clock.limitMs ?? 0)} ms of thinking time`);
        }

        const played = answer instanceof Unreadable ? { refused: answer.cause } : match.submit(answer);
        if (isRefusal(played)) {
          error = played.refused;
          if (++refusals === LIMITS.refusalsInARow && !seat.isPerson) throw refusedTooOften(answer, error);
        } else {
          step = played;
          error = undefined;
          refusals = 0;
        }
      } catch (thrown) {
        if (!(thrown instanceof Forfeit)) throw thrown;
        match.forfeit(index, thrown);
      }
      passLogOn(index, turnNumber);
      const shown = step && onStep?.(step);
      if (shown) yield shown;
    }
  } finally {
    for (let index = 0; index < seats.length; index++) {
      if (!started[index]) continue;
      const ended = seats[index]!.end?.(match.endMessage(index));
      if (ended) yield ended;
      passLogOn(index, match.outcome?.forfeit?.turn ?? match.actions.length);
    }
  }
  return clocks;
}

function refusedTooOften(answer: unknown, cause: string): Forfeit {
  const sent = answer instanceof Unreadable ? answer.text : jsonForMessage(answer);
  return new Forfeit(
    'illegal',
    `refused ${LIMITS.refusalsInARow} times in a row: ${cause}`,
    shortened(sent, SENT_LENGTH),
  );
}
