import { capitalized, plural, printable, shortened } from '../../core/text.ts';
import { someNames } from '../../course/reporter.ts';
import { type Findings, labelsOf, MEANINGS, type SimilarPair } from '../../course/similar/findings.ts';
import type { Passage, ShownLine } from '../../course/similar/passages.ts';
import { fewPairs, isHigh } from '../../course/similar/ranking.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';
import { wrapText } from '../../terminal/wrap.ts';
import {
  COMMON_ADVICE,
  entrantsByNote,
  extentOf,
  figure,
  NO_PAIRS,
  NO_PASSAGES,
  placeText,
  unindented,
} from './similar-wording.ts';

const MOST = { pairs: 40, pairsWithPassages: 5, passages: 2, rows: 20 } as const;
const NARROWEST = 60;

export function printFindings(findings: Findings, columns: number): string {
  const width = Math.max(NARROWEST, columns);
  const prose = (text: string): string => `${wrapText(printable(text), width).join('\n')}\n`;
  const { pairs, groups, common, caution } = findings;
  const label = labelsOf(findings);
  const high = pairs.filter(isHigh);
  const opened = high.length > 0 ? fewPairs(high, MOST.pairsWithPassages) : pairs.slice(0, 1);
  const notes = Array.from(entrantsByNote(findings), ([note, names]) =>
    prose(`${names.join(', ')}: ${note}`),
  );
  const files = common.toSorted((a, b) => b.entrants.length - a.entrants.length).map(({ file }) => file);
  const parts = [
    prose(`${extentOf(findings)}.`),
    pairs.length > 0 ? pairsTable(findings, prose) : prose(NO_PAIRS),
    groups.map((group) => prose(`Linked by high figures: ${group.map(label).join(', ')}.`)).join(''),
    ...opened.map((pair) => printPair(pair, label, width)),
    notes.join(''),
    files.length > 0 ? prose(`${COMMON_ADVICE} ${someNames(files)}.`) : '',
    prose(caution),
  ];
  return parts.filter((part) => part !== '').join('\n');
}

function pairsTable(findings: Findings, prose: (text: string) => string): string {
  const label = labelsOf(findings);
  const shown = fewPairs(findings.pairs, MOST.pairs);
  const more = findings.pairs.length - shown.length;
  const hasPlay = findings.seeds.length > 0;
  const table = printTable(
    [rightColumn('code'), rightColumn('play'), { title: 'pair' }, { title: '' }],
    shown.map(({ a, b, code, play }) => [figure(code), hasPlay ? figure(play) : '-', label(a), label(b)]),
  );
  const rest = more > 0 ? `--json lists ${plural(more, 'more pair')}.\n` : '';
  const meanings = Object.entries(MEANINGS).map(([name, meaning]) =>
    prose(`${capitalized(name)} is ${meaning}.`),
  );
  return `${table}${rest}\n${meanings.slice(0, hasPlay ? 2 : 1).join('')}`;
}

function printPair({ a, b, passages }: SimilarPair, label: (name: string) => string, width: number): string {
  const title = `${printable(`== ${label(a)} and ${label(b)} `).padEnd(width, '=')}\n`;
  if (!passages?.length) return `${title}${NO_PASSAGES}\n`;
  const more = passages.length - MOST.passages;
  const shown = passages.slice(0, MOST.passages).map((passage) => printPassage(passage, width));
  return `${title}${shown.join('\n')}${more > 0 ? `--report shows ${plural(more, 'more passage')}.\n` : ''}`;
}

function printPassage({ a, b, rows }: Passage, width: number): string {
  const half = Math.floor((width - 4) / 2);
  const cell = (line: ShownLine | null): string =>
    line ? shortened(printable(`${String(line.number).padStart(4)} ${line.text}`), half - 1) : '';
  // The end of a path says more than its start.
  const [left, right] = [a, b].map((place) => {
    const text = printable(placeText(place));
    return text.length > half ? `…${text.slice(1 - half)}` : text;
  });
  const shown = unindented(rows.slice(0, MOST.rows)).map(([one, other]) => [cell(one), '|', cell(other)]);
  const cut = rows.length > MOST.rows ? [['   …', '|', '   …']] : [];
  return printTable(
    [{ title: left!.padEnd(half - 1) }, { title: '|' }, { title: right! }],
    [...shown, ...cut],
  );
}
