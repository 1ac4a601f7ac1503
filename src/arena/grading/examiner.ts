import type { Game } from '../../core/game.ts';
import { packSetup } from '../../referee/setup.ts';
import { type Confinement, type PreparedBot, prepareBot } from '../../seats/prepare.ts';
import { inLanes } from '../contest/lanes.ts';
import type { GameRunner } from '../contest/runner.ts';
import { type Mark, markTrials, unplayedMark } from './marks.ts';
import { ownSeat, type Trial } from './measures.ts';
import type { PlannedTest } from './plan.ts';

/** A bot that loops would otherwise use up its clock in every game, twice, and the grader's time with it. */
const TIMEOUTS_IN_A_ROW = 3;
const GAVE_UP = `it ran out of time in ${TIMEOUTS_IN_A_ROW} games in a row`;

/** Puts submissions through a rubric's tests. */
export class Examiner {
  private constructor(
    readonly tests: readonly PlannedTest[],
    private readonly opponents: ReadonlyMap<string | undefined, PreparedBot>,
    private readonly runner: GameRunner,
  ) {}

  /** An opponent that does not build is the teacher's to mend, so that throws. */
  static async prepare(
    game: Game,
    tests: readonly PlannedTest[],
    confinement: Confinement,
    runner: GameRunner,
  ): Promise<Examiner> {
    const opponents = new Map<string, PreparedBot>();
    for (const spec of new Set(tests.flatMap(({ opponent }) => opponent ?? []))) {
      opponents.set(spec, await prepareBot(game, spec, confinement));
    }
    return new Examiner(tests, opponents, runner);
  }

  /** `onMarks` gets all the marks after each test, with nothing for those still to come. */
  async examine(
    bot: PreparedBot,
    onGame: () => void,
    onMarks?: (marks: readonly Mark[]) => void,
  ): Promise<Mark[]> {
    const marks = unfinishedMarks(this.tests);
    let hasGivenUp = false;
    // Open tests go first. Their logs are shown, and without a sandbox a bot could keep notes on secret games.
    const inOrder = [...this.tests.entries()].sort(([, a], [, b]) => Number(b.isOpen) - Number(a.isOpen));
    for (const [index, test] of inOrder) {
      if (hasGivenUp) marks[index] = unplayedMark(test, `Not played, as in an earlier test ${GAVE_UP}.`);
      else {
        const trials = await this.play(test, bot, onGame);
        const last = endOfTimeouts(trials);
        hasGivenUp = last !== undefined;
        marks[index] =
          last === undefined
            ? markTrials(test, trials)
            : unplayedMark(test, `Stopped, as ${GAVE_UP}.`, trials.slice(0, last + 1));
      }
      onMarks?.(marks);
    }
    return marks;
  }

  private async play(test: PlannedTest, bot: PreparedBot, onGame: () => void): Promise<Trial[]> {
    const { salt, timeLimitMs } = test;
    const setup = packSetup(test.setup);
    const games = test.seeds.flatMap((seed) => test.seats.map((seat) => ({ seed: String(seed), seat })));
    const opponent = this.opponents.get(test.opponent);
    const trials: Trial[] = [];
    let isLooping = false;
    await inLanes(games.entries(), this.runner.jobs, async ([index, { seed, seat }]) => {
      if (isLooping) return;
      const bots = opponent ? [opponent, opponent].with(seat, bot) : [bot];
      const players = bots.map((one) => ({ name: one.name, bot: one }));
      trials[index] = {
        seat,
        result: (await this.runner.play({ setup, seed, salt, timeLimitMs, players })).result,
      };
      isLooping ||= hasTimedOut(trials[index]) && endOfTimeouts(trials) !== undefined;
      onGame();
    });
    return trials;
  }
}

export function unfinishedMarks(tests: readonly PlannedTest[]): Mark[] {
  return tests.map((test) => unplayedMark(test, 'Grading was cut short before this test ended.'));
}

const hasTimedOut = (trial: Trial | undefined): boolean =>
  trial !== undefined && ownSeat(trial).status === 'timeout';

/** By the order of the seeds and not of play, so that `--jobs` changes no mark. */
function endOfTimeouts(trials: readonly Trial[]): number | undefined {
  let run = 0;
  for (let index = 0; index < trials.length; index++) {
    run = hasTimedOut(trials[index]) ? run + 1 : 0;
    if (run === TIMEOUTS_IN_A_ROW) return index;
  }
  return undefined;
}
