import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../core/errors.ts';
import { capitalized, formatNumber, plural } from '../../core/text.ts';
import { playedText } from '../../course/tournament/standings-table.ts';
import { type GameInPlay, NO_TOURNAMENT, type TournamentSummary } from '../../server/messages.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Alert, Waiting } from '../shell/controls.tsx';
import { useTitle } from '../shell/hooks.ts';
import { href, type PageProps, rewriteAddress } from '../shell/router.ts';
import { askServer, serverOffers } from '../shell/server.ts';
import { type Filter, filterOf, GameList, queryOf } from './game-list.tsx';
import { NowPlaying } from './now-playing.tsx';
import { CrossTable, Standings } from './standings.tsx';
import './tournament.css';

const POLL_MS = 1500;

/** `#/tournament` is the file given to `karst serve --db`. */
export default function TournamentPage({ query }: PageProps): VNode {
  useTitle('Tournament');
  const { summary, playing, trouble } = useSummary();
  const [filter, setFilter] = useState(() => filterOf(query));
  const list = useRef<HTMLDivElement>(null);
  if (!serverOffers('tournament')) throw new InputError('To show a tournament, run karst serve --db FILE.');
  if (trouble === NO_TOURNAMENT)
    return <Waiting>The tournament's file is not there yet, or cannot be read. Waiting for it…</Waiting>;
  if (!summary) return <Waiting>{trouble ?? 'Counting the points…'}</Waiting>;

  const game = CATALOG.findRules(summary);
  const changeFilter = (next: Filter): void => {
    setFilter(next);
    rewriteAddress(href(['tournament'], queryOf(next)));
  };
  const showGames = (entrant: string, opponent?: string): void => {
    changeFilter({ entrant, opponent, offset: 0 });
    list.current?.focus();
    list.current?.scrollIntoView();
  };
  return (
    <div class="page stack tournament">
      <h1>{game.title} tournament</h1>
      <Progress summary={summary} />
      {trouble && <Alert>{capitalized(trouble)} These are the last figures that it gave.</Alert>}
      {summary.stage === 'playing' && <NowPlaying games={playing} />}
      {summary.standings.length > 0 && <Standings game={game} summary={summary} onPick={showGames} />}
      {summary.failed.map(({ entrant, reason }) => (
        <Alert key={entrant}>
          <b>{entrant}</b> is not playing: {reason}
        </Alert>
      ))}
      {summary.cross && summary.planned > 0 && <CrossTable summary={summary} onPick={showGames} />}
      <div ref={list} tabIndex={-1} class="game-list">
        <GameList
          // The rows of a tournament that this one has replaced must not linger.
          key={`${summary.game} ${summary.hash}`}
          game={game}
          summary={summary}
          filter={filter}
          onFilter={changeFilter}
        />
      </div>
      <Seeds summary={summary} />
    </div>
  );
}

/** Polls for as long as the page is open, since a late submission can start a finished tournament again. */
function useSummary(): { summary?: TournamentSummary; playing: readonly GameInPlay[]; trouble?: string } {
  const [summary, setSummary] = useState<TournamentSummary>();
  const [playing, setPlaying] = useState<readonly GameInPlay[]>([]);
  const [trouble, setTrouble] = useState<string>();
  useEffect(() => {
    if (!serverOffers('tournament')) return;
    let isWanted = true;
    async function poll(): Promise<void> {
      if (!isWanted) return;
      try {
        const next = await askServer<TournamentSummary>('tournament');
        setSummary((last) => (JSON.stringify(last) === JSON.stringify(next) ? last : next));
        setPlaying(next.stage === 'playing' ? await askServer<GameInPlay[]>('tournament/playing') : []);
        setTrouble(undefined);
      } catch (error) {
        // The file may be gone for good, and its figures with it.
        if (messageOf(error) === NO_TOURNAMENT) setSummary(undefined);
        setTrouble(messageOf(error));
      }
      setTimeout(poll, POLL_MS);
    }
    void poll();
    return () => {
      isWanted = false;
    };
  }, []);
  return { summary, playing, trouble };
}

function Progress({ summary }: { readonly summary: TournamentSummary }): VNode {
  const { stage, games, planned, standings, seedCount } = summary;
  const state = {
    building: capitalized(playedText(summary)),
    playing: `${formatNumber(games)} of ${plural(planned, 'game')} played`,
    final: `Final, after ${plural(games, 'game')}`,
    empty: capitalized(playedText(summary)),
  }[stage];
  return (
    <div class="progress">
      <p>
        <b>{state}</b>
        <span class="dim">
          {standings.length > 0 && ` · ${plural(standings.length, 'entrant')}`} · {plural(seedCount, 'seed')}
        </span>
      </p>
      {stage === 'playing' && <progress aria-label="Games played" value={games} max={planned} />}
    </div>
  );
}

function Seeds({ summary: { hash, salt, seeds } }: { readonly summary: TournamentSummary }): VNode {
  return (
    <section class="card stack">
      <h2>Seeds</h2>
      <p class="dim">
        The seeds were fixed before the first game{seeds ? '' : ', and are revealed after the last'}. This is
        the SHA-256 of the salt and then the seeds, a line each:
      </p>
      <code>{hash}</code>
      {seeds && (
        <details>
          <summary>The salt and {plural(seeds.length, 'seed')}</summary>
          <pre>{[salt, ...seeds].join('\n')}</pre>
        </details>
      )}
    </section>
  );
}
