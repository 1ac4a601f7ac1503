import { html } from 'hono/html';
import { listOf } from '../../../core/errors.ts';
import type { Game } from '../../../core/game.ts';
import { formatNumber, plural, printableLines } from '../../../core/text.ts';
import { NOTHING_HANDED_IN } from '../../class/class.ts';
import { hasLateRows, LATE_ADVICE, playedText } from '../standings-table.ts';
import type { TournamentSummary } from '../summary.ts';
import { type Html, histogram } from './charts.ts';
import { pageHead } from './head.ts';
import { crossTable, endingsChart, resultsChart, standingsTable } from './tables.ts';

/** With fewer, the standings say it all. */
const FEWEST_IN_HISTOGRAM = 5;

/** One page that loads nothing and runs nothing. */
export function printReport(game: Game, summary: TournamentSummary): string {
  const { games, standings, seedCount } = summary;
  const page = html`${pageHead(`${game.title} tournament`)}
<header><h1>${game.title} tournament</h1>
<p>${plural(standings.length, 'entrant')} · ${plural(seedCount, 'seed')} · ${playedText(summary)}</p></header>
<main>${games > 0 && results(game, summary)}${failures(summary)}${conditions(summary)}</main></body></html>
`;
  return printableLines(String(page));
}

function section(title: string, explanation: string, content: Html): Html {
  return html`<section><h2>${title}</h2><p>${explanation}</p>${content}</section>\n`;
}

function results(game: Game, summary: TournamentSummary): Html {
  const means = summary.standings.flatMap(({ mean, builtIn }) => (builtIn ? [] : (mean ?? [])));
  const spread = 'How many entrants have a mean in each range, built-in bots left out.';
  const warning = hasLateRows(summary) && html`<p class="late">${LATE_ADVICE}</p>`;
  const parts = [
    section('Standings', describeRanking(game, summary), html`${warning}${standingsTable(game, summary)}`),
    means.length >= FEWEST_IN_HISTOGRAM && section('The class', spread, histogram(means, spread)),
    ...(summary.cross
      ? [
          section('Wins, ties and losses', "Each entrant's matches.", resultsChart(summary)),
          section(
            'Cross table',
            'The points that each row took from each column, numbered alike. Orange is more than half, and blue less.',
            crossTable(summary),
          ),
        ]
      : [section('How the games ended', 'Forfeits come last, in shades of red.', endingsChart(summary))]),
  ];
  return html`${parts}`;
}

function describeRanking(game: Game, { cross, opponents, swiss }: TournamentSummary): string {
  const intervals =
    'The dot is the mean and the line its 95% interval: where lines overlap much, other seeds could give another order.';
  if (!cross)
    return `All played the same seeds, and a ${game.seats[0]!.better}er mean score is better. ${intervals}`;
  const match =
    game.decidingSeat === undefined
      ? 'Each seed is played both ways round, and each game is a match.'
      : `A match is one seed played both ways round, and goes to the better score as ${game.seats[game.decidingSeat]!.name}.`;
  const met = swiss
    ? 'In Swiss rounds each met opponents of about its own strength'
    : `Each met at least ${plural(opponents ?? 0, 'opponent')}`;
  const order =
    opponents === null && !swiss
      ? 'Everyone met everyone, so the mean points decide.'
      : `${met}, so the rating decides, which allows for their strength.`;
  return `${match} A win is 1 point and a tie ½. ${order} ${intervals}`;
}

function failures({ failed }: TournamentSummary): Html | false {
  const items = failed.map(
    ({ entrant, reason, output }) =>
      html`<dt>${entrant}</dt><dd>${reason}${output && html`<pre tabindex="0">${output}</pre>`}</dd>`,
  );
  const why = failed.some(({ reason }) => reason === NOTHING_HANDED_IN)
    ? 'These were not handed in, or could not be read or built.'
    : 'These could not be read or built.';
  return failed.length > 0 && section('Did not play', why, html`<dl>${items}</dl>`);
}

function conditions(summary: TournamentSummary): Html {
  const { playedBy, rulesVersion, options, timeLimitMs, memoryLimitMb, sandbox, hash, salt, seeds } = summary;
  const limits = [
    timeLimitMs === null
      ? "the game's own clock"
      : timeLimitMs === 0
        ? 'no clock'
        : `${formatNumber(timeLimitMs)} ms to think`,
    ...(memoryLimitMb === null ? [] : [`${formatNumber(memoryLimitMb)} MB of memory`]),
    sandbox ? 'sandboxed' : 'not sandboxed',
  ];
  const settings = Object.entries(options).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return section(
    'Check the result',
    'The hash was printed before the first game. It is the SHA-256 of the salt and then the seeds, a line each.',
    html`<dl><dt>Hash</dt><dd><code>${hash}</code></dd>
    <dt>Salt and seeds</dt><dd>${
      seeds === null
        ? 'Secret until the last game is played.'
        : html`<pre tabindex="0">${[salt, ...seeds].join('\n')}</pre>`
    }</dd>
    <dt>Options</dt><dd><code>${settings.join(' ') || 'none'}</code></dd>
    <dt>Conditions</dt><dd>Karst ${listOf(playedBy, 'and')}, rules version ${rulesVersion}, ${limits.join(', ')}</dd></dl>`,
  );
}
