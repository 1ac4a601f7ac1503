import type { Finalist, Findings, SettingRow } from '../../arena/sweep/findings.ts';
import type { Sweep } from '../../arena/sweep/prepare-sweep.ts';
import { capitalized, formatNumber, plural, printable } from '../../core/text.ts';
import { endingsText } from '../../referee/endings.ts';
import { formatMean } from '../../referee/figures.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';
import { formatEstimate, seatingText } from './means.ts';
import { winnerOf } from './sweep-advice.ts';

type Column = readonly [title: string, cell: (row: SettingRow) => string];

export function describeSweep(
  sweep: Sweep,
  findings: Findings,
  command: string | null,
  interrupted: boolean,
): string {
  const { measure, better, best } = findings;
  const { game } = sweep.batch.setup;
  const { lineups, side } = sweep.settings[0]!;
  const against = seatingText(game, measure, lineups[0]!.indexOf(side), sweep.batch.bots.at(-1)!.name);
  const lines = (...some: string[]): string => `${some.map(printable).join('\n')}\n`;
  const unfinished = interrupted
    ? 'Interrupted in the search, so nothing is confirmed.'
    : 'Every setting forfeited every game.';
  return [
    lines(
      `Mean ${measure}${against}; ${better}er is better.`,
      'The gap is to the best, on the seeds that both played.',
    ),
    tableOf(findings),
    best ? lines(...freshLines(findings, interrupted)) : lines(unfinished),
    ...(command ? [lines(`To play ${winnerOf(findings)!.name} on those seeds again:`, `  ${command}`)] : []),
  ].join('\n');
}

function tableOf({ settings }: Findings): string {
  const best = settings.find(({ yardstick }) => !yardstick);
  const failed = new Set(settings.flatMap(({ failures }) => Object.keys(failures)));
  const columns: Column[] = [
    ['Games', ({ games }) => formatNumber(games)],
    ...[...failed].map(
      (ending): Column => [capitalized(ending), ({ failures }) => formatNumber(failures[ending] ?? 0)],
    ),
    ['Mean', ({ mean }) => formatMean(mean)],
    ['Gap', (row) => (row === best ? '' : `${row.gap! > 0 ? '+' : ''}${formatMean(row.gap)}`)],
  ];
  if (settings.some(({ forfeits }) => forfeits > 0))
    columns.push(['Forfeits', ({ forfeits }) => formatNumber(forfeits)]);
  const noteOf = ({ yardstick, droppedAfter, sameAs }: SettingRow): string =>
    [
      yardstick && 'yardstick',
      droppedAfter && `dropped after ${plural(droppedAfter, 'seed')}`,
      sameAs && `same as ${sameAs}`,
    ]
      .filter(Boolean)
      .join('; ');
  return printTable(
    [{ title: 'Setting' }, ...columns.map(([title]) => rightColumn(title)), { title: '' }],
    settings.map((row) => [row.name, ...columns.map(([, cell]) => cell(row)), noteOf(row)]),
  );
}

function freshLines(findings: Findings, interrupted: boolean): string[] {
  const [best, runnerUp] = [findings.best!, findings.runnerUp!];
  const line = (finalist: Finalist): string =>
    [
      `${finalist.name}: ${formatEstimate(finalist)}`,
      endingsText(finalist.failures),
      finalist.forfeits > 0 && plural(finalist.forfeits, 'forfeit'),
    ]
      .filter(Boolean)
      .join(', ');
  return [
    `${interrupted ? 'Interrupted after' : 'On'} ${plural(best.seeds, 'fresh seed')}:`,
    `Best        ${line(best)}`,
    `Runner-up   ${line(runnerUp)}`,
    `Difference  ${formatEstimate(findings.difference!)}`,
    verdictLine(findings, best, runnerUp),
  ];
}

function verdictLine(
  { verdict, fewestSeeds, identical }: Findings,
  best: Finalist,
  runnerUp: Finalist,
): string {
  if (verdict === 'best') return `${best.name} is better than ${runnerUp.name}.`;
  if (verdict === 'runnerUp') return `The runner-up won: ${runnerUp.name} is better than ${best.name}.`;
  if (best.seeds < fewestSeeds) return `A verdict takes at least ${fewestSeeds} fresh seeds.`;
  return `These seeds cannot tell them apart${identical ? '' : '; a larger --fresh may'}.`;
}
