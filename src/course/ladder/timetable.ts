// When rounds are played, and what they wait for.

import { InputError } from '../../core/errors.ts';
import { canonicalJson } from '../../referee/replay.ts';
import { packSetup } from '../../referee/setup.ts';
import type { Course } from './course.ts';
import { Refusal } from './refusal.ts';
import { type HandIn, UNCHECKED } from './store/hand-ins.ts';
import type { RoundPlan } from './store/rounds.ts';
import type { RoundRow } from './views/types.ts';

/** A round robin on fewer would hang on a few worlds, where Swiss rounds have a new one each. */
const FEWEST_SEEDS_OF_A_ROUND_ROBIN = 5;

/** Asks for the round that is due, if one is. After a time in which the site was down, that is one and not many. */
export function keepTimetable(course: Course, now = Date.now()): void {
  const { store } = course;
  if (!(nextRoundAt(course, now)! <= now)) return;
  const isFinal = now > (course.closesAt ?? Infinity);
  const hasBots = (): boolean => store.handIns.counting(course.cutoff(now), UNCHECKED).length > 0;
  if (isFinal && !(hasBots() && isPlayable(course))) return;
  store.change(() => {
    store.set('scheduled_to', now);
    if (isFinal || (store.rounds.open().length === 0 && hasBots() && isPlayable(course)))
      store.rounds.ask(isFinal, Math.max(now, Date.now()));
  });
}

/** The next on the schedule, or else the final. It may lie in the past. */
export function nextRoundAt(course: Course, now: number): number | undefined {
  const { store, settings, closesAt } = course;
  const lastFinal = store.rounds.lastFinal();
  const finalAt = closesAt === undefined || (lastFinal?.askedAt ?? 0) > closesAt ? undefined : closesAt + 1;
  if (now > (closesAt ?? Infinity) || isDecided(course)) return finalAt;
  const next = settings.schedule(store.get('scheduled_to'));
  return next === undefined ? finalAt : Math.min(next, finalAt ?? Infinity);
}

/** The schedule does not put other standings in the place of a final's, unless that came before the deadline. */
function isDecided({ store, settings }: Course): boolean {
  const last = store.rounds.lastDone();
  return last?.isFinal === true && last.askedAt > (settings.deadline ?? 0);
}

function isPlayable(course: Course): boolean {
  const { setup, yardsticks } = course.settings;
  const bots = course.store.handIns.counting(course.cutoff(), UNCHECKED);
  return bots.length + yardsticks.length >= setup.game.seats.length;
}

/** Gives the round's number. That is an open one's if it would be played with the same bots and settings. */
export function askRound(course: Course, isFinal: boolean): number {
  const { store } = course;
  return store.change(() => {
    if (!isPlayable(course))
      throw new InputError('Too few bots can play: wait for hand-ins, or add yardsticks.');
    const open = store.rounds.open();
    const waiting = open.find((round) => round.state === 'waiting' && round.isFinal === isFinal);
    if (waiting) return store.rounds.postpone(waiting.number, Date.now());
    const last = open.at(-1);
    if (last?.isFinal === isFinal && isUpToDate(course, last)) return last.number;
    const number = store.rounds.ask(isFinal, Date.now());
    store.remember(`Round ${number}${isFinal ? ', a final,' : ''} was started.`);
    return number;
  });
}

function isUpToDate(course: Course, { number, isFinal }: RoundRow): boolean {
  const { handIns, rounds } = course.store;
  const bots = handIns.counting(course.cutoff(), UNCHECKED);
  const plan = planRound(course, isFinal, bots.length);
  return handIns.areInRound(number, bots) && canonicalJson(plan) === canonicalJson(rounds.planOf(number));
}

export function stopRound({ store }: Course, number: number): void {
  store.change(() => {
    if (!store.rounds.open().some((round) => round.number === number))
      throw new Refusal('conflict', `Round ${number} is not being played.`);
    store.rounds.stop(number);
    store.remember(`Round ${number} was stopped.`);
  });
}

/**
 * The hand-ins that must be checked before a round can take its bots. Only a final waits for one that the machine
 * could not check: other rounds go on with that student's last good bot.
 */
export function awaitedBy(course: Course, { state, isFinal, askedAt }: RoundRow): HandIn[] {
  if (state !== 'waiting') return [];
  const states = isFinal ? UNCHECKED : UNCHECKED.filter((one) => one !== 'held');
  return course.store.handIns.undecided(course.cutoff(askedAt), states);
}

/** A round robin where the games allow, and else Swiss rounds. */
export function planRound({ settings }: Course, isFinal: boolean, students: number): RoundPlan {
  const { setup, run, yardsticks } = settings;
  const games = isFinal ? settings.finalGames : settings.games;
  const shared = { setup: packSetup(setup), run, yardsticks };
  if (setup.game.seats.length === 1) return { ...shared, seeds: games };
  const opponents = Math.max(1, students + yardsticks.length - 1);
  const seeds = Math.floor(games / (2 * opponents));
  return seeds >= FEWEST_SEEDS_OF_A_ROUND_ROBIN
    ? { ...shared, seeds }
    : { ...shared, seeds: Math.floor(games / 2), swiss: true };
}
