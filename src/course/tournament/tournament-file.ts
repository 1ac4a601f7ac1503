import { existsSync, statSync } from 'node:fs';
import type { Catalog } from '../../core/catalog.ts';
import type { Game } from '../../core/game.ts';
import { VERSION } from '../../core/version.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { GameFile, openToRead, readHead, type StoredGame, seatsOf } from './game-file.ts';
import { gamesWithFate } from './games-by-fate.ts';
import { type Entry, lateEntrants } from './late-entrants.ts';
import { hasSchema } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import { Ranking } from './standings.ts';
import type { GameFilter, GameRow, Stage, TournamentSummary } from './summary.ts';
import { swissGames } from './swiss-schedule.ts';
import { hashOfSecrets, type Notes, repeatedRounds, type Terms } from './terms.ts';
import { inferEntrantsAtReveal } from './unrecorded-reveal.ts';

type Progress = Pick<TournamentSummary, 'games' | 'planned'>;

const PAIRINGS = `
  SELECT lineups.id, a.name AS first, b.name AS second FROM lineups
  JOIN entrants a ON a.id = first LEFT JOIN entrants b ON b.id = second WHERE lineups.is_current`;
const COUNTED_GAMES = `SELECT games.*, first, second FROM (${PAIRINGS}) pairings JOIN games ON lineup = pairings.id`;

/** Reads a tournament file, secrets and all: for its owner. Others get a PublicTournament. */
export class TournamentFile extends GameFile<Terms> {
  readonly kind = 'tournament';

  static open(path: string, catalog: Catalog): TournamentFile {
    return openToRead(path, 'tournament', (sqlite) => new TournamentFile(sqlite, catalog));
  }

  get isRevealed(): boolean {
    return this.sqlite.all('SELECT 1 FROM tournament WHERE is_revealed').length > 0;
  }

  notes(): Notes {
    const [row] = this.sqlite.all<{ notes: string | null }>(
      "SELECT json_extract(terms, '$.notes') AS notes FROM tournament",
    );
    return JSON.parse(row?.notes ?? '{}');
  }

  /** The names of those of `entrants` that changed or came after the reveal. */
  lateAmong(entrants: readonly Entry[]): Set<string> {
    if (!this.isRevealed) return new Set();
    const atReveal = this.sqlite.all<Entry>(
      'SELECT name, hash FROM entrants WHERE id IN (SELECT value FROM json_each(?))',
      JSON.stringify(this.entrantsAtReveal()),
    );
    return lateEntrants(atReveal, entrants);
  }

  summary(): TournamentSummary {
    return this.sqlite.transaction(() => {
      const { terms, isRevealed } = this;
      const { setup, timeLimitMs, memoryLimitMb, sandbox, opponents, swiss } = terms;
      const entrants = this.entrants();
      const playing = entrants.flatMap(({ name, hash, failure }) =>
        failure ? [] : { name, builtIn: hash === BUILT_IN_HASH },
      );
      const ranking = new Ranking(
        this.game,
        playing,
        unpackSetup(setup, this.catalog),
        repeatedRounds(terms),
      );
      // By name and not as they were played, so that even the last digit of a sum is always the same.
      const order = 'min(first, ifnull(second, first)), max(first, second), round, first';
      this.sqlite.each<StoredGame>(`${COUNTED_GAMES} ORDER BY ${order}`, (row) =>
        ranking.add(this.rowOf(row, false)),
      );
      const { standings, cross } = ranking.close(opponents !== null || swiss === true);
      const late = this.lateAmong(entrants);
      const progress = this.progress();
      return {
        karst: VERSION,
        playedBy: [...new Set(this.versions.map(({ karst }) => karst))],
        game: setup.game,
        rulesVersion: setup.rulesVersion,
        options: setup.options,
        ...{ timeLimitMs, memoryLimitMb, sandbox, opponents },
        ...(swiss && { swiss }),
        ...progress,
        stage: this.stageOf(entrants, progress),
        seedCount: terms.seeds.length,
        hash: hashOfSecrets(terms),
        salt: isRevealed ? terms.salt : null,
        seeds: isRevealed ? terms.seeds : null,
        standings: standings.map((row) => ({ ...row, changedAfterReveal: late.has(row.entrant) })),
        ...(cross && { cross }),
        failed: entrants.flatMap(({ name, failure }) => (failure ? { entrant: name, ...failure } : [])),
      };
    });
  }

  progress(): Progress {
    const { swiss, seeds } = this.terms;
    const count = (query: string): number =>
      this.sqlite.all<{ count: number }>(`SELECT count(*) AS count FROM (${query})`)[0]!.count;
    return {
      games: count(COUNTED_GAMES),
      planned: swiss ? swissGames(this.sqlite, seeds.length) : count(PAIRINGS) * seeds.length,
    };
  }

  /** The games that count, by their seats' names and then by seed. */
  games({ entrant, opponent, fate, offset = 0, limit = -1 }: GameFilter = {}): GameRow[] {
    if (fate) {
      const rows = gamesWithFate(this.game, this.games({ entrant, opponent }), fate, entrant);
      return rows.slice(offset, limit < 0 ? undefined : offset + limit);
    }
    const { isRevealed } = this;
    const involves = (name: string): string => `(${name} IS NULL OR ${name} IN (first, second))`;
    return this.sqlite
      .all<StoredGame>(
        `${COUNTED_GAMES} WHERE ${involves('?1')} AND ${involves('?2')}
         ORDER BY first, second, round LIMIT ?3 OFFSET ?4`,
        entrant ?? null,
        opponent ?? null,
        limit,
        offset,
      )
      .map((row) => this.rowOf(row, isRevealed));
  }

  protected pairings(): Pick<StoredGame, 'id' | 'first' | 'second'>[] {
    return this.sqlite.all(`${PAIRINGS} ORDER BY lineups.id`);
  }

  /** Only for a file whose seeds are revealed. */
  protected entrantsAtReveal(): readonly number[] {
    return this.notes().entrantsAtReveal ?? inferEntrantsAtReveal(this.sqlite, this.terms);
  }

  private stageOf(entrants: readonly Entry[], { games, planned }: Progress): Stage {
    if (entrants.length === 0 || this.notes().isBuilding) return 'building';
    if (planned === 0) return 'empty';
    return games === planned && this.isRevealed ? 'final' : 'playing';
  }

  private rowOf(row: StoredGame, withSeed: boolean): GameRow {
    const seed = withSeed ? this.terms.seeds[row.round]! : null;
    return {
      id: row.id,
      round: row.round + 1,
      seed,
      turns: row.turns,
      ending: row.ending,
      seats: seatsOf(row),
    };
  }
}

export function tournamentIdIn(path: string): string | undefined {
  const sqlite = new Sqlite(path, 'ro');
  try {
    return sqlite.all<{ id: string }>('SELECT id FROM tournament')[0]?.id;
  } finally {
    sqlite.close();
  }
}

/** The rules version under which the file at `path` has a tournament of this game, if it has one. */
export function rulesVersionIn(path: string | undefined, game: Game): number | undefined {
  if (path === undefined || !existsSync(path) || !statSync(path).isFile()) return undefined;
  const sqlite = new Sqlite(path, 'ro');
  try {
    const setup = hasSchema(sqlite) ? readHead(sqlite).terms.setup : undefined;
    return setup?.game === game.id ? setup.rulesVersion : undefined;
  } finally {
    sqlite.close();
  }
}
