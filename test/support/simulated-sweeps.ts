// Sweeps of made-up settings whose true means are known, for counting what dropping saves and what it costs.
import { differenceOf } from '../../src/arena/sweep/difference.ts';
import { Search } from '../../src/arena/sweep/search.ts';
import { Random } from '../../src/core/random.ts';
import { estimateOf } from '../../src/referee/estimate.ts';
import { KINDS, tallyOf } from './simulated-scores.ts';

const exponential = (random: Random) => -Math.log(1 - random.real());
const normal = (random: Random) => Math.sqrt(2 * exponential(random)) * Math.cos(2 * Math.PI * random.real());
/** With a mean of 1. One in a hundred is more than six times that. */
const heavy = (random: Random) => Math.exp(normal(random) - 0.5);

/** Wins from `top` down to `top - spread`. On half the seeds a setting has the luck of the world, and on the rest its own. */
function wins(top: number, spread: number) {
  const mean = (flaw: number) => top - spread * flaw;
  return {
    scale: KINDS.Hunt.scale,
    better: 'high',
    mean,
    world: (random: Random) => random.real(),
    score: (flaw, luck, random: Random) => Number((random.chance(0.5) ? luck : random.real()) < mean(flaw)),
  };
}

/** A setting's `flaw` runs evenly from 0, for the best, to 1. */
export const FIELDS = {
  'Wins, 80% to 40%': wins(0.8, 0.4),
  'Wins, 80% to 70%': wins(0.8, 0.1),
  'Wins, all 80%': wins(0.8, 0),
  // Dig's Detector. The best always takes 19 probes. The others take 17, and miss in 12% to 50% of games.
  'Fewer probes, more misses': {
    scale: KINDS.Dig.scale,
    better: 'low',
    mean: (flaw) => (flaw === 0 ? 19 : 17 + 20 * (0.12 + 0.38 * flaw)),
    world: () => 0,
    score: (flaw, _, random: Random) => (flaw === 0 ? 19 : random.chance(0.12 + 0.38 * flaw) ? 37 : 17),
  },
  // Cavern. The others get 2% more than the best, but nothing in 3% to 20% of games.
  'Rare disasters': {
    scale: KINDS.Cavern.scale,
    better: 'high',
    mean: (flaw) => 19_000 * (flaw === 0 ? 1 : 1.02 * (0.97 - 0.17 * flaw)),
    world: (random: Random) =>
      1000 + 6000 * (exponential(random) + exponential(random) + exponential(random)),
    score: (flaw, gold, random: Random) =>
      flaw === 0 ? gold : random.chance(0.03 + 0.17 * flaw) ? 0 : 1.02 * gold,
  },
  // Rogue. The best has the lowest median, and owes its mean to a long tail.
  'Heavy tails': {
    scale: KINDS.Rogue.scale,
    better: 'high',
    mean: (flaw) => 4000 - 2000 * flaw,
    world: heavy,
    score: (flaw, luck, random: Random) => 2000 * flaw + 2000 * (1 - flaw) * (luck + heavy(random)),
  },
  'Heavy tails, all equal': {
    scale: KINDS.Rogue.scale,
    better: 'high',
    mean: () => 4000,
    world: heavy,
    score: (flaw, luck, random: Random) => 4000 * flaw + 2000 * (1 - flaw) * (luck + heavy(random)),
  },
};

function simulateSweep(field, count: number, seeds: number, random: Random) {
  const measure = { name: 'score', better: field.better, scale: field.scale } as const;
  const worldsOf = () => Array.from({ length: seeds }, () => field.world(random));
  const scoresOf = (flaw: number, worlds) => worlds.map((world) => field.score(flaw, world, random));
  const worlds = worldsOf();
  const flaws = random.shuffle(Array.from({ length: count }, (_, index) => index / (count - 1)));
  const settings = flaws.map((flaw) => ({
    flaw,
    all: scoresOf(flaw, worlds),
    values: [],
    margin: 0,
    forfeits: 0,
    isYardstick: false,
  }));
  const search = new Search(settings, measure);
  for (const { to, playing } of search.rounds(seeds))
    for (const setting of playing) setting.values = setting.all.slice(0, to);
  const [best, runnerUp] = search.ranking();
  const undropped = settings.map((setting) => ({ ...setting, values: setting.all }));

  const fresh = worldsOf();
  const [a, b] = [scoresOf(best.flaw, fresh), scoresOf(runnerUp.flaw, fresh)];
  const covers = (values: number[]) => {
    const [low, high] = estimateOf(tallyOf(values), field.scale).ci95!;
    return low <= field.mean(best.flaw) && field.mean(best.flaw) <= high;
  };
  const verdict = differenceOf(a, b, measure).lead;
  const truth = Math.sign(field.mean(best.flaw) - field.mean(runnerUp.flaw));
  const loss = ({ flaw }) => Math.abs(field.mean(flaw) / field.mean(0) - 1);
  return {
    played: tallyOf(settings.map(({ values }) => values.length)).mean! / seeds,
    droppedBest: settings.some((setting) => setting.flaw === 0 && search.dropped.has(setting)),
    loss: loss(best),
    lossUndropped: loss(new Search(undropped, measure).ranking()[0]),
    covered: covers(a),
    coveredInSearch: covers(best.values),
    verdict: verdict !== 0,
    wrongVerdict: verdict !== 0 && verdict !== (field.better === 'high' ? truth : -truth),
  };
}

/** The mean of each of a sweep's figures. */
export function simulateSweeps(field, count: number, seeds: number, trials: number) {
  const sweeps = Array.from({ length: trials }, (_, trial) =>
    simulateSweep(field, count, seeds, new Random(trial, count)),
  );
  const meanOf = (key: string) => tallyOf(sweeps.map((sweep) => Number(sweep[key]))).mean!;
  return Object.fromEntries(Object.keys(sweeps[0]).map((key) => [key, meanOf(key)]));
}
