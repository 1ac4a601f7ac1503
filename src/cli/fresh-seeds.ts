// The command that plays a tournament again on seeds that nobody knows.

import { existsSync } from 'node:fs';
import { format, parse, resolve } from 'node:path';
import type { TournamentFile } from '../course/tournament/tournament-file.ts';
import { gameArgument, karstCommand } from '../terminal/shell.ts';
import type { SharedFlags } from './flags.ts';

type Flags = SharedFlags & {
  readonly bot?: readonly string[];
  readonly opponents?: number;
  readonly roster?: string;
  readonly kit?: string;
};

/**
 * DIR and the flags that settle who plays and how, to work from any folder. Seeds and salt are left out, and so
 * is `--redis`, whose URL may hold a password.
 */
export function argumentsToRepeat(folder: string, flags: Flags): string[] {
  const valued = {
    '--roster': flags.roster && resolve(flags.roster),
    '--kit': flags.kit && resolve(flags.kit),
    '--bot': flags.bot,
    '--opponents': flags.opponents,
    '--set': flags.set,
    '--map': flags.map?.map((path) => resolve(path)),
    '--rules-version': flags.rulesVersion,
    '--time-limit': flags.timeLimit,
    '--memory-limit': flags.memoryLimit,
    '--user': flags.user,
    '--jobs': flags.jobs,
  };
  return [
    resolve(folder),
    ...Object.entries(valued).flatMap(([flag, values = []]) =>
      [values].flat().flatMap((value) => [flag, String(value)]),
    ),
    ...(flags.sandbox === false ? ['--no-sandbox'] : []),
  ];
}

export function freshSeedsAdvice(file: TournamentFile): string[] {
  const { game, terms, path } = file;
  const { lastArguments } = file.notes();
  // A file from the first release does not say where the submissions are.
  if (!lastArguments) {
    return [
      'To play everyone again on fresh seeds, repeat its command with a new --db and no --seeds or --salt.',
    ];
  }
  const fresh = [terms.swiss ? '--swiss' : '-n', String(terms.seeds.length), '--db', unusedNameBeside(path)];
  const command = karstCommand('tournament', gameArgument(game), ...lastArguments, ...fresh);
  return ['To play everyone again on fresh seeds:', `  ${command}`];
}

function unusedNameBeside(path: string): string {
  const { dir, name, ext } = parse(path);
  for (let count = 1; ; count++) {
    const candidate = format({ dir, name: `${name}-fresh${count > 1 ? `-${count}` : ''}`, ext });
    if (!existsSync(candidate)) return candidate;
  }
}
