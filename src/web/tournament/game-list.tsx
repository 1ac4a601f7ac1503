import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { formatScore } from '../../referee/figures.ts';
import {
  GAMES_PER_PAGE,
  type GameRow,
  RESULT_FILTERS,
  type TournamentSummary,
} from '../../server/messages.ts';
import { replayHref } from '../replay/open.ts';
import { Button, Table } from '../shell/controls.tsx';
import { Select } from '../shell/forms.tsx';
import { askServer } from '../shell/server.ts';
import { labelOf } from '../shell/words.ts';
import { Wide } from './standings.tsx';

export interface Filter {
  readonly entrant?: string;
  readonly opponent?: string;
  readonly result?: string;
  readonly offset: number;
}

export function filterOf(query: URLSearchParams): Filter {
  return {
    entrant: query.get('entrant') ?? undefined,
    opponent: query.get('opponent') ?? undefined,
    result: RESULT_FILTERS.find(({ name }) => name === query.get('result'))?.name,
    offset: Number(query.get('offset')?.match(/^\d{1,9}$/) ?? 0),
  };
}

export function queryOf(filter: Filter): URLSearchParams {
  return new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
}

interface GameListProps {
  readonly game: Game;
  readonly summary: TournamentSummary;
  readonly filter: Filter;
  onFilter(filter: Filter): void;
}

export function GameList({ game, summary, filter: asked, onFilter }: GameListProps): VNode {
  const filter = useMemo(() => amongEntrants(asked, summary), [asked, summary]);
  const rows = useRows(summary, filter);
  const { entrant, opponent, result, offset } = filter;
  const isDuel = game.seats.length > 1;
  const results = RESULT_FILTERS.filter(({ name }) => isDuel || name !== 'tied');
  const choices = [
    { value: undefined, label: '(anyone)' },
    ...summary.standings
      .map((standing) => standing.entrant)
      .sort()
      .map((value) => ({ value, label: value })),
  ];
  const seats = game.seats.map(({ name }) => labelOf(name));
  const turnPage = (pages: number): void =>
    onFilter({ ...filter, offset: Math.max(0, offset + pages * GAMES_PER_PAGE) });
  return (
    <section class="card stack">
      <h2>Games</h2>
      <div class="filters">
        <Select<string | undefined>
          label="Entrant"
          choices={choices}
          value={entrant}
          onChange={(value) => onFilter({ ...filter, entrant: value, offset: 0 })}
        />
        {summary.cross && (
          <Select<string | undefined>
            label="Against"
            choices={choices}
            value={opponent}
            onChange={(value) => onFilter({ ...filter, opponent: value, offset: 0 })}
          />
        )}
        <Select<string | undefined>
          label="Result"
          choices={[
            { value: undefined, label: '(any)' },
            ...results.map(({ name }) => ({ value: name, label: name })),
          ]}
          value={result}
          onChange={(value) => onFilter({ ...filter, result: value, offset: 0 })}
        />
        <div class="tools">
          <Button icon="left" label="Previous page" disabled={offset === 0} onClick={() => turnPage(-1)} />
          <Button
            icon="right"
            label="Next page"
            disabled={rows.length < GAMES_PER_PAGE}
            onClick={() => turnPage(1)}
          />
        </div>
      </div>
      {!summary.seeds && <p class="dim">Replays open once the seeds are revealed, after the last game.</p>}
      <Wide>
        <Table kind="stacks" heads={[['Seed no.', 'number'], ...seats, 'Ending', ['Turns', 'number'], '']}>
          {rows.map((row) => (
            <Row
              key={row.id}
              row={row}
              seats={seats}
              scoreOf={(score) => formatScore({ game, options: summary.options }, score)}
            />
          ))}
        </Table>
      </Wide>
      {isDuel && result && !entrant ? (
        <p class="dim">Choose an entrant, to see the games that it {result}.</p>
      ) : (
        rows.length === 0 && <p class="dim">There are no {offset > 0 ? 'more' : 'such'} games.</p>
      )}
      {rows.length > 0 && result && entrant && game.decidingSeat !== undefined && (
        <p class="dim">
          These are both games of each match that {entrant} {result}.
        </p>
      )}
    </section>
  );
}

/** A choice of someone who has left, or who was in the file that this one replaced, no longer applies. */
function amongEntrants(filter: Filter, { standings }: TournamentSummary): Filter {
  const isHere = (name?: string): boolean => !name || standings.some(({ entrant }) => entrant === name);
  return isHere(filter.entrant) && isHere(filter.opponent) ? filter : { offset: 0 };
}

function useRows(summary: TournamentSummary, filter: Filter): readonly GameRow[] {
  const [rows, setRows] = useState<readonly GameRow[]>([]);
  useEffect(() => {
    const asking = new AbortController();
    // The page already says so when the server is down.
    askServer<GameRow[]>(`tournament/games?${queryOf(filter)}`).then(
      (answer) => asking.signal.aborted || setRows(answer),
      () => {},
    );
    return () => asking.abort();
  }, [summary, filter]);
  return rows;
}

interface RowProps {
  readonly row: GameRow;
  readonly seats: readonly string[];
  scoreOf(score: number): string;
}

function Row({ row, seats, scoreOf }: RowProps): VNode {
  return (
    <tr>
      <td class="number" data-label="Seed no." title={row.seed ?? undefined}>
        {row.round}
      </td>
      {row.seats.map(({ bot, score, status }, seat) => (
        <td key={seat} class="lead" data-label={seats[seat]}>
          {bot} <b>{scoreOf(score)}</b> {status !== 'ok' && <small class="forfeit">{status}</small>}
        </td>
      ))}
      <td data-label="Ending">{row.ending}</td>
      <td class="number" data-label="Turns">
        {formatNumber(row.turns)}
      </td>
      <td class="number action">
        {row.seed !== null && (
          <a href={replayHref(`api/tournament/replays/${row.id}`)} aria-label={`Watch game ${row.id}`}>
            Watch
          </a>
        )}
      </td>
    </tr>
  );
}
