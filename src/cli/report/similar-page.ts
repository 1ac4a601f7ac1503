import { html } from 'hono/html';
import type { Game } from '../../core/game.ts';
import { formatNumber, plural, printableLines } from '../../core/text.ts';
import { type Findings, labelsOf, MEANINGS, type SimilarPair } from '../../course/similar/findings.ts';
import type { Passage, ShownLine } from '../../course/similar/passages.ts';
import { isHigh } from '../../course/similar/ranking.ts';
import type { Html } from '../../course/tournament/report/charts.ts';
import { pageHead } from '../../course/tournament/report/head.ts';
import {
  COMMON_ADVICE,
  extentOf,
  figure,
  NO_PAIRS,
  NO_PASSAGES,
  placeText,
  unindented,
} from './similar-wording.ts';

const OWN_STYLE = html`
header > *, main { max-width: 1400px }
main .caution { background: #f7e6c8; border-radius: 6px; color: var(--ink); margin-top: 24px; padding: 12px 16px }
.rows { width: auto; min-width: min(100%, 640px) }
.words { text-align: left; white-space: normal; overflow-wrap: anywhere }
.high { font-weight: 700 }
a { color: #964d00 }
summary { color: var(--ink); border-top: 1px solid var(--line); padding: 8px 0; overflow-wrap: anywhere }
.passage { table-layout: fixed; width: 100%; min-width: 640px; margin-bottom: 20px; background: #fff }
.passage col { width: 56px } .passage col:nth-child(even) { width: auto }
.passage th { background: #f2eadd; color: var(--ink) }
.passage td { font: 12px/1.5 ui-monospace, Menlo, Consolas, monospace; padding: 0 8px; vertical-align: top }
.passage td:nth-child(odd) { border-left: 1px solid var(--line); color: var(--dim); user-select: none }
.passage td:nth-child(even) { text-align: left; white-space: pre-wrap; overflow-wrap: anywhere }
.match { background: #fdebc9 }
`;

/** One page that loads nothing and runs nothing. */
export function printFindingsPage(game: Game, findings: Findings): string {
  const page = html`${pageHead(`${game.title}: what looks alike`, OWN_STYLE)}
<header><h1>${game.title}: what looks alike</h1><p>${extentOf(findings)}</p></header>
<main><p class="caution">${findings.caution}</p>
${findings.pairs.length > 0 ? pairs(findings) : html`<p>${NO_PAIRS}</p>`}${common(findings)}${everyone(findings)}</main></body></html>
`;
  return printableLines(String(page));
}

function pairs(findings: Findings): Html {
  const label = labelsOf(findings);
  const shown = findings.pairs.filter(({ passages }) => passages !== null);
  const more = findings.pairs.length - shown.length;
  const playOf = ({ play }: SimilarPair): string =>
    findings.seeds.length > 0 ? figure(play) : 'not compared';
  const rows = shown.map(
    (
      pair,
      index,
    ) => html`<tr class="${isHigh(pair) && 'high'}"><td>${figure(pair.code)}</td><td>${playOf(pair)}</td>
<td class="words"><a href="#pair-${index + 1}">${label(pair.a)} and ${label(pair.b)}</a></td></tr>`,
  );
  const details = shown.map((pair, index) => {
    const [a, b] = [label(pair.a), label(pair.b)];
    const passages = pair.passages!.map((passage) => sideBySide(passage, a, b));
    return html`<details id="pair-${index + 1}" ${(isHigh(pair) || index === 0) && 'open'}>
<summary><b>${a}</b> and <b>${b}</b>: code ${figure(pair.code)}, play ${playOf(pair)}</summary>
${passages.length > 0 ? passages : html`<p>${NO_PASSAGES}</p>`}</details>\n`;
  });
  return html`<section><h2>The most alike</h2><p><b>Code</b> is ${MEANINGS.code}. <b>Play</b> is ${MEANINGS.play}.</p>
<table class="rows"><thead><tr><th>Code</th><th>Play</th><th class="words">Pair</th></tr></thead><tbody>${rows}</tbody></table>
${more > 0 && html`<p><code>--json</code> lists ${plural(more, 'more pair')}.</p>`}
${findings.groups.map((group) => html`<p>Linked by high figures: ${group.map(label).join(', ')}.</p>`)}</section>
<section><h2>Side by side</h2><p>The longest passages of each pair. The shaded lines match, and count.</p>${details}</section>`;
}

function sideBySide({ a, b, rows, isCut }: Passage, left: string, right: string): Html {
  const cells = (line: ShownLine | null): Html =>
    html`<td>${line?.number}</td><td class="${line?.isMatch && 'match'}">${line?.text}</td>`;
  return html`<div class="scroll" tabindex="0"><table class="passage"><colgroup><col><col><col><col></colgroup>
<thead><tr><th class="words" colspan="2">${left}: ${placeText(a)}</th><th class="words" colspan="2">${right}: ${placeText(b)}</th></tr></thead>
<tbody>${unindented(rows).map((row) => html`<tr>${row.map(cells)}</tr>\n`)}
${isCut && html`<tr><td></td><td>…</td><td></td><td>…</td></tr>`}</tbody></table></div>`;
}

function common(findings: Findings): Html | false {
  const items = findings.common.map(
    ({ file, entrants }) =>
      html`<details><summary>${file}: ${plural(entrants.length, 'entrant')}</summary><p>${entrants.join(', ')}</p></details>`,
  );
  return items.length > 0 && html`<section><h2>Shared by many</h2><p>${COMMON_ADVICE}</p>${items}</section>`;
}

function everyone(findings: Findings): Html {
  const label = labelsOf(findings);
  const rows = findings.entrants.map(
    ({ name, ownTokens, games, notes }) => html`<tr><th class="words" scope="row">${label(name)}</th>
<td>${formatNumber(ownTokens)}</td><td>${games}</td><td class="words">${notes.join('; ')}</td></tr>`,
  );
  return html`<section><h2>Everyone</h2><p>Own code is counted in tokens, of which a line has about eight.</p>
<table class="rows"><thead><tr><th class="words">Entrant</th><th>Own code</th><th>Games</th><th class="words">Notes</th></tr></thead>
<tbody>${rows}</tbody></table></section>`;
}
