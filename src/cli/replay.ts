import { type Command, Option } from 'commander';
import { fileError } from '../core/errors.ts';
import { plural, printable } from '../core/text.ts';
import { Timeline } from '../referee/timeline.ts';
import { loadGames } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { readReplay } from '../terminal/saves.ts';
import { FLAGS } from './flags.ts';
import { showReplays } from './show-replays.ts';

interface ReplayFlags {
  readonly verify?: boolean;
  readonly web?: boolean;
  readonly game?: readonly string[];
}

export function define(command: Command): void {
  command
    .argument('<file...>', 'replays or saved games')
    .option('--verify', 'play it again, and exit 1 if it does not give what it records')
    .addOption(new Option('--web', 'watch in the browser').conflicts('verify'))
    .addOption(FLAGS.game())
    .action(async (paths: string[], flags: ReplayFlags) => {
      const catalog = await loadGames(flags.game ?? []);
      const open = (path: string): Timeline => Timeline.open(readReplay(path), catalog, path);
      if (flags.verify) return paths.forEach((path) => void verify(path, open(path)));
      const timelines = paths.map((path) => {
        const timeline = open(path);
        const fault = timeline.verify();
        if (fault) throw fileError(path, `this replay does not hold: ${fault}`);
        return timeline;
      });
      await showReplays(timelines, flags);
    });
}

function verify(path: string, timeline: Timeline): void {
  const fault = timeline.verify();
  if (fault) {
    notify(`karst: ${path} does not verify: ${fault}`);
    process.exitCode = 1;
    return;
  }
  const { game, seed, actions, outcome } = timeline.replay;
  const end = outcome ? `${outcome.ending}, score ${outcome.scores.join(' to ')}` : 'unfinished';
  process.stdout.write(
    `${printable(`${path} verifies: ${game}, seed ${seed}, ${plural(actions.length, 'turn')}, ${end}`)}\n`,
  );
}
