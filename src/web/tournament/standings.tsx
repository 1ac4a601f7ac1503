import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { capitalized } from '../../core/text.ts';
import {
  type CrossTableCell,
  crossTableOf,
  hasLateRows,
  LATE_ADVICE,
  LATE_MARK,
  recordText,
  standingsColumns,
} from '../../course/tournament/standings-table.ts';
import type { TournamentSummary } from '../../server/messages.ts';
import { Alert, Table, TextButton } from '../shell/controls.tsx';
import { IntervalBar, rangeOf } from '../shell/interval-bar.tsx';

interface TableProps {
  readonly summary: TournamentSummary;
  /** Asks for an entrant's games. */
  onPick(entrant: string, opponent?: string): void;
}

/** A table that may be wider than the window. */
export function Wide({ children }: { readonly children: ComponentChildren }): VNode {
  return <div class="wide">{children}</div>;
}

export function Standings({ game, summary, onPick }: TableProps & { readonly game: Game }): VNode {
  const isDuel = summary.cross !== undefined;
  const range = isDuel ? ([0, 1] as const) : rangeOf(summary.standings);
  const columns = standingsColumns(game, 'page');
  const classOf = (key: string): string => (key === 'entrant' || key === 'interval' ? `is-${key}` : 'number');
  const meaning = isDuel ? 'points a match' : `score, ${game.seats[0]!.better} is better`;
  const titleOf = (key: string, title: string): string =>
    key === 'interval' ? `${title} (${meaning})` : capitalized(title);
  return (
    <section class="card stack">
      <h2>Standings</h2>
      {hasLateRows(summary) && <Alert>{LATE_ADVICE}</Alert>}
      <Wide>
        <Table kind="stacks" heads={columns.map(({ key, title }) => [titleOf(key, title), classOf(key)])}>
          {summary.standings.map((standing) => (
            <tr
              key={standing.entrant}
              class={standing.rank === 1 && standing.games > 0 ? 'leader' : undefined}
            >
              {columns.map(({ key, title, text }) =>
                key === 'entrant' ? (
                  <th key={key} scope="row">
                    <TextButton onClick={() => onPick(standing.entrant)}>{standing.entrant}</TextButton>
                    {standing.builtIn && <small class="dim built-in">built-in</small>}
                    {standing.changedAfterReveal && <small class="late">{LATE_MARK}</small>}
                  </th>
                ) : (
                  <td key={key} class={classOf(key)} data-label={titleOf(key, title)}>
                    {key === 'interval' ? <IntervalBar {...standing} range={range} /> : text(standing)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </Table>
      </Wide>
    </section>
  );
}

export function CrossTable({ summary, onPick }: TableProps): VNode {
  const names = summary.standings.map(({ entrant }) => entrant);
  const cells = crossTableOf(summary);
  return (
    <section class="card stack">
      <h2>Cross table</h2>
      <p class="dim">
        What each row won, tied and lost against each column. Choose a cell for its games.
        {names.length > 3 && <span class="for-touch"> Swipe the table sideways for more columns.</span>}
      </p>
      <Wide>
        <table class="table cross">
          <thead>
            <tr>
              <td />
              {names.map((name, index) => (
                <th key={name} scope="col" title={name}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((entrant, index) => (
              <tr key={entrant}>
                <th scope="row">
                  <span class="dim">{index + 1}</span> {entrant}
                </th>
                {names.map((opponent, column) => (
                  <Cell key={opponent} cell={cells[index]![column]} onPick={onPick} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
    </section>
  );
}

function Cell({ cell, onPick }: { readonly cell?: CrossTableCell } & Pick<TableProps, 'onPick'>): VNode {
  if (!cell) return <td class="dim">·</td>;
  const { entrant, opponent, lead } = cell;
  return (
    <td
      style={{
        '--tone': lead > 0 ? 'var(--good)' : 'var(--danger)',
        '--strength': `${Math.abs(lead) * 26}%`,
      }}
    >
      <TextButton
        label={`${recordText(cell)}, ${entrant} against ${opponent}`}
        onClick={() => onPick(entrant, opponent)}
      >
        {recordText(cell)}
      </TextButton>
    </td>
  );
}
