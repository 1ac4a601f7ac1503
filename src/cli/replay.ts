import type { Command } from 'commander';
import { plural } from '../core/text.ts';
import type { Replay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { loadGames } from '../system/known-games.ts';
import { notify, printLine } from '../system/notify.ts';
import { readReplay, readSoundReplay } from '../terminal/saves.ts';
import { addFlags, type FlagValues, shared, toggle } from './flags.ts';
import { showReplays } from './show-replays.ts';

const FLAGS = {
  verify: toggle('--verify', 'play it again, and exit 1 if it does not give what it records'),
  web: toggle('--web', 'watch in the browser').conflicts('verify'),
  ...shared('game'),
};

export function define(command: Command): void {
  addFlags(command.argument('<file...>', 'replays or saved games'), FLAGS).action(replay);
}

async function replay(paths: string[], flags: FlagValues<typeof FLAGS>): Promise<void> {
  const catalog = await loadGames(flags.game ?? []);
  if (!flags.verify)
    return showReplays(
      paths.map((path) => ({ timeline: readSoundReplay(path, catalog) })),
      flags,
    );
  for (const path of paths) {
    const timeline = Timeline.open(readReplay(path), catalog, path);
    tellVerdict(path, timeline.replay, timeline.verify());
  }
}

function tellVerdict(path: string, { game, seed, actions, outcome }: Replay, fault: string | null): void {
  const end = outcome ? `${outcome.ending}, score ${outcome.scores.join(' to ')}` : 'unfinished';
  if (fault) process.exitCode = 1;
  if (fault) notify(`karst: ${path} does not verify: ${fault}`);
  else printLine(`${path} verifies: ${game}, seed ${seed}, ${plural(actions.length, 'turn')}, ${end}`);
}
