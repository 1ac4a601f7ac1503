// Times as a teacher writes them, in the course's time zone. Everywhere else a time is milliseconds since 1970.

import { Cron } from 'croner';
import { InputError, quote } from '../../core/errors.ts';

const MOMENT = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:T|,? +)(\d\d?):(\d\d)(?::(\d\d))? *(Z|[+-]\d\d:\d\d)?)?$/i;
const DAYS_AND_TIME = /^(?:([a-z ,-]+?),? +(?:at +)?)?(\d\d?):(\d\d)$/i;
const DAY = /\b(mon|tue|wed|thu|fri|sat|sun)(?:s|r|rs|day|sday|nesday|rsday|urday)?s?\b/gi;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** As in 2027-03-01 23:59:59. */
function wallClock(time: number, timeZone: string): string {
  const style = { timeZone, dateStyle: 'short', timeStyle: 'medium' } as const;
  const clock = clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', style);
  clocks.set(timeZone, clock);
  return clock.format(time);
}

export const dayOf = (time: number, timeZone: string): string => wallClock(time, timeZone).slice(0, 10);

/** Abbreviations are refused: Intl takes BST for Bangladesh, and EST for a zone without summer time. */
export function checkTimeZone(name: string): string {
  try {
    if (/\/|^(utc|gmt)$/i.test(name) && wallClock(0, name)) return name;
  } catch {
    // It is unknown.
  }
  throw new InputError(
    `unknown time zone ${quote(name)}; write one like Europe/Berlin, America/New_York or UTC`,
  );
}

/** The last millisecond of the day, the minute or the second that `text` names. */
export function parseDeadline(text: string, timeZone: string): number {
  const parts = MOMENT.exec(text.trim());
  if (!parts) throw new InputError(`${quote(text)} is not a time like 2027-03-01 23:59`);
  const [, year, month, day, hour = '23', minute = '59', second = '59', offset] = parts;
  const two = (part = ''): string => part.padStart(2, '0');
  const local = `${year}-${two(month)}-${two(day)}T${two(hour)}:${minute}:${second}`;
  const asUtc = Date.parse(`${local}Z`);
  if (Number.isNaN(asUtc) || !new Date(asUtc).toISOString().startsWith(local))
    throw new InputError(`there is no such day or time as ${quote(text)}`);
  const time = offset
    ? Date.parse(local + offset.toUpperCase())
    : new Cron(local, { timezone: timeZone }).getOnce()!.getTime();
  if (offset ? Number.isNaN(time) : wallClock(time, timeZone) !== local.replace('T', ' '))
    throw new InputError(`the clocks in ${timeZone} never show ${quote(text)}`);
  return time + 999;
}

/** Gives the first time after the one that it is given, or undefined if none comes. */
export type Schedule = (after: number) => number | undefined;

/** Each line is a time of day, with or without days of the week before it, or a cron pattern. */
export function parseSchedule(lines: readonly string[], timeZone: string): Schedule {
  const crons = lines.map((line) => {
    const pattern = patternOf(line.trim());
    const options = { timezone: timeZone };
    // croner takes whatever has a colon for a date.
    const isValid = !pattern.includes(':') && Cron.validate(pattern, options).valid;
    const cron = isValid ? new Cron(pattern, options) : undefined;
    if (cron?.nextRun(new Date(0))) return cron;
    throw new InputError(
      `${quote(line)} is no schedule; write one like 03:00, "Mon,Thu 18:30" or "0 */6 * * *"`,
    );
  });
  return (after) => {
    const times = crons.flatMap((cron) => cron.nextRun(new Date(after))?.getTime() ?? []);
    return times.length > 0 ? Math.min(...times) : undefined;
  };
}

function patternOf(line: string): string {
  const [, days = 'daily', hour, minute] = DAYS_AND_TIME.exec(line) ?? [];
  if (hour === undefined) return line;
  const listed = days
    .replace(/^(daily|every day)$/i, '*')
    .replace(DAY, '$1')
    .replace(/ *- */g, '-')
    .replace(/[ ,]+/g, ',');
  return `${Number(minute)} ${Number(hour)} * * ${listed}`;
}
