import { tellsOfAMissingLibrary } from '../../../programs/last-words.ts';
import type { CheckReport } from '../views/types.ts';

const MISSES_A_FILE =
  /No such file|can't open file|cannot import name|ENOENT|FileNotFound|NoSuchFile|Could not resolve|LoadError/;

/** What a student should do about the mistakes that come of handing in, and not of the bot's play. */
export function adviceOn({ failure, games }: CheckReport): string[] {
  const forfeits = games.flatMap(({ forfeit }) => forfeit ?? []);
  const said = [
    failure?.reason,
    failure?.output,
    ...forfeits.flatMap(({ error, stderr }) => [error, stderr]),
  ].join('\n');
  const seats = [...new Set(games.map(({ seatName }) => seatName))];
  const failing = seats.filter((name) =>
    games.every(({ seatName, forfeit }) => seatName !== name || forfeit),
  );
  const lines = [
    (tellsOfAMissingLibrary(said) || MISSES_A_FILE.test(said)) &&
      "It seems to miss a file. Hand in the bot's whole folder, and see that any bot.json has the files' present names.",
    /cannot tell whether/.test(failure?.reason ?? '') && 'Or hand in only the bot that should play.',
    forfeits.some(({ error, turn = 0 }) => error === 'exited with code 0' && turn <= 2) &&
      'It ended without making a move. A bot must keep running and answer each turn, as a starter does.',
    failing.length === 1 &&
      seats.length > 1 &&
      `It cannot play as ${failing[0]}, and so forfeits half its games. A hand-in replaces the whole bot, so it needs the files for both seats. You can make an earlier version count.`,
  ];
  return lines.filter((line) => line !== false);
}
