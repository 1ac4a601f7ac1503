import { reviewGame } from '../../src/referee/review/review.ts';
import { restore } from '../../src/referee/timeline.ts';
import { playBots } from '../../test/support/games.ts';
import { CAVERN } from './plans.ts';
import { benchPlanted, FIRST_SEED, printTable, timed, timesOf } from './planted.ts';

const GAMES = 50;
const PAR_MS = 10_000;

benchPlanted(CAVERN);

const { game } = CAVERN;
const rows = [];
for (const [bot, isStepwise] of [
  ['greedy', false],
  ['greedy', true],
  ['random', true],
] as const) {
  const seconds: number[] = [];
  let exact = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const { match } = await playBots(game, [bot], { seed });
    const played = isStepwise
      ? restore({ ...match, actions: match.actions.flatMap(game.splitAction) })
      : match;
    const [{ turns }, time] = timed(() => reviewGame(played, 0));
    const { steps, gold } = match.outcome!.stats[0]!;
    const deadline = performance.now() + PAR_MS;
    const par = await game.par.solve({}, BigInt(seed), undefined, () => deadline - performance.now());
    exact += Number(
      turns.slice(Number(steps)).reduce((sum, { loss }) => sum + loss, 0) === par.best - Number(gold),
    );
    seconds.push(time);
  }
  rows.push([
    `${bot}, ${isStepwise ? 'step by step' : 'in one walk'}`,
    `${exact} of ${GAMES}`,
    timesOf(seconds),
  ]);
}
printTable(['Scram played by', 'Losses add up to the gap to par', 'CPU time a review'], rows);
