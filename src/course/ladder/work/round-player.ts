import { plural } from '../../../core/text.ts';
import { unpackSetup } from '../../../referee/setup.ts';
import { playTournament } from '../../tournament/coordinate.ts';
import { builtInEntrant, type Entrant } from '../../tournament/entrants.ts';
import { storedBot } from '../bots.ts';
import { planRound } from '../timetable.ts';
import { roundToPlay } from './due.ts';
import type { Work } from './lanes.ts';

const LOOK_MS = 500;

/** Plays the next round as a tournament, or goes on with the one that was cut off. */
export async function playRound({
  course,
  reporter,
  stoppable,
  redis,
  jobs,
  log,
  quit,
}: Work): Promise<void> {
  const { store, catalog } = course;
  const round = store.change(() => {
    const next = roundToPlay(course);
    if (next?.state !== 'waiting') return next;
    const bots = store.handIns.counting(course.cutoff(next.askedAt));
    store.rounds.begin(next.number, planRound(course, next.isFinal, bots.length), bots);
    return next;
  });
  if (!round) return;
  const { number, isFinal } = round;
  const title = `Round ${number}${isFinal ? ', a final,' : ''}`;
  log(`${title} ${round.state === 'waiting' ? 'begins' : 'goes on'}.`);
  const isStopped = (): boolean => store.rounds.find(number)!.state === 'stopped';
  const watch = setInterval(() => {
    if (!isStopped()) return;
    clearInterval(watch);
    log(`${title} was stopped.`);
    quit();
  }, LOOK_MS).unref();

  const { setup, run, yardsticks, seeds, swiss } = store.rounds.planOf(number);
  const entrants: Entrant[] = yardsticks.map(builtInEntrant);
  for (const handIn of store.handIns.inRound(number))
    entrants.push(await storedBot(course, store.students.byId(handIn.student)!.pseudonym, handIn));
  const plan = { setup: unpackSetup(setup, catalog), settings: { ...run, jobs }, seeds, swiss, redis };
  const file = await playTournament({ ...plan, db: course.roundFile(number) }, entrants, reporter, stoppable);
  const summary = file.summary();
  // First, so that its games are on the disk before the course says that they are there.
  file.close();
  store.change(() => {
    if (isStopped()) return;
    if (summary.games === 0) return store.rounds.stop(number);
    store.rounds.finish(number, summary);
    if (isFinal && course.settings.rubric) store.reports.ask('marks');
  });
  log(
    summary.games > 0
      ? `${title} is done, after ${plural(summary.games, 'game')}.`
      : `${title} had too few bots that can play.`,
  );
}
