import { type Command, Option } from 'commander';
import { fileError } from '../core/errors.ts';
import { plural, printable } from '../core/text.ts';
import { verifyReplay } from '../referee/restore.ts';
import { notify } from '../system/notify.ts';
import { readReplay } from '../terminal/saves.ts';
import { showReplays } from './show-replays.ts';

interface ReplayFlags {
  readonly verify?: boolean;
  readonly web?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'replays or saved games')
    .option('--verify', 'play it again, and exit 1 if it does not give what it records')
    .addOption(new Option('--web', 'watch in the browser').conflicts('verify'))
    .action(async (paths: string[], flags: ReplayFlags) => {
      if (flags.verify) return paths.forEach(verify);
      const replays = paths.map((path) => {
        const replay = readReplay(path);
        const fault = verifyReplay(replay);
        if (fault) throw fileError(path, `this replay does not hold: ${fault}`);
        return replay;
      });
      await showReplays(replays, flags);
    });
}

function verify(path: string): void {
  const replay = readReplay(path);
  const fault = verifyReplay(replay);
  if (fault) {
    notify(`karst: ${path} does not verify: ${fault}`);
    process.exitCode = 1;
    return;
  }
  const { game, seed, actions, outcome } = replay;
  const end = outcome ? `${outcome.ending}, score ${outcome.scores.join(' to ')}` : 'unfinished';
  process.stdout.write(
    `${printable(`${path} verifies: ${game}, seed ${seed}, ${plural(actions.length, 'turn')}, ${end}`)}\n`,
  );
}
