import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { capitalized, plural } from '../../core/text.ts';
import { standingsColumns } from '../../course/tournament/standings-table.ts';
import type { CourseStandings, Standing } from '../../server/messages.ts';
import { Table } from '../shell/controls.tsx';
import { IntervalBar, rangeOf } from '../shell/interval-bar.tsx';
import { Tag } from './tags.tsx';

/** The column that the ranks go by. */
export const decidingKey = ({ swiss }: CourseStandings): string => (swiss ? 'rating' : 'mean');

export function explainRanking(game: Game, { swiss }: CourseStandings): string {
  if (game.seats.length === 1)
    return `All played the same seeds, and a ${game.seats[0]!.better}er mean score is better.`;
  const match = game.decidingSeat === undefined ? '' : ' A match is one seed played both ways round.';
  const order = swiss
    ? 'Bots met others of about their own strength, so the rating decides. 400 more means odds of ten to one.'
    : 'Everyone met everyone, so the mean points decide: 1 for a win and ½ for a tie.';
  return order + match;
}

/** Since the round before. */
export function RankChange({
  row,
  round,
}: {
  readonly row: Standing;
  readonly round: CourseStandings;
}): VNode | null {
  if (!round.before) return null;
  const earlier = Object.hasOwn(round.before, row.entrant) ? round.before[row.entrant] : undefined;
  if (earlier === undefined) return <small class="shift">new</small>;
  const places = Math.abs(earlier - row.rank);
  const way = earlier > row.rank ? 'up' : 'down';
  return places === 0 ? null : (
    <small class={`shift ${way}`} role="img" aria-label={`${way} ${plural(places, 'place')}`}>
      {way === 'up' ? '▲' : '▼'}
      {places}
    </small>
  );
}

interface LadderProps {
  readonly game: Game;
  readonly round: CourseStandings;
  /** The visitor's own pseudonym. */
  readonly own?: string;
  /** Those to show, if not all. */
  readonly rows?: readonly Standing[];
  nameOf?(row: Standing): ComponentChildren;
}

export function Ladder({ game, round, own, rows = round.standings, nameOf }: LadderProps): VNode {
  const deciding = decidingKey(round);
  // After Swiss rounds nearly everyone has about half the points, so those say little.
  const columns = standingsColumns(game, 'page').filter(
    ({ key }) => !round.swiss || !/mean|interval/.test(key),
  );
  const isMain = (key: string): boolean => ['rank', 'entrant', deciding].includes(key);
  const classOf = (key: string): string =>
    `of-${key} ${key === 'entrant' || key === 'interval' ? '' : 'number'} ${isMain(key) ? 'main' : 'minor'}`;
  const range = game.seats.length > 1 ? ([0, 1] as const) : rangeOf(round.standings);
  const restOf = (row: Standing): string =>
    columns
      .filter(({ key }) => key === 'record' || key === 'interval' || (key === 'forfeits' && row.forfeits > 0))
      .map(({ key, text }) =>
        key === 'forfeits'
          ? plural(row.forfeits, 'forfeit')
          : key === 'interval'
            ? `95%: ${text(row)}`
            : text(row),
      )
      .join(' · ');
  return (
    <Table
      kind="ladder"
      label="Standings"
      heads={columns.map(({ key, title }) => [capitalized(title), classOf(key)])}
    >
      {rows.map((row) => (
        <tr
          key={row.entrant}
          class={
            row.entrant === own ? 'own' : row.builtIn ? 'yardstick' : row.rank === 1 ? 'leader' : undefined
          }
        >
          {columns.map(({ key, text }) =>
            key === 'entrant' ? (
              <th key={key} scope="row">
                {nameOf?.(row) ?? row.entrant} {row.builtIn && <Tag>built-in</Tag>}
                {row.entrant === own && <Tag tone="warn">you</Tag>} <RankChange row={row} round={round} />
                <small class="dim rest">{restOf(row)}</small>
              </th>
            ) : (
              <td key={key} class={classOf(key)}>
                {key === 'interval' ? <IntervalBar {...row} range={range} /> : text(row)}
              </td>
            ),
          )}
        </tr>
      ))}
    </Table>
  );
}
