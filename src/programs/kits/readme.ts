// The README of a starter. Its commands are to work as they stand in bash, PowerShell and cmd.

import type { Game } from '../../core/game.ts';
import { shellWord } from '../../core/shell-words.ts';
import type { Manifest } from '../build/manifest.ts';

interface Parts {
  /** About the starter's files. */
  readonly files: string;
  /** How to attach a debugger, with blanks for the commands. */
  readonly debugging: string;
  /** The game's messages. */
  readonly types: string;
  readonly manifest: Manifest;
}

const WHERE_THE_GAME_IS =
  '\nThe path in these commands leads to the game, so change it if you move either folder.';

/** For each seat, the flags that put a bot in it. */
export function seatFlags({ seats }: Game): string[][] {
  if (seats.length === 1) return [[]];
  const names = seats.map(({ name }) => name.toLowerCase());
  const tellsSeat = (name: string): boolean =>
    /^[a-z][\w-]*$/.test(name) && names.indexOf(name) === names.lastIndexOf(name);
  return names.map((name, index) => ['--seat', tellsSeat(name) ? name : String(index)]);
}

/** `word` is the GAME of a command that is run in the bot's folder. */
export function printReadme(game: Game, word: string, { files, debugging, types, manifest }: Parts): string {
  const named = shellWord(word, 'any');
  const seats = seatFlags(game).map((flags) => flags.map((flag) => ` ${flag}`).join(''));
  const seat = seats[game.decidingSeat ?? 0]!;
  const blanks: Readonly<Record<string, string>> = {
    run: `karst run ${named}${seat} -s 1 --time-limit 0 -j 1`,
    buildArguments: manifest.build?.slice(1).join(' ') ?? '',
    runArguments: manifest.run.slice(1).join(' '),
  };
  const tunnels = game.tunnels
    ? `\nA few games can hide a rare mistake. \`karst run ${named} --all-tunnels --bot .\` tries the ${game.seats[1]!.name} on every\ntunnel of a small grid, and names those that it got wrong.\n`
    : '';
  const scoring = seats.length === 1 ? 'the bot, run this' : 'the bot in each of the two seats, run these';
  return `# A bot for ${game.title}

${game.summary} To score ${scoring} in its folder:

${seats.map((flags) => `    karst run ${named} --bot .${flags} -n 20`).join('\n')}
${tunnels}
Add \`-s 1\` to play the same games each time, \`--log\` to read what the bot prints, or \`--watch\` to see it play.
To learn whether a change helped, keep a copy of the folder and run \`karst compare ${named} ../copy .${seat}\`.
\`--param depth=2\` reaches the bot in the \`params\` of \`Start\`, and
\`karst sweep ${named} .${seat} --param "depth=1,2,4"\` finds the best value.${game.source ? WHERE_THE_GAME_IS : ''}

${files}
## Debugging

${debugging.replace(/\{\{(\w+)\}\}/g, (_, key: string) => blanks[key]!)}
## Rules

${game.rules.map((rule) => `- ${rule}`).join('\n')}

## Messages

A bot gets a \`Start\` once, and answers each \`Turn\` with an \`Action\`. A refused action brings the same turn
again with an \`error\`, and the third in a row forfeits the game. In TypeScript's notation:

\`\`\`ts
${types.replace(/^export /gm, '')}\`\`\`
`;
}
