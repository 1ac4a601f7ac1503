// Plants one bad move in a champion's game, and looks whether the review finds it.
import { isRefusal } from '../../src/core/game.ts';
import { Random } from '../../src/core/random.ts';
import { reviewGame } from '../../src/referee/review/review.ts';
import { strongestBot } from '../../src/referee/seat.ts';
import { startMatch } from '../../test/support/games.ts';

/** Past every seed that the values were fitted or tried on. */
export const FIRST_SEED = 7_000_001;

/**
 * Starts to follow a seat. For each of its turns it then gives the bad move that could be planted there, if any, after
 * the actions that lead up to it. It goes by plain rules of its own, never by the review's values.
 */
export type Planter = (options: object) => (turn, advised, random: Random) => object[] | undefined;

export interface Plan {
  game;
  seat?: (seed: number) => number;
  settings?: Record<string, unknown>;
  /** By kind. The seeds take turns at them. */
  planters: Record<string, Planter>;
  games?: number;
  firstSeed?: number;
}

/** Champions play the game, but for what `overrule` gives. */
export function playChampions(game, world, overrule?: (match, turn, advised) => object | undefined) {
  const match = startMatch(game, world);
  const policies = game.seats.map((_, seat) => strongestBot(game).start(match.startMessage(seat)));
  while (!match.outcome) {
    const turn = match.turnMessage();
    const advised = policies[match.seat](turn);
    const step = match.submit(overrule?.(match, turn, advised) ?? advised);
    if (isRefusal(step)) throw new Error(`seed ${match.seed}: ${step.refused}`);
  }
  return match;
}

export function timed<Value>(work: () => Value): [Value, seconds: number] {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  return [value, (user + system) / 1e6];
}

export const percent = (count: number, all: number): string => `${((100 * count) / all).toFixed(1)}%`;

export function printTable(titles: string[], rows: unknown[][]): void {
  for (const cells of [titles, titles.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
  console.log();
}

export function timesOf(seconds: number[]): string {
  const sorted = seconds.toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]!.toFixed(2)} s, at most ${sorted.at(-1)!.toFixed(1)} s`;
}

export function benchPlanted({
  game,
  seat: seatOf,
  settings,
  planters,
  games = 200,
  firstSeed = FIRST_SEED,
}: Plan): void {
  const kinds = Object.keys(planters).map((name) => ({ name, planted: 0, found: 0, missed: [] as number[] }));
  const untouched = { decisions: 0, flagged: 0 };
  const seconds: number[] = [];
  for (let [seed, count] = [firstSeed, 0]; count < games; seed++) {
    const kind = kinds[count % kinds.length]!;
    const seat = seatOf?.(seed) ?? 0;
    const random = new Random(seed);
    const chances: { at: number; actions: object[] }[] = [];
    let offer: ReturnType<Planter> | undefined;
    const clean = playChampions(game, { seed, settings }, (match, turn, advised) => {
      offer ??= planters[kind.name]!(match.state.options);
      const actions = match.seat === seat && offer(turn, advised, random);
      if (actions) chances.push({ at: match.actions.length, actions });
      return undefined;
    });
    if (chances.length === 0) continue;
    count++;

    const { at, actions } = random.pick(chances);
    const spoilt = playChampions(game, { seed, settings }, (match) => actions[match.actions.length - at]);
    const [[before, first], [after, second]] = [clean, spoilt].map((match) =>
      timed(() => reviewGame(match, seat)),
    );
    seconds.push(first, second);
    untouched.decisions += before.turns.length;
    untouched.flagged += before.turns.filter(({ verdict }) =>
      ['mistake', 'blunder'].includes(verdict),
    ).length;
    const top = after.turns.reduce((worst, turn) => (turn.loss > worst.loss ? turn : worst));
    kind.planted++;
    // It must be beyond the noise too, or the review would not show it.
    if (top.turn === at + actions.length && top.kind !== undefined) kind.found++;
    else kind.missed.push(seed);
  }

  const found = kinds.reduce((sum, kind) => sum + kind.found, 0);
  printTable(
    ['Planted move', 'Games', 'Top finding', 'Missed on'],
    kinds.map(({ name, planted, found, missed }) => [
      name,
      planted,
      percent(found, planted),
      missed.slice(0, 4).join(' '),
    ]),
  );
  printTable(
    ['Game', 'Top finding', "The champion's own decisions", 'Called a mistake or worse', 'CPU time a review'],
    [
      [
        [game.title, ...Object.values(settings ?? {})].join(', '),
        percent(found, games),
        untouched.decisions,
        percent(untouched.flagged, untouched.decisions),
        timesOf(seconds),
      ],
    ],
  );
}
