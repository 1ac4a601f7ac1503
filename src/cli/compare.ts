import type { Command } from 'commander';
import type { PlayedSeed } from '../arena/batch/batch.ts';
import { type Comparison, compareBots, prepareComparison } from '../arena/batch/compare.ts';
import { VERSION } from '../core/version.ts';
import { loadGame } from '../system/known-games.ts';
import { Progress } from '../terminal/progress.ts';
import { type BatchConsole, followBatches } from './batch-console.ts';
import { addFlags, BATCH_FLAGS, countFlag, type SharedFlags, shared } from './flags.ts';
import { debugSettingsFromFlags, requestFromFlags, seedsFromFlags, setupFromFlags } from './from-flags.ts';
import { describeComparison } from './report/compare-text.ts';
import { Diagnostics, interruptedNotice } from './report/diagnostics.ts';
import { printJson } from './report/json.ts';

const USUAL_CAP = 1000;

const FLAGS = {
  count: countFlag(`the most seeds to play (default: ${USUAL_CAP})`),
  ...BATCH_FLAGS,
  ...shared('param'),
};

export function define(command: Command): void {
  command.argument('<game>').argument('<a>', 'a bot, such as the old version');
  addFlags(command.argument('<b>', 'another, such as the new one'), FLAGS).action(compare);
}

async function compare(gameName: string, a: string, b: string, flags: SharedFlags): Promise<void> {
  const setup = setupFromFlags(await loadGame(gameName), flags);
  const { game, options } = setup;
  const request = requestFromFlags(game, [a], flags);
  const settings = { ...request.settings, ...debugSettingsFromFlags(game, [...request.bots, b], flags) };
  const batch = await prepareComparison(setup, { ...request, settings }, b);
  const seeds = seedsFromFlags(flags, USUAL_CAP);
  const diagnostics = new Diagnostics(batch, [...request.bots, b], flags);
  const progress = new Progress(seeds.count, 'seeds at most');
  const play = (audience: BatchConsole): Promise<Comparison> => {
    const onSeed = ({ games }: PlayedSeed): void => {
      progress.print(process.stderr, diagnostics.seed(games));
      progress.advance();
    };
    return compareBots(batch, seeds, onSeed, audience);
  };
  await followBatches(batch.settings, progress, play, (comparison) => {
    const { verdict, games } = comparison;
    const interrupted = (verdict === 'undecided' && games < seeds.count) || undefined;
    const notice = interrupted ? interruptedNotice(games, seeds.count, 'seed') : '';
    process.stderr.write(diagnostics.end() + (flags.json ? notice : ''));
    const document = { karst: VERSION, game: game.id, options, ...comparison, interrupted };
    if (flags.json) process.stdout.write(printJson(document));
    else process.stdout.write((games > 0 ? describeComparison(batch, comparison) : '') + notice);
  });
}
