// One hand-in's check: make a bot of it, build that, and play a few games on public seeds.

import type { Executor, Played } from '../../../arena/executor.ts';
import { plural, shortened } from '../../../core/text.ts';
import { failureOf } from '../../../programs/blame.ts';
import type { PreparedBot } from '../../../programs/prepare.ts';
import { buildStored } from '../../../programs/stored-bot.ts';
import { submissionBundle } from '../../../programs/submission-store.ts';
import type { LogEntry } from '../../../referee/replay.ts';
import type { GameResult } from '../../../referee/results.ts';
import { type PackedSetup, packSetup } from '../../../referee/setup.ts';
import { remarksOn } from '../../class/class.ts';
import { CAUSE_LENGTH } from '../../class/common-failure.ts';
import { causeOfFailure, causeOfForfeit } from '../../marking/causes.ts';
import type { MarkingWriter } from '../../marking/marking-writer.ts';
import { gamesIn } from '../../marking/marks.ts';
import { findMeasure } from '../../marking/measures.ts';
import type { Slots } from '../../marking/slots.ts';
import type { MarkingTest } from '../../marking/tests.ts';
import { takeSnapshot } from '../../submissions/read.ts';
import { type FileNode, fileOf } from '../../submissions/tree.ts';
import { storedBot } from '../bots.ts';
import type { Course } from '../course.ts';
import type { CourseSettings } from '../settings.ts';
import { pack } from '../store/files.ts';
import type { HandIn } from '../store/hand-ins.ts';
import { checkedName, listGames } from '../views/games.ts';
import type { CheckReport } from '../views/types.ts';
import { adviceOn } from './advice.ts';

/** A bot that hangs would otherwise keep its author, and those behind, waiting out its clock in every game. */
const MOST_TIMEOUTS = 2;
/** Of each game's log. */
const KEPT_LOG = 20_000;

/** What the checks of one process share. */
export interface Bench {
  readonly course: Course;
  readonly settings: CourseSettings;
  readonly kit?: readonly FileNode[];
  readonly test: MarkingTest;
  readonly setup: PackedSetup;
  readonly opponent?: PreparedBot;
  readonly file: MarkingWriter;
  readonly executor: Executor;
  readonly builds: Slots;
}

/** The check as a test of a marking, whose file then keeps its games. The weakest opponent is quick, and lets a game last. */
export function testOfChecks({
  setup,
  run,
  checkSeeds,
}: CourseSettings): Pick<Bench, 'test' | 'setup' | 'opponent'> {
  const { game } = setup;
  const opponent =
    game.seats.length > 1 ? ({ kind: 'built-in', name: game.bots[0]!.name } as const) : undefined;
  const test: MarkingTest = {
    ...{ name: 'Check', of: 'mean', thresholds: [], credit: 'steps', visibility: 'visible', isOpen: true },
    ...{ setup, mapPaths: [], seeds: checkSeeds, settings: run, opponent: opponent?.name },
    measure: findMeasure(game, 'finished'),
    seats: [...game.seats.keys()],
  };
  return { test, setup: packSetup(setup), opponent };
}

/** Accepts or rejects it. Throws where the machine is at fault, and then neither is stored. */
export async function check(bench: Bench, handIn: HandIn): Promise<void> {
  const { handIns } = bench.course.store;
  const { bot, ...built } = await bench.builds.use(() => build(bench, handIn));
  const report = { ...built, games: [], planned: gamesIn(bench.test) };
  const settle = (state: 'accepted' | 'rejected', summary: string, found: CheckReport): void =>
    handIns.setState(handIn.id, state, shortened(summary, CAUSE_LENGTH), {
      ...found,
      remarks: [...found.remarks, ...adviceOn(found)],
    });
  if (!bot) return settle('rejected', causeOfFailure(report.failure!), report);
  const tell = (games: CheckReport['games']): void =>
    handIns.setState(handIn.id, 'checking', '', { ...report, games });
  tell([]);
  const games = await play(bench, bot, tell);
  const forfeits = games.flatMap(({ forfeit }) => forfeit ?? []);
  const [first] = forfeits;
  const isAccepted = forfeits.length < games.length;
  const share = isAccepted ? `${forfeits.length} of ${plural(games.length, 'game')}` : 'every game';
  const summary = first
    ? `It forfeited ${share}: ${causeOfForfeit(first)}`
    : `It played ${plural(games.length, 'game')} without a forfeit.`;
  settle(isAccepted ? 'accepted' : 'rejected', summary, { ...report, games });
}

async function build(
  { course, settings, kit }: Bench,
  handIn: HandIn,
): Promise<Pick<CheckReport, 'failure' | 'remarks'> & { bot?: PreparedBot }> {
  const { store } = course;
  const { game } = settings.setup;
  const name = checkedName(store.students.byId(handIn.student)!, handIn);
  const upload = fileOf(handIn.name, await store.files.read(handIn.upload));
  const snapshot = await takeSnapshot(upload, { game, kit, maxBytes: settings.uploadBytes }).catch(
    (error: unknown) => failureOf(name, error),
  );
  if ('reason' in snapshot) return { failure: snapshot, remarks: [] };
  const { hash, entry } = snapshot;
  const bundle = await pack(await submissionBundle(hash));
  store.change(() => store.handIns.setBot(handIn.id, store.files.keep(bundle), entry));
  const stored = await storedBot(course, name, { bot: hash, entry });
  const { bot, failure, warnings = [] } = await buildStored(game, stored, settings.run, () => {});
  return { bot, failure, remarks: [...remarksOn(snapshot), ...warnings] };
}

/** One game at a time, and `tell` hears of each but the last. */
async function play(
  { test, setup, opponent, file, executor }: Bench,
  bot: PreparedBot,
  tell: (games: CheckReport['games']) => void,
): Promise<CheckReport['games']> {
  const kept = file.admit(bot);
  const shared = { setup, settings: test.settings, wants: { replay: true, logs: true }, counts: true };
  const results: (GameResult & { id: number })[] = [];
  let games: CheckReport['games'] = [];
  for (const [place, seed] of test.seeds.entries()) {
    for (const seat of test.seats) {
      const sitting = { test, place, seat };
      const bots = opponent ? [opponent, opponent].with(seat, bot) : [bot];
      // A check that was cut off has some of its games already.
      const earlier = kept.find(sitting);
      const played = earlier ? undefined : await executor.play({ ...shared, seed, bots });
      results.push(earlier ?? { ...played!.result!, id: kept.keep(sitting, withShortLog(played!)) });
      games = listGames(test.setup, bot.name, results);
      if (games.filter(({ forfeit }) => forfeit?.status === 'timeout').length === MOST_TIMEOUTS) return games;
      if (results.length < gamesIn(test)) tell(games);
    }
  }
  return games;
}

function withShortLog(played: Played): Played {
  const logs: LogEntry[] = [];
  let room = KEPT_LOG;
  for (const entry of played.replay!.logs ?? []) {
    const isCut = entry.text.length > room;
    logs.push(isCut ? { ...entry, text: `${entry.text.slice(0, room)}\n(the rest is left out)\n` } : entry);
    room -= entry.text.length;
    if (isCut) break;
  }
  return { ...played, replay: { ...played.replay!, logs } };
}
