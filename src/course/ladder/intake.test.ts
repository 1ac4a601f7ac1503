import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { at, term } from '../../../test/support/term.ts';
import { packBundle } from '../../programs/bundle.ts';
import type { TournamentSummary } from '../tournament/summary.ts';
import { extend, setDropped } from './enrolment.ts';
import { checkUploadName, choose, INTAKE_LIMITS } from './intake.ts';
import { pack } from './store/files.ts';
import { askRound, planRound } from './timetable.ts';
import { filesOf } from './views/student.ts';
import { lateWarning, staleFinalWarning } from './warnings.ts';

describe('the version that counts', () => {
  it('is the last that was accepted or chosen', async () => {
    const { course, student, handIn, counting } = await term();
    for (const state of ['accepted', 'accepted', 'rejected', 'held'] as const) await handIn(1, state);
    expect(counting()).toEqual([[1, 2]]);
    choose(course, student(1), 1);
    expect(counting()).toEqual([[1, 1]]);
    expect(() => choose(course, student(1), 3)).toThrow('has not been accepted');
    expect(() => choose(course, student(2), 1)).toThrow('There is no version 1');
    await handIn(1);
    expect(counting()).toEqual([[1, 5]]);
  });

  it('is fixed at the deadline, to the millisecond', async () => {
    const { course, student, handIn, counting } = await term();
    await handIn(1);
    at('10T23:59:59.999');
    await handIn(1);
    at('11T00:00');
    await expect(handIn(1)).rejects.toThrow('The deadline was Wed 10 Mar 2027, 23:59 CET');
    expect(() => choose(course, student(1), 1)).toThrow('The deadline was');
    expect(counting()).toEqual([[1, 2]]);
  });

  it('follows a deadline that moves, and an extension', async () => {
    const { course, edit, student, handIn, counting } = await term();
    for (const id of [1, 2]) await handIn(id);
    at('09T12:00');
    for (const id of [1, 2]) await handIn(id);
    edit({ deadline: '2027-03-05' });
    expect(counting()).toEqual([
      [1, 1],
      [2, 1],
    ]);
    expect(() => extend(course, student(2), '2027-03-04')).toThrow('must end after the deadline');
    extend(course, student(2), '2027-03-12T10:00');
    await handIn(2);
    expect(counting()).toEqual([
      [1, 1],
      [2, 3],
    ]);
    extend(course, student(2), null);
    setDropped(course, student(1), true);
    expect(counting()).toEqual([[2, 1]]);
  });
});

it('the teacher hears of hand-ins that an earlier deadline puts out, and of a final that had them', async () => {
  const { course, store, said, edit, handIn } = await term();
  await handIn(1);
  at('09T12:00');
  const bots = [await handIn(1)];
  at('11T12:00');
  store.rounds.begin(askRound(course, true), planRound(course, true, 1), bots);
  store.rounds.finish(1, { standings: [], games: 1 } as unknown as TournamentSummary);
  expect([lateWarning(course), staleFinalWarning(course)]).toEqual([undefined, undefined]);
  edit({ deadline: '2027-03-05' });
  expect(said.at(-1)).toContain('1 student has an accepted version that does not count');
  expect(lateWarning(course)).toContain('"Ada" (version 2)');
  expect(staleFinalWarning(course)).toContain('Play the final again');
  expect(store.history()[0]!.text).toBe('The settings were edited: deadline: 2027-03-05.');
});

describe('limits', () => {
  it("count a day's hand-ins by the course's midnight, less those that cannot play", async () => {
    const { handIn } = await term({ handInsADay: 2 });
    for (const state of ['accepted', 'rejected', 'held', 'accepted'] as const) await handIn(1, state);
    at('01T23:59');
    await expect(handIn(1)).rejects.toThrow("You have used today's 2 hand-ins");
    expect((await handIn(2)).version).toBe(1);
    at('02T00:00');
    expect((await handIn(1)).version).toBe(5);
  });

  it.each([
    ['waiting', INTAKE_LIMITS.unchecked, 'Wait until your earlier'],
    ['rejected', INTAKE_LIMITS.rejected, 'made 100 hand-ins today'],
  ] as const)('hold for hand-ins that are %s', async (state, most, cause) => {
    const { handIn } = await term();
    for (let count = 0; count < most; count++) await handIn(1, state);
    await expect(handIn(1)).rejects.toThrow(cause);
  });

  it('hold for the size of one, and of all in a day', async () => {
    const { handIn } = await term({ uploadLimit: 1, handInsADay: 99 });
    await expect(handIn(1, 'accepted', Buffer.alloc(2 ** 20 + 1))).rejects.toThrow(
      'the limit for a hand-in is 1 MiB',
    );
    for (let count = 0; count < INTAKE_LIMITS.fullUploads; count++)
      await handIn(1, 'accepted', Buffer.alloc(2 ** 20));
    await expect(handIn(1)).rejects.toThrow("today's 25 MiB");
  });

  it("hold for a file's name, in bytes", () => {
    expect(() => checkUploadName(`${'é'.repeat(98)}a.py`)).not.toThrow();
    expect(() => checkUploadName(`${'é'.repeat(99)}.py`)).toThrow('the plain name of its file');
  });

  it('hold for course.yaml', async () => {
    const { folder, edits } = await term();
    const faultAt = (bytes: number) => {
      writeFileSync(join(folder, 'course.yaml'), 'game: hunt\ntimeZone: UTC\n'.padEnd(bytes, '#'));
      edits.take();
      return edits.fault;
    };
    expect([faultAt(2 ** 20), faultAt(2 ** 20 + 1)]).toEqual([undefined, expect.stringContaining('1 MiB')]);
  });

  it('hold for the files that a page shows', async () => {
    const { course, store, handIn } = await term();
    const stored = await handIn(1);
    const shown = async (sizes: number[]) => {
      const files = sizes.map((size, place) => ({
        name: `${1000 + place}`,
        kind: 'file',
        content: Buffer.alloc(size, 'x'),
      }));
      const bot = store.files.keep(await pack(packBundle(files)));
      return (await filesOf(course, { ...stored, bot })).map(({ text }) => text?.length);
    };
    const [most, eight] = [256 * 1024, Array(8).fill(256 * 1024)];
    expect(await shown([most + 1, ...eight, 1])).toEqual([undefined, ...eight, undefined]);
    expect(await shown(Array(201).fill(1))).toHaveLength(200);
  });

  it('do not refuse one that is only sent again', async () => {
    const { store, handIn } = await term();
    const first = await handIn(1, 'accepted', undefined, 'key');
    at('11T00:00');
    expect((await handIn(1, 'accepted', undefined, 'key')).id).toBe(first.id);
    await expect(handIn(1, 'accepted', Buffer.from('other'), 'key')).rejects.toThrow('another file');
    expect(store.handIns.of(1)).toHaveLength(1);
  });
});
