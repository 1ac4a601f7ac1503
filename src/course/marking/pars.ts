import { type Executor, playEach } from '../../arena/executor.ts';
import { quote } from '../../core/errors.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { ParFigures } from '../../referee/results.ts';
import { packSetup } from '../../referee/setup.ts';
import type { Reporter } from '../reporter.ts';
import type { MarkingTest } from './tests.ts';

/** Long enough to prove nearly every generated world's, and a proven par is the same on every machine. */
const MARKING_PAR_TIME_MS = 60_000;

/** By seed. */
export type Pars = Readonly<Record<string, ParFigures>>;

/** The test with the par of each of its seeds, if it measures that. It is worked out once for all students. */
export async function withPars(
  test: MarkingTest,
  executor: Executor,
  reporter: Reporter,
  known: Pars = {},
): Promise<MarkingTest> {
  if (!test.measure.needsPar) return test;
  const pars = { ...known };
  // Par comes with a game, and a built-in bot's is the same for everyone.
  const bots = [{ kind: 'built-in', name: test.setup.game.bots[0]!.name } as const];
  const shared = {
    setup: packSetup(test.setup),
    bots,
    settings: {},
    wants: { parTimeMs: MARKING_PAR_TIME_MS },
  };
  const tasks = test.seeds
    .filter((seed) => !known[String(seed)])
    .map((seed) => ({ job: { ...shared, seed } }));
  await reporter.during('pars', tasks.length, (advance) =>
    playEach(executor, tasks, ({ result }) => {
      pars[result!.seed] = result!.seats[0]!.stats.par as ParFigures;
      advance();
    }),
  );
  const open = test.seeds.map((seed) => pars[String(seed)]!).filter(({ best, bound }) => best < bound);
  if (open.length > 0) {
    const gap = open.reduce((widest, { best, bound }) => Math.max(widest, 1 - best / bound), 0);
    reporter.say(
      `Par is not proven for ${plural(open.length, 'seed')} of ${quote(test.name)}, so the best that was found stands in. ` +
        `It is at most ${formatNumber(100 * gap, 2)}% too low, and another machine may find another.`,
    );
  }
  return { ...test, pars };
}
