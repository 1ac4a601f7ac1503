import { stringify } from 'yaml';
import type { Game } from '../../core/game.ts';
import { describeOptions } from '../../core/options.ts';
import { SANDBOX } from '../../programs/build/sandbox.ts';
import { SETTINGS_FORMAT, USUAL } from './settings.ts';
import { dayOf } from './times.ts';

const TERM_MS = 12 * 7 * 24 * 3600 * 1000;

interface FirstSettings {
  /** What stands for the game: its id, or the path of a game of one's own. */
  readonly word: string;
  readonly url?: string;
  readonly timeZone: string;
  readonly rubric?: string;
  readonly kit?: string;
}

/** The course.yaml of a new course. */
export function printSettings(game: Game, { word, url, timeZone, rubric, kit }: FirstSettings): string {
  const line = (key: string, value: string | undefined, example = ''): string =>
    value === undefined ? `# ${key}: ${example}` : stringify({ [key]: value }, { lineWidth: 0 }).trimEnd();
  const option = describeOptions(game).find(
    (one) => one.type === 'integer' && typeof one.default === 'number',
  );
  return `# You may edit this while the site is up. After a wrong edit the last good settings stay in force.
format: ${SETTINGS_FORMAT}
${line('title', `${game.title} ladder`)}
# Where students reach the site. Their links begin with it.
${line('url', url, 'https://karst.example.edu/')}

${line('game', word)}
rulesVersion: ${game.rulesVersion}
# karst list ${game.source ? 'GAME' : game.id} shows the options.
# options: { ${option ? `${option.name}: ${option.default}` : ''} }

# A bot's thinking time for a game, in ms, in place of the game's own, and its memory in MB.
# timeLimit: 5000
memoryLimit: ${SANDBOX.memoryLimitMb}
# The size of a hand-in, in MiB, and how many a student has a day. Those that cannot play do not count.
uploadLimit: ${USUAL.uploadLimit}
handInsADay: ${USUAL.handInsADay}

${line('timeZone', timeZone)}
# When rounds start: 03:00, "Mon,Thu 18:30", a cron pattern in quotes, a list of these, or none.
schedule: "03:00"
# Hand-ins close at the end of this minute, and then the final is played.
# deadline: ${dayOf(Date.now() + TERM_MS, timeZone)} 23:59

# About how many games each bot plays in a round, and in the final.
games: ${USUAL.games}
finalGames: ${USUAL.finalGames}
yardsticks: [${game.bots.map(({ name }) => JSON.stringify(name)).join(', ')}]

# The rubric for the marks, and your starter, which each hand-in is laid over. Paths start in this folder.
${line('rubric', rubric, 'rubric.yaml')}
${line('kit', kit, 'starter')}
`;
}
