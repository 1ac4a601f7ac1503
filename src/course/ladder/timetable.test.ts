import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { at, term } from '../../../test/support/term.ts';
import { failureOf } from '../../programs/blame.ts';
import { ToolchainError } from '../../programs/build/toolchains/find-program.ts';
import type { TournamentSummary } from '../tournament/summary.ts';
import { extend } from './enrolment.ts';
import { lockSite, playRoundNow } from './errand.ts';
import { setAside } from './intake.ts';
import { askRound, planRound } from './timetable.ts';
import { rowOf } from './views/student.ts';
import { heldUp } from './views/teacher.ts';
import { roundToPlay } from './work/due.ts';
import { faultInACourse, holdForRetry } from './work/held.ts';

describe('the timetable', () => {
  it('has a round at each time with a bot in, one for all that were missed, and one final', async () => {
    const { handIn, tick } = await term();
    expect(tick('02T03:00')).toEqual([]);
    await handIn(1);
    const times = [
      '03T02:59',
      '03T03:00',
      '03T03:01',
      '07T12:00',
      '07T12:01',
      '11T00:00',
      '11T03:00',
      '20T03:00',
    ];
    expect(times.map(tick)).toEqual([[], ['round'], [], ['round'], [], ['final'], [], []]);
  });

  it('has the final wait for an extension, and plays another for a later one', async () => {
    const { course, student, handIn, tick } = await term({ schedule: 'none' });
    await handIn(1);
    extend(course, student(2), '2027-03-12');
    expect(['11T00:00', '12T23:59', '13T00:00'].map(tick)).toEqual([[], [], ['final']]);
    extend(course, student(1), '2027-03-15');
    expect(['14T03:00', '16T00:00'].map(tick)).toEqual([[], ['final']]);
  });

  it('makes up no round for a new schedule', async () => {
    const { edit, handIn, tick } = await term({ schedule: 'none' });
    await handIn(1);
    at('05T12:00');
    edit({ schedule: '03:00' });
    expect(['05T12:01', '06T03:00'].map(tick)).toEqual([[], ['round']]);
  });

  it('has a round wait for checks, and a final also for one that the machine spoilt', async () => {
    const { course, store, student, handIn } = await term();
    await handIn(1);
    const { id } = await handIn(1, 'waiting');
    const number = askRound(course, false);
    expect(roundToPlay(course)).toBeUndefined();
    store.handIns.hold(id, 'no rustc', Date.now() + 1000);
    expect(roundToPlay(course)?.number).toBe(number);
    store.rounds.stop(number);
    const final = askRound(course, true);
    expect(roundToPlay(course)).toBeUndefined();
    setAside(course, student(1), 2);
    expect(roundToPlay(course)?.number).toBe(final);
  });

  it('goes on with a round that was cut off, and adds one only for newer bots', async () => {
    const { course, store, handIn } = await term();
    const bots = [await handIn(1)];
    store.rounds.begin(askRound(course, false), planRound(course, false, 1), bots);
    expect(askRound(course, false)).toBe(1);
    await handIn(2);
    expect([askRound(course, false), askRound(course, false), askRound(course, true)]).toEqual([2, 2, 3]);
  });

  it('plans a round robin for a few, and Swiss rounds for many', async () => {
    const { course } = await term({}, 'race');
    const plans = [8, 9, 297].map((students) => planRound(course, false, students));
    expect(plans.map(({ seeds, swiss }) => [seeds, swiss])).toEqual([
      [5, undefined],
      [50, true],
      [50, true],
    ]);
  });
});

it('a hand-in that lacks a toolchain gets advice that can be followed in a course', async () => {
  const { course, store, handIn } = await term();
  const lacking = async () => failureOf('"Ada"', new ToolchainError('a.rs needs "rustc"; install Rust'));
  holdForRetry(store, await handIn(1, 'checking'), await lacking().then(String, faultInACourse));
  askRound(course, true);
  expect(heldUp(course)).toContain(
    '("Ada" needs "rustc"; install Rust). Mend the cause, or set the hand-in aside',
  );
  expect(rowOf(store.handIns.find(1, 1)!).summary).toContain('It needs "rustc", which the server lacks');
});

it('a round that goes without a held hand-in says so', async () => {
  const { course, store, handIn } = await term();
  await handIn(1);
  holdForRetry(store, await handIn(1, 'checking'), 'no rustc');
  // With the lock taken, the command only waits for the site, whose part the test plays.
  onTestFinished(await lockSite(course));
  const say = vi.fn();
  const round = playRoundNow(course, false, {}, { say, during: vi.fn() });
  store.rounds.finish(1, { standings: [], games: 1 } as unknown as TournamentSummary);
  expect(await round).toBe(1);
  expect(say).toHaveBeenLastCalledWith(
    'The round went without 1 hand-in that could not be checked: no rustc',
  );
});
