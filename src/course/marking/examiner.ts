import type { Executor, Job } from '../../arena/executor.ts';
import { playEach } from '../../arena/executor.ts';
import type { Game } from '../../core/game.ts';
import type { Confinement } from '../../programs/confinement.ts';
import { type PreparedBot, prepareBot } from '../../programs/prepare.ts';
import { packSetup } from '../../referee/setup.ts';
import { type Mark, markGames, unplayedMark } from './marks.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { MarkingTest } from './tests.ts';

/** A bot that loops would otherwise use up its clock in every game, twice, and the grader's time with it. */
const TIMEOUTS_IN_A_ROW = 3;
const GAVE_UP = `it ran out of time in ${TIMEOUTS_IN_A_ROW} games in a row`;

/** Puts submissions through a rubric's tests. */
export class Examiner {
  private constructor(
    readonly tests: readonly MarkingTest[],
    private readonly opponents: ReadonlyMap<string | undefined, PreparedBot>,
    private readonly executor: Executor,
  ) {}

  /** An opponent that does not build is the teacher's to mend, so that throws. */
  static async prepare(
    game: Game,
    tests: readonly MarkingTest[],
    confinement: Confinement,
    executor: Executor,
  ): Promise<Examiner> {
    const opponents = new Map<string, PreparedBot>();
    for (const spec of new Set(tests.flatMap(({ opponent }) => opponent ?? []))) {
      opponents.set(spec, await prepareBot(game, spec, confinement));
    }
    return new Examiner(tests, opponents, executor);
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
        const games = await this.play(test, bot, onGame);
        const last = endOfTimeouts(games);
        hasGivenUp = last !== undefined;
        marks[index] =
          last === undefined
            ? markGames(test, games)
            : unplayedMark(test, `Stopped, as ${GAVE_UP}.`, games.slice(0, last + 1));
      }
      onMarks?.(marks);
    }
    return marks;
  }

  private async play(test: MarkingTest, bot: PreparedBot, onGame: () => void): Promise<TestGame[]> {
    const shared = {
      setup: packSetup(test.setup),
      settings: test.settings,
      wants: { result: true },
      counts: true,
    };
    const opponent = this.opponents.get(test.opponent);
    const games: TestGame[] = [];
    let isLooping = false;
    function* tasks(): Generator<{ index: number; seat: number; job: Job }> {
      let index = 0;
      for (const seed of test.seeds) {
        for (const seat of test.seats) {
          const bots = opponent ? [opponent, opponent].with(seat, bot) : [bot];
          if (!isLooping) yield { index: index++, seat, job: { ...shared, seed, bots } };
        }
      }
    }
    await playEach(this.executor, tasks(), ({ result }, { index, seat }) => {
      games[index] = { seat, result: result! };
      isLooping ||= hasTimedOut(games[index]) && endOfTimeouts(games) !== undefined;
      onGame();
    });
    return games;
  }
}

export function unfinishedMarks(tests: readonly MarkingTest[]): Mark[] {
  return tests.map((test) => unplayedMark(test, 'Grading was cut short before this test ended.'));
}

const hasTimedOut = (game: TestGame | undefined): boolean =>
  game !== undefined && ownSeat(game).status === 'timeout';

/** By the order of the seeds and not of play, so that `--jobs` changes no mark. */
function endOfTimeouts(games: readonly TestGame[]): number | undefined {
  let run = 0;
  for (let index = 0; index < games.length; index++) {
    run = hasTimedOut(games[index]) ? run + 1 : 0;
    if (run === TIMEOUTS_IN_A_ROW) return index;
  }
  return undefined;
}
