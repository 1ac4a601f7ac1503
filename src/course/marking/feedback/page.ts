import { html } from 'hono/html';
import { listOf } from '../../../core/errors.ts';
import { formatNumber, plural, printableLines } from '../../../core/text.ts';
import { VERSION } from '../../../core/version.ts';
import { formatScore } from '../../../referee/figures.ts';
import type { ClassEntrant } from '../../class/class.ts';
import type { Html } from '../../tournament/report/charts.ts';
import { pageHead } from '../../tournament/report/head.ts';
import { fullPoints } from '../credit.ts';
import { nameOfGame, SECRET_LOG } from '../forfeit-words.ts';
import { type Grade, outOf, possiblePoints, totalPoints } from '../gradescope.ts';
import type { Mark } from '../marks.ts';
import { ownSeat, type TestGame } from '../measures.ts';
import type { Marking } from '../request.ts';
import {
  commandToBuild,
  commandToPractise,
  commandToRepeat,
  isSaltSecret,
  teachersFiles,
} from './commands.ts';

const OWN_STYLE = html`
header > *, main { max-width: 820px }
h1, h2, h3, .rows th { overflow-wrap: anywhere }
h3 { font-size: 16px; margin: 22px 0 2px }
.rows { margin-top: 28px }
.rows th:first-child { text-align: left; white-space: normal }
tfoot { font-weight: 600 }
main p { color: var(--ink); margin: 6px 0 }
ul { margin: 6px 0 }
pre { max-height: none; white-space: pre-wrap; overflow-wrap: anywhere }
.command { background: #211a22; color: #f3e9da; user-select: all }
`;

/** A page for the student. It loads nothing, runs nothing, and has no hidden test and no secret seed. */
export function printFeedbackPage(marking: Marking, entrant: ClassEntrant, grade: Grade): string {
  const { game } = marking;
  const shown = grade.marks.filter(({ test }) => test.visibility !== 'hidden');
  const total = outOf(totalPoints(grade), possiblePoints(grade));
  const page = html`${pageHead(`${game.title}: ${entrant.name}`, OWN_STYLE)}
<header><h1>${entrant.name}</h1>
<p>${game.title} · ${total} points${entrant.isLate && ' · handed in late'} · marked with Karst ${VERSION}</p></header>
<main>${marksTable(shown, grade, total)}${
    grade.failure ? failure(marking, entrant) : shown.map((mark) => test(marking, entrant, mark))
  }${remarkOnSandbox(marking, shown)}${remarksOnFiles(grade)}</main></body></html>
`;
  return printableLines(String(page));
}

function marksTable(shown: readonly Mark[], grade: Grade, total: string): Html {
  const row = (name: string, points: string): Html =>
    html`<tr><th scope="row">${name}</th><td>${points}</td></tr>`;
  const rest = { marks: grade.marks.filter((mark) => !shown.includes(mark)) };
  return html`<table class="rows"><thead><tr><th scope="col">Test</th><th scope="col">Points</th></tr></thead>
<tbody>${shown.map(({ test, points }) => row(test.name, outOf(points, fullPoints(test))))}${
    rest.marks.length > 0 && row('Tests that are not shown', outOf(totalPoints(rest), possiblePoints(rest)))
  }</tbody><tfoot>${row('Total', total)}</tfoot></table>\n`;
}

function remarkOnSandbox({ settings }: Marking, shown: readonly Mark[]): Html | false {
  const isConfined = settings.sandbox === true || settings.user !== undefined;
  return (
    isConfined &&
    shown.some(({ forfeits }) => forfeits > 0) &&
    html`<section><h2>If it works on your machine</h2><p>When your bot was marked, it could not write to its folder, and it had only the libraries that your teacher installed. On Linux, add --sandbox to a command to run it like that.</p></section>\n`
  );
}

function remarksOnFiles({ remarks = [] }: Grade): Html | false {
  const items = remarks.map((line) => html`<li>${line}</li>`);
  return items.length > 0 && html`<section><h2>How your files were read</h2><ul>${items}</ul></section>\n`;
}

function command(purpose: string, line: string, needs: readonly string[] = []): Html {
  const files = needs.length > 0 && ` It needs your teacher's ${listOf(needs, 'and')} beside that folder.`;
  return html`<p>${purpose}, run this in your bot's folder.${files}</p><pre class="command">${line}</pre>`;
}

function failure(marking: Marking, { failure, isMissing, hash, entry }: ClassEntrant): Html {
  const { reason, output } = failure!;
  // Without a hash, it was the upload that could not be read, and the student's own folder may be sound.
  const again = hash !== '' && !isMissing && command('To see it again', commandToBuild(marking, entry));
  return html`<section><h2>${isMissing ? 'Nothing to mark' : 'The submission could not be run'}</h2>
<pre>${[reason, output ?? []].flat().join('\n').trimEnd()}</pre>${again}</section>\n`;
}

function test(marking: Marking, { entry }: ClassEntrant, mark: Mark): Html {
  const { test, points, verdict, endings, examples, forfeits } = mark;
  const [figure, ...rest] = verdict;
  const isStep = (line: string): boolean => line.startsWith(' ');
  const steps = rest.filter(isStep).map((line) => html`<li>${line.trim()}</li>`);
  const counts = [...endings]
    .sort(([, a], [, b]) => b - a)
    .map(([ending, count]) => `${ending} in ${formatNumber(count)}`);
  const remarks = [
    ...rest.filter((line) => !isStep(line)),
    ...(counts.length > 0
      ? [`How the ${forfeits > 0 ? 'other ' : ''}games ended: ${listOf(counts, 'and')}.`]
      : []),
    ...(!test.isOpen && forfeits > 0 ? [SECRET_LOG] : []),
  ];
  // On a map of its own a secret test has no games like it.
  const isToPractise =
    !test.isOpen && test.mapPaths.length === 0 && (points < fullPoints(test) || forfeits > 0);
  return html`<section><h2>${test.name}: ${outOf(points, fullPoints(test))}</h2><p>${figure}</p>
${steps.length > 0 && html`<ul>${steps}</ul>`}${remarks.map((line) => html`<p>${line}</p>`)}
${examples.map((game) => example(marking, entry, mark, game))}${
  isToPractise &&
  command(
    'To play games like these on other seeds',
    commandToPractise(marking, entry, test),
    teachersFiles(test),
  )
}</section>\n`;
}

function example(marking: Marking, entry: string, { test }: Mark, game: TestGame): Html {
  const { status, score, turn, error, sent, stderr } = ownSeat(game);
  const { ending, turns } = game.result;
  const what =
    status === 'ok'
      ? `It ended as "${ending}" after ${plural(turns, 'turn')}, with a score of ${formatScore(test.setup, score)}.`
      : `On turn ${turn} the bot forfeited (${status}): ${error}`;
  const purpose = isSaltSecret(marking)
    ? 'To play this seed again, with other random choices'
    : 'To see it again';
  return html`<h3>${nameOfGame(test, game)}</h3><p>${what}</p>
${sent !== undefined && html`<p>It sent:</p><pre>${sent}</pre>`}${
  stderr && html`<p>The end of its stderr:</p><pre>${stderr.trimEnd()}</pre>`
}${command(purpose, commandToRepeat(marking, entry, test, game), teachersFiles(test))}`;
}
