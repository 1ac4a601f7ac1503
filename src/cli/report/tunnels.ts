// The output of `run --all-tunnels`.
import type { BotSummary } from '../../arena/batch/summary.ts';
import { lineText } from '../../core/picture.ts';
import { formatNumber, plural, printable, printableJson } from '../../core/text.ts';
import { SEEKING_SEAT } from '../../core/tunnels.ts';
import { endingsText } from '../../referee/endings.ts';
import { formatMean, formatScore } from '../../referee/figures.ts';
import { restore } from '../../referee/timeline.ts';
import { printCsv } from '../../system/csv.ts';
import { jsonReport, type Report } from './report.ts';
import type { Trial, TunnelFindings } from './tunnel-findings.ts';

const PICTURES = 3;
const PICTURE_SIZE = { width: 100, height: 30 };
const GAME_COLUMNS = [
  'seed',
  'bot',
  'status',
  'score',
  'ending',
  'ms',
  'tunnel',
  'wrong',
  'command',
  'error',
];
const SUMMARY_COLUMNS = ['bot', 'tunnels', 'played', 'wrong', 'forfeits', 'meanWhenRight', 'worstWhenRight'];

interface Format {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly quiet?: boolean;
}

export function tunnelReport(findings: TunnelFindings, { json, csv, quiet = false }: Format): Report {
  const report = (csv ? asCsv : json ? asJson : asText)(findings, quiet);
  return { ...report, keepsReplay: (result) => findings.isWrong(result) };
}

function asText(findings: TunnelFindings, isQuiet: boolean): Report {
  const wrongLines = (trial: Trial, place: number): string[] => [
    `${trial.ending}: ${findings.routeOf(trial)}`,
    ...(place < PICTURES ? pictureOf(findings, trial) : []),
    `  ${findings.commandFor(trial)}`,
    ...(place < PICTURES ? [''] : []),
  ];
  return {
    game(result) {
      findings.add(result);
      return '';
    },
    end([summary]) {
      const listed = isQuiet ? [] : findings.wrong.flatMap(wrongLines);
      const lines = [...listed, ...(listed.at(-1) ? [''] : []), ...summaryLines(findings, summary!)];
      return `${lines.map(printable).join('\n')}\n`;
    },
  };
}

function pictureOf(findings: TunnelFindings, trial: Trial): string[] {
  const { setup } = findings;
  const { state } = restore({ setup, seed: BigInt(trial.seed), actions: [findings.actionOf(trial)] });
  return setup.game.presenter
    .drawTruth(state.reveal(), PICTURE_SIZE)
    .board.map((line) => lineText(line).trimEnd());
}

function summaryLines(findings: TunnelFindings, { bot, endings }: BotSummary): string[] {
  const { setup, count, played, wrong, right, dearest } = findings;
  if (played === 0) return ['No game was finished.'];
  const tried =
    played === count
      ? plural(count, 'tunnel')
      : `${formatNumber(played)} tried of ${plural(count, 'tunnel')}`;
  const setting = Object.entries(setup.options).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  const named = (what: string, trial?: Trial): string[] =>
    trial ? [`  ${what}: ${findings.routeOf(trial)}`, `    ${findings.commandFor(trial)}`] : [];
  const worst = dearest && formatScore(setup, dearest.score);
  return [
    `${bot}: ${wrong.length > 0 ? formatNumber(wrong.length) : 'none'} wrong in ${tried} (${setting.join(', ')})`,
    `  endings: ${endingsText(endings)}`,
    ...(worst ? [`  score where it was right: mean ${formatMean(right.mean)}, worst ${worst}`] : []),
    ...named('the simplest that it got wrong', wrong[0]),
    ...named(`one that cost ${worst}`, dearest),
  ];
}

/** The usual document, with each game's tunnel, the bot's summary alone, and `tunnels`. */
function asJson(findings: TunnelFindings, isQuiet: boolean): Report {
  const usual = jsonReport(findings.setup, !isQuiet);
  const entryOf = (trial: Trial): object => {
    const { seed, ending, score } = trial;
    return { seed, ending, score, tunnel: findings.actionOf(trial), command: findings.commandFor(trial) };
  };
  return {
    game(result) {
      const trial = findings.add(result);
      return isQuiet ? '' : usual.game(Object.assign({}, result, { tunnel: findings.actionOf(trial) }));
    },
    end(summaries, ...rest) {
      const { count, played, right, dearest, wrong } = findings;
      const figures = {
        count,
        played,
        meanWhenRight: right.mean,
        worstWhenRight: dearest ? entryOf(dearest) : null,
      };
      const tunnels = printableJson(JSON.stringify({ ...figures, wrong: wrong.map(entryOf) }));
      return `${usual
        .end(summaries.slice(0, 1), ...rest)
        .trimEnd()
        .slice(0, -1)},\n"tunnels":${tunnels}}\n`;
    },
  };
}

/** A row for each tunnel or, if it is quiet, one for the bot. */
function asCsv(findings: TunnelFindings, isQuiet: boolean): Report {
  return {
    game(result) {
      const trial = findings.add(result);
      if (isQuiet) return '';
      const { bot, status, score, ms, error } = result.seats[SEEKING_SEAT]!;
      const row = [
        ...[BigInt(result.seed), bot, status, score, result.ending, ms],
        ...[findings.routeOf(trial), trial.isWrong, findings.commandFor(trial), error],
      ];
      return printCsv(findings.played === 1 ? [GAME_COLUMNS, row] : [row]);
    },
    end([summary]) {
      const { count, played, wrong, right, dearest } = findings;
      if (!isQuiet) return played === 0 ? printCsv([GAME_COLUMNS]) : '';
      const { bot, forfeits } = summary!;
      return printCsv([
        SUMMARY_COLUMNS,
        [bot, count, played, wrong.length, forfeits, right.mean, dearest?.score],
      ]);
    },
  };
}
