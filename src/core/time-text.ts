const formats = new Map<string, Intl.DateTimeFormat>();

/** As in "Mon 1 Mar 2027, 23:59 CET". `time` is in milliseconds since 1970. */
export function formatTime(time: number, timeZone: string): string {
  const date = { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' } as const;
  const clock = { hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
  const format = formats.get(timeZone) ?? new Intl.DateTimeFormat('en-GB', { timeZone, ...date, ...clock });
  formats.set(timeZone, format);
  return format.format(time).replace(/^(\w+),/, '$1');
}
