import type { Command } from 'commander';
import type { Batch, PlayedSeed } from '../arena/batch/batch.ts';
import { type Comparison, compareBots, prepareComparison } from '../arena/batch/compare.ts';
import { formatNumber, plural, printable, printableJson } from '../core/text.ts';
import { VERSION } from '../core/version.ts';
import { labelOf } from '../programs/bot-name.ts';
import { formatInterval, formatMean, formatScore } from '../referee/figures.ts';
import { verdictLines } from '../referee/paired-scores.ts';
import { loadGame } from '../system/known-games.ts';
import { Progress } from '../terminal/progress.ts';
import { printTable, rightColumn } from '../terminal/table.ts';
import { type BatchConsole, followBatches } from './batch-console.ts';
import { addFlags, BATCH_FLAGS, countFlag, type SharedFlags, shared } from './flags.ts';
import { debugSettingsFromFlags, requestFromFlags, seedsFromFlags, setupFromFlags } from './from-flags.ts';
import { Diagnostics, interruptedNotice } from './report/diagnostics.ts';
import { failureLines } from './report/endings.ts';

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
    if (flags.json) process.stdout.write(`${printableJson(JSON.stringify(document))}\n`);
    else process.stdout.write((games > 0 ? describe(batch, comparison) : '') + notice);
  });
}

function describe({ setup, bots, lineups }: Batch, comparison: Comparison): string {
  const { a, b, games, measure, better, difference, widest } = comparison;
  const seat =
    measure === 'points' ? 'in both seats' : `as ${setup.game.seats[lineups[0]!.indexOf(0)]!.name}`;
  const against = setup.game.seats.length > 1 ? `, ${seat} against ${bots[1]!.name}` : '';
  const forfeits = (count: number): string => (count > 0 ? `, ${plural(count, 'forfeit')}` : '');
  const interval = difference.ci95 ? ` (95%: ${formatInterval(difference.ci95)})` : '';
  const lines = [
    ...[a, b].flatMap((side) => failureLines(setup, side)),
    `Mean ${measure} on ${plural(games, 'seed')}${against}; ${better}er is better.`,
    `A  ${labelOf(a)}: ${formatMean(a.mean)}${forfeits(a.forfeits)}`,
    `B  ${labelOf(b)}: ${formatMean(b.mean)}${forfeits(b.forfeits)}`,
    `B - A: ${formatMean(difference.mean)}${interval}`,
  ];
  const figure = (value: number): string =>
    measure === 'score' ? formatScore(setup, value) : formatNumber(value);
  const table = printTable(
    [{ title: 'They differ most on' }, rightColumn('A'), rightColumn('B')],
    widest.map((row) => [`seed ${row.seed}`, figure(row.a), figure(row.b)]),
  );
  const verdict = verdictLines(setup.game, comparison, { a: a.bot, b: b.bot, count: '-n' });
  return `${lines.map(printable).join('\n')}\n\n${widest.length > 0 ? `${table}\n` : ''}${verdict.map(printable).join('\n')}\n`;
}
