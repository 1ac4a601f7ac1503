import type { ComponentChildren, VNode } from 'preact';
import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { formatMean } from '../../referee/figures.ts';
import type { CrossCell, TournamentSummary } from '../../server/messages.ts';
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
  const meanClass = isDuel ? 'number minor' : 'number';
  const meaning = isDuel ? 'points a match' : `score, ${game.seats[0]!.better} is better`;
  return (
    <section class="card stack">
      <h2>Standings</h2>
      <Wide>
        <table class="table">
          <thead>
            <tr>
              <th class="number">Rank</th>
              <th>Entrant</th>
              {isDuel && <th class="number">Won–tied–lost</th>}
              {isDuel && <th class="number">Rating</th>}
              <th class={meanClass}>Mean</th>
              <th class="minor">95% interval ({meaning})</th>
              <th class="number minor">Games</th>
              <th class="number">Forfeits</th>
            </tr>
          </thead>
          <tbody>
            {summary.standings.map((standing) => (
              <tr
                key={standing.entrant}
                class={standing.rank === 1 && standing.games > 0 ? 'leader' : undefined}
              >
                <td class="number">{standing.rank}</td>
                <th scope="row">
                  <button type="button" class="link" onClick={() => onPick(standing.entrant)}>
                    {standing.entrant}
                  </button>
                  {standing.builtIn && <small class="dim built-in">built-in</small>}
                </th>
                {isDuel && <td class="number">{recordOf(standing)}</td>}
                {isDuel && <td class="number">{formatNumber(standing.rating ?? 0, 0)}</td>}
                <td class={meanClass}>{formatMean(standing.mean)}</td>
                <td class="minor">
                  <IntervalBar {...standing} range={range} />
                </td>
                <td class="number minor">{formatNumber(standing.games)}</td>
                <td class="number">{formatNumber(standing.forfeits)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
    </section>
  );
}

function recordOf({ wins = 0, ties = 0, losses = 0 }: Partial<CrossCell>): string {
  return `${wins}–${ties}–${losses}`;
}

export function CrossTable({ summary, onPick }: TableProps): VNode {
  const names = summary.standings.map(({ entrant }) => entrant);
  const cells = new Map(summary.cross?.map((cell) => [`${cell.entrant}/${cell.opponent}`, cell]));
  return (
    <section class="card stack">
      <h2>Cross table</h2>
      <p class="dim">What each row won, tied and lost against each column. Choose a cell for its games.</p>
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
                {names.map((opponent) => (
                  <Cell key={opponent} cell={cells.get(`${entrant}/${opponent}`)} onPick={onPick} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Wide>
    </section>
  );
}

function Cell({ cell, onPick }: { readonly cell?: CrossCell } & Pick<TableProps, 'onPick'>): VNode {
  if (!cell) return <td class="dim">·</td>;
  const { entrant, opponent, wins, ties, losses } = cell;
  const lead = (wins - losses) / (wins + ties + losses || 1);
  return (
    <td
      style={{
        '--tone': lead > 0 ? 'var(--good)' : 'var(--danger)',
        '--strength': `${Math.abs(lead) * 26}%`,
      }}
    >
      <button
        type="button"
        class="link"
        aria-label={`${recordOf(cell)}, ${entrant} against ${opponent}`}
        onClick={() => onPick(entrant, opponent)}
      >
        {recordOf(cell)}
      </button>
    </td>
  );
}
