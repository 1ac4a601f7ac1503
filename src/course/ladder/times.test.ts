import { describe, expect, it } from 'vitest';
import { expectToSurviveDamage } from '../../../test/support/damage.ts';
import { checkTimeZone, dayOf, parseDeadline, parseSchedule } from './times.ts';

const iso = (time: number | undefined) => new Date(time!).toISOString();

describe('a deadline', () => {
  it.each([
    ['2027-03-01 23:59', 'Europe/Berlin', '2027-03-01T22:59:59.999Z'],
    ['2027-07-01 23:59', 'Europe/Berlin', '2027-07-01T21:59:59.999Z'],
    ['2027-3-1', 'America/New_York', '2027-03-02T04:59:59.999Z'],
    ['2027-03-01T9:00:00', 'Asia/Kolkata', '2027-03-01T03:30:00.999Z'],
    ['2027-03-01 00:00', 'UTC', '2027-03-01T00:00:59.999Z'],
    ['2027-03-01T12:00:00-12:00', 'Europe/Berlin', '2027-03-02T00:00:00.999Z'],
    ['2001-01-01 12:00', 'UTC', '2001-01-01T12:00:59.999Z'],
  ])('%s in %s ends at %s', (text, zone, end) => expect(iso(parseDeadline(text, zone))).toBe(end));

  it.each([
    ['01/03/2027', 'is not a time like'],
    ['2027-03-01 5:00 pm', 'is not a time like'],
    ['2027-02-30', 'no such day'],
    ['2027-03-01 24:00', 'no such day or time'],
    ['2027-03-28 02:30', 'never show'],
    ['0027-03-01', 'never show'],
    ['0000-03-01', 'never show'],
  ])('%s is refused', (text, cause) => expect(() => parseDeadline(text, 'Europe/Berlin')).toThrow(cause));
});

describe('a schedule', () => {
  const FRIDAY_NOON = Date.parse('2027-03-26T12:00Z');

  it.each([
    [['03:00'], '2027-03-27T02:00'],
    [['Mon,Thu 18:30'], '2027-03-29T16:30'],
    [['Tuesday, thursdays at 7:05'], '2027-03-30T05:05'],
    [['mon - fri 14:00'], '2027-03-26T13:00'],
    [['every day 03:00', '20:00'], '2027-03-26T19:00'],
    [['0 */6 * * *'], '2027-03-26T17:00'],
    // The clocks skip this time on that Sunday.
    [['Sun 02:30'], '2027-03-28T01:00'],
  ])('%j comes next at %s', (lines, next) =>
    expect(iso(parseSchedule(lines, 'Europe/Berlin')(FRIDAY_NOON))).toBe(`${next}:00.000Z`),
  );

  it('may be empty', () => expect(parseSchedule([], 'UTC')(FRIDAY_NOON)).toBeUndefined());

  it.each(['25:00', 'nightly', '3', 'Funday 03:00', '0 0 30 2 *', '2027-01-01T03:00:00'])(
    '%s is refused',
    (line) => expect(() => parseSchedule([line], 'UTC')).toThrow('is no schedule'),
  );
});

it.each(['2027-03-01 23:59', '2027-10-31T02:30:00+01:00'])('the deadline %s survives damage', (sample) =>
  expectToSurviveDamage(
    sample,
    (text) => {
      const [year, month, day] = text.trim().split(/\D/).map(Number);
      const distance =
        parseDeadline(text, 'Europe/Berlin') - new Date(0).setUTCFullYear(year!, month! - 1, day);
      expect(Math.abs(distance)).toBeLessThan(2 * 86_400_000);
    },
    150,
  ),
);

it.each(['Mon,Thu at 18:30', '0 */6 1-20 * mon'])('the schedule %s survives damage', (sample) =>
  expectToSurviveDamage(
    sample,
    (text) => expect(parseSchedule([text], 'Europe/Berlin')(0)).toBeGreaterThan(0),
    100,
  ),
);

it.each(['BST', 'EST', 'Europe/Berlyn', '+01:00'])('the time zone %s is refused', (name) =>
  expect(() => checkTimeZone(name)).toThrow('unknown time zone'),
);

it("a day is the course's own", () => {
  const time = Date.parse('2027-03-01T23:30Z');
  expect([dayOf(time, 'UTC'), dayOf(time, 'Europe/Berlin')]).toEqual(['2027-03-01', '2027-03-02']);
});
