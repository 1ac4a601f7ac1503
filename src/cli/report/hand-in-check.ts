import { formatNumber, printable, printableLines } from '../../core/text.ts';
import type { ListedGame, VersionView } from '../../course/ladder/views/types.ts';
import { printTable, rightColumn } from '../../terminal/table.ts';

/** A course's check of a hand-in. All its text comes from another machine. */
export function printCheck(view: VersionView): string {
  const { failure, remarks = [], games = [] } = view.check ?? {};
  const forfeits = games.filter(({ forfeit }) => forfeit);
  const causes = forfeits.filter(
    ({ forfeit }, index) => forfeits.findIndex((other) => other.forfeit!.error === forfeit!.error) === index,
  );
  const parts = [
    games.length > 0 ? gamesTable(games) : '',
    ...causes.map(describeForfeit),
    printableLines(failure?.output ?? ''),
    remarks.map(printable).join('\n'),
    verdictOn(view),
  ];
  return `${parts
    .map((part) => part.trimEnd())
    .filter(Boolean)
    .join('\n\n')}\n`;
}

function gamesTable(games: readonly ListedGame[]): string {
  const isDuel = games[0]!.opponent !== undefined;
  const against = isDuel ? [{ title: 'as' }, { title: 'against' }] : [];
  return printTable(
    [rightColumn('seed'), ...against, rightColumn('score'), { title: 'ending' }, rightColumn('turns')],
    games.map(({ seed, seatName = '', opponent = '', score, ending, turns, forfeit }) => [
      ...[seed, ...(isDuel ? [seatName, opponent] : [])],
      ...[score, forfeit?.status ?? ending, formatNumber(turns)],
    ]),
  );
}

function describeForfeit({ seed, seatName, forfeit }: ListedGame): string {
  const { turn, error, sent, stderr = '' } = forfeit!;
  return [
    printable(`Seed ${seed}${seatName ? ` as ${seatName}` : ''}, turn ${turn}: ${error}`),
    ...(sent === undefined ? [] : [`  It sent: ${printable(sent)}`]),
    ...printableLines(stderr)
      .trimEnd()
      .split('\n')
      .flatMap((line) => (line === '' ? [] : `  | ${line}`)),
  ].join('\n');
}

function verdictOn({ version, state, summary, counts, counting, tests, check }: VersionView): string {
  const word =
    state === 'accepted' ? 'is accepted' : state === 'held' ? 'is not checked yet' : 'is not accepted';
  const standing = counts
    ? 'It is the one that counts.'
    : counting
      ? `Version ${counting} still counts.`
      : 'You have no bot in yet.';
  return [
    `Version ${version} ${word}${check?.failure ? `: ${check.failure.reason.replace(/^did not/, 'it did not')}` : `. ${summary}`}`,
    `${standing}${tests === null ? '' : " Your link will show the rubric's visible tests."}`,
  ]
    .map(printable)
    .join('\n');
}
