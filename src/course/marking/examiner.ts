import pMap from 'p-map';
import type { Executor, Job, Played } from '../../arena/executor.ts';
import type { PreparedBot } from '../../programs/prepare.ts';
import type { GameResult } from '../../referee/results.ts';
import { packSetup } from '../../referee/setup.ts';
import type { Deadline } from './deadline.ts';
import { gamesIn, type Mark, markCutShort, markGames, unplayedMark } from './marks.ts';
import { ownSeat, type TestGame } from './measures.ts';
import type { Slots } from './slots.ts';
import type { MarkingTest } from './tests.ts';

/** A bot that loops would otherwise use up its clock in every game, and the grader's time with it. */
const TIMEOUTS_IN_A_ROW = 3;
const GAVE_UP = `it ran out of time in ${TIMEOUTS_IN_A_ROW} games in a row`;

export interface Examination {
  readonly tests: readonly MarkingTest[];
  /** By the BOT that a test names. */
  readonly opponents: ReadonlyMap<string | undefined, PreparedBot>;
  readonly executor: Executor;
  /** The executor's, which all who are examined at once share. */
  readonly slots: Slots;
  readonly deadline: Deadline;
}

/** A game of a test. `place` is its seed's in the test's list. */
export interface Sitting {
  readonly test: MarkingTest;
  readonly place: number;
  readonly seat: number;
}

/** One submission's games in a marking's file. */
export interface KeptGames {
  /** With its number in the file. */
  find(sitting: Sitting): (GameResult & { readonly id: number }) | undefined;
  /** Gives the game's number in the file. */
  keep(sitting: Sitting, played: Played): number;
}

interface Candidate {
  readonly bot: PreparedBot;
  readonly kept?: KeptGames;
  /** For each game that is played now. */
  onGame(): void;
  /** Gets all the marks after each test, with nothing for those still to come. */
  onMarks?(marks: readonly Mark[]): void;
}

/** Puts a bot through the tests. */
export async function examine(exam: Examination, candidate: Candidate): Promise<Mark[]> {
  const marks = unfinishedMarks(exam.tests);
  let hasGivenUp = false;
  // Open tests go first. Their logs are shown, and without a sandbox a bot could keep notes on secret games.
  const inOrder = [...exam.tests.entries()].sort(([, a], [, b]) => Number(b.isOpen) - Number(a.isOpen));
  for (const [index, test] of inOrder) {
    if (hasGivenUp) marks[index] = unplayedMark(test, `Not played, as in an earlier test ${GAVE_UP}.`);
    else {
      const games = await play(exam, test, candidate);
      const last = endOfTimeouts(games);
      hasGivenUp = last !== undefined;
      const played = games
        .slice(0, last === undefined ? undefined : last + 1)
        .filter((game) => game !== undefined);
      if (hasGivenUp) marks[index] = unplayedMark(test, `Stopped, as ${GAVE_UP}.`, played);
      else marks[index] = played.length < games.length ? markCutShort(test, games) : markGames(test, played);
    }
    candidate.onMarks?.(marks);
  }
  return marks;
}

/** Seed by seed, with gaps where the bot loops or the deadline came. */
async function play(
  { opponents, executor, slots, deadline }: Examination,
  test: MarkingTest,
  { bot, kept, onGame }: Candidate,
): Promise<(TestGame | undefined)[]> {
  const wants = { result: true, replay: kept !== undefined };
  const shared = { setup: packSetup(test.setup), settings: test.settings, wants, counts: true };
  const opponent = opponents.get(test.opponent);
  const sittings = test.seeds.flatMap((_, place) =>
    test.seats.map((seat): Sitting => ({ test, place, seat })),
  );
  const games = sittings.map((sitting): TestGame | undefined => {
    const result = kept?.find(sitting);
    return result && { seat: sitting.seat, result };
  });
  let lastNeeded = endOfTimeouts(games) ?? gamesIn(test);
  const playOne = async (sitting: Sitting, index: number): Promise<void> => {
    if (games[index] || index > lastNeeded || deadline.isOver) return;
    const { place, seat } = sitting;
    const bots = opponent ? [opponent, opponent].with(seat, bot) : [bot];
    const job: Job = { ...shared, seed: test.seeds[place]!, bots };
    const played = await executor.play(job);
    if (deadline.isOver) return;
    kept?.keep(sitting, played);
    games[index] = { seat, result: played.result! };
    if (hasTimedOut(games[index])) lastNeeded = endOfTimeouts(games) ?? lastNeeded;
    onGame();
  };
  const concurrency = executor.capacity;
  await deadline.within(
    pMap(sittings, (sitting, index) => slots.use(() => playOne(sitting, index)), { concurrency }),
  );
  return games;
}

export function unfinishedMarks(tests: readonly MarkingTest[]): Mark[] {
  return tests.map((test) => unplayedMark(test, 'Grading was cut short before this test ended.'));
}

const hasTimedOut = (game: TestGame | undefined): boolean =>
  game !== undefined && ownSeat(game).status === 'timeout';

/** By the order of the seeds and not of play, so that `--jobs` changes no mark. */
function endOfTimeouts(games: readonly (TestGame | undefined)[]): number | undefined {
  let run = 0;
  for (let index = 0; index < games.length; index++) {
    run = hasTimedOut(games[index]) ? run + 1 : 0;
    if (run === TIMEOUTS_IN_A_ROW) return index;
  }
  return undefined;
}
