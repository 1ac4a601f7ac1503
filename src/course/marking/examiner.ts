import { type Executor, type Job, playEach } from '../../arena/executor.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import { packSetup } from '../../referee/setup.ts';
import { type Mark, markGames, unplayedMark } from './marks.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { MarkingTest } from './tests.ts';

/** A bot that loops would otherwise use up its clock in every game, and the grader's time with it. */
const TIMEOUTS_IN_A_ROW = 3;
const GAVE_UP = `it ran out of time in ${TIMEOUTS_IN_A_ROW} games in a row`;

export interface Examination {
  readonly tests: readonly MarkingTest[];
  /** By the BOT that a test names. */
  readonly opponents: ReadonlyMap<string | undefined, PreparedBot>;
  readonly executor: Executor;
}

/** Puts a bot through the tests. `onMarks` gets all the marks after each, with nothing for those still to come. */
export async function examine(
  exam: Examination,
  bot: PreparedBot,
  onGame: () => void,
  onMarks?: (marks: readonly Mark[]) => void,
): Promise<Mark[]> {
  const marks = unfinishedMarks(exam.tests);
  let hasGivenUp = false;
  // Open tests go first. Their logs are shown, and without a sandbox a bot could keep notes on secret games.
  const inOrder = [...exam.tests.entries()].sort(([, a], [, b]) => Number(b.isOpen) - Number(a.isOpen));
  for (const [index, test] of inOrder) {
    if (hasGivenUp) marks[index] = unplayedMark(test, `Not played, as in an earlier test ${GAVE_UP}.`);
    else {
      const games = await play(exam, test, bot, onGame);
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

async function play(
  exam: Examination,
  test: MarkingTest,
  bot: PreparedBot,
  onGame: () => void,
): Promise<TestGame[]> {
  const shared = {
    setup: packSetup(test.setup),
    settings: test.settings,
    wants: { result: true },
    counts: true,
  };
  const opponent = exam.opponents.get(test.opponent);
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
  await playEach(exam.executor, tasks(), ({ result }, { index, seat }) => {
    games[index] = { seat, result: result! };
    isLooping ||= hasTimedOut(games[index]) && endOfTimeouts(games) !== undefined;
    onGame();
  });
  return games;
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
