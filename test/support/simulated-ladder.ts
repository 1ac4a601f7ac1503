// Tournaments of made-up entrants whose true ratings are known, with Karst's own pairings and ratings.
import { Random } from '../../src/core/random.ts';
import { balancedPairs, type Pair } from '../../src/course/tournament/pairings.ts';
import { Ranking } from '../../src/course/tournament/standings.ts';
import { SWISS_LAG, SwissPairer } from '../../src/course/tournament/swiss.ts';
import { BUILT_IN_GAMES } from '../../src/games/index.ts';
import { scoredOf } from '../../src/referee/scoreboard.ts';

const race = BUILT_IN_GAMES.find('race');

export type Schedule = { swiss: number } | { opponents: number; seeds: number };

/** The same `trial` has the same entrants under every schedule. */
export function simulate(entrants: number, spread: number, schedule: Schedule, trial: number) {
  const random = new Random(trial);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random.real())) * Math.cos(2 * Math.PI * random.real());
  const truth = new Map(Array.from({ length: entrants }, (_, index) => [`e${index}`, spread * normal()]));
  const names = [...truth.keys()];
  const ranking = new Ranking(
    race,
    names.map((name) => ({ name, builtIn: false })),
  );
  let games = 0;
  const play = (seats: readonly string[], round: number) => {
    const [a, b] = seats.map((name) => truth.get(name)!);
    const first = Number(random.chance(1 / (1 + 10 ** ((b! - a!) / 400))));
    const scored = seats.map((bot, seat) => ({
      bot,
      status: 'ok' as const,
      score: seat ? 1 - first : first,
    }));
    const game = { round, ending: 'won', seats: scored };
    ranking.add(game);
    games++;
    return scoredOf(game);
  };
  const playBoth = (pair: Pair, round: number) =>
    [pair, play(pair, round), play(pair.toReversed(), round)] as const;

  if ('swiss' in schedule) {
    const pairer = new SwissPairer(race, names, `salt ${trial}`);
    const results: ReturnType<typeof playBoth>[][] = [];
    for (let round = 0; round < schedule.swiss; round++) {
      for (const result of results[round - SWISS_LAG] ?? []) pairer.learn(...result);
      const pairs = pairer.pair(round);
      for (const pair of pairs) pairer.meet(pair);
      results.push(pairs.map((pair) => playBoth(pair, round)));
    }
  } else {
    for (const pair of balancedPairs(names, schedule.opponents, `salt ${trial}`))
      for (let round = 0; round < schedule.seeds; round++) playBoth(pair, round);
  }

  const { standings } = ranking.close(true);
  const found = standings.map(({ entrant }) => entrant);
  const real = names.toSorted((a, b) => truth.get(b)! - truth.get(a)!);
  const squares = found.reduce((sum, name, place) => sum + (place - real.indexOf(name)) ** 2, 0);
  return {
    games,
    standings,
    correlation: 1 - (6 * squares) / (entrants * (entrants ** 2 - 1)),
    ofTopTen: found.slice(0, 10).filter((name) => real.indexOf(name) < 10).length,
    isWinnerRight: found[0] === real[0],
  };
}
