import { existsSync, statSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { decodeText } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import { BUILT_IN_HASH } from '../../programs/stored-bot.ts';
import type { GameResult, SeatResult } from '../../referee/results.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { onFile } from '../../system/file-errors.ts';
import type { Entrant } from './entrants.ts';
import { type Entry, lateEntrants } from './late-entrants.ts';
import { hasSchema } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import { Ranking } from './standings.ts';
import type { GameFilter, GameRow, Stage, TournamentSummary } from './summary.ts';
import { hashOfSecrets, type Notes, type Terms, type Version } from './terms.ts';
import { inferEntrantsAtReveal } from './unrecorded-reveal.ts';

interface StoredGame {
  readonly id: number;
  readonly round: number;
  readonly turns: number;
  readonly ending: string;
  readonly first: string;
  readonly first_score: number;
  readonly first_status: SeatResult['status'];
  readonly second: string | null;
  readonly second_score: number;
  readonly second_status: SeatResult['status'];
}

type Progress = Pick<TournamentSummary, 'games' | 'planned'>;

const PAIRINGS = `
  SELECT lineups.id, a.name AS first, b.name AS second FROM lineups
  JOIN entrants a ON a.id = first LEFT JOIN entrants b ON b.id = second WHERE lineups.is_current`;
const COUNTED_GAMES = `SELECT games.*, first, second FROM (${PAIRINGS}) pairings JOIN games ON lineup = pairings.id`;

/** Reads a tournament file, secrets and all: for its owner. Others get a PublicTournament. */
export class TournamentFile {
  readonly id: string;
  readonly terms: Terms;
  /** Under the tournament's rules version. */
  readonly game: Game;
  /** As they were when the file was opened or last written. */
  protected versions: readonly Version[];

  static open(path: string, catalog: Catalog): TournamentFile {
    if (onFile(path, () => statSync(path)).isDirectory())
      throw fileError(path, 'this is a folder, not a file');
    const sqlite = new Sqlite(path, 'ro');
    try {
      if (!hasSchema(sqlite)) throw fileError(path, 'the file holds no tournament yet');
      return new TournamentFile(sqlite, catalog);
    } catch (error) {
      sqlite.close();
      throw error;
    }
  }

  constructor(
    protected readonly sqlite: Sqlite,
    private readonly catalog: Catalog,
  ) {
    // A large sort then spills to disk, where libsql would keep it in memory.
    sqlite.exec('PRAGMA temp_store = FILE');
    ({ id: this.id, terms: this.terms } = readHead(sqlite));
    this.game = catalog.findRules(this.terms.setup);
    this.versions = this.terms.versions ?? [{ karst: '0.1.0', firstGame: 1 }];
  }

  get isRevealed(): boolean {
    return this.sqlite.all('SELECT 1 FROM tournament WHERE is_revealed').length > 0;
  }

  get path(): string {
    return this.sqlite.path;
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
      const { setup, timeLimitMs, memoryLimitMb, sandbox, opponents } = terms;
      const entrants = this.entrants();
      const playing = entrants.flatMap(({ name, hash, failure }) =>
        failure ? [] : { name, builtIn: hash === BUILT_IN_HASH },
      );
      const ranking = new Ranking(this.game, playing, unpackSetup(setup, this.catalog));
      // By name and not as they were played, so that even the last digit of a sum is always the same.
      const order = 'min(first, ifnull(second, first)), max(first, second), round, first';
      this.sqlite.each<StoredGame>(`${COUNTED_GAMES} ORDER BY ${order}`, (row) =>
        ranking.add(this.rowOf(row, false)),
      );
      const { standings, cross } = ranking.close(opponents !== null);
      const late = this.lateAmong(entrants);
      const progress = this.progress();
      return {
        karst: VERSION,
        playedBy: [...new Set(this.versions.map(({ karst }) => karst))],
        game: setup.game,
        rulesVersion: setup.rulesVersion,
        options: setup.options,
        ...{ timeLimitMs, memoryLimitMb, sandbox, opponents },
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

  /** As they were last entered, by name. */
  entrants(): Pick<Entrant, 'name' | 'hash' | 'failure'>[] {
    return this.sqlite
      .all<{ name: string; hash: string; failure: string | null }>(
        'SELECT name, hash, failure FROM entrants WHERE is_current ORDER BY name',
      )
      .map(({ name, hash, failure }) => ({ name, hash, failure: failure ? JSON.parse(failure) : undefined }));
  }

  progress(): Progress {
    const count = (query: string): number =>
      this.sqlite.all<{ count: number }>(`SELECT count(*) AS count FROM (${query})`)[0]!.count;
    return { games: count(COUNTED_GAMES), planned: count(PAIRINGS) * this.terms.seeds.length };
  }

  /** The games that count, by their seats' names and then by seed. */
  games({ entrant, opponent, offset = 0, limit = -1 }: GameFilter = {}): GameRow[] {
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

  /** The text of the replay file, also for a game of a submission that has since changed. */
  replay(id: number): string | undefined {
    const [row] = this.sqlite.all<{ replay: ArrayBuffer }>('SELECT replay FROM records WHERE game = ?', id);
    return row && decodeText(gunzipSync(row.replay));
  }

  result(id: number): (GameResult & { readonly retried: boolean; readonly karst: string }) | undefined {
    const [row] = this.sqlite.all<{ result: string; was_retried: number }>(
      'SELECT result, was_retried FROM records WHERE game = ?',
      id,
    );
    const karst = this.versions.findLast(({ firstGame }) => firstGame <= id)?.karst;
    return row && { ...JSON.parse(row.result), retried: row.was_retried === 1, karst };
  }

  close(): void {
    this.sqlite.close();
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
    const seats = [{ bot: row.first, status: row.first_status, score: row.first_score }];
    if (row.second !== null)
      seats.push({ bot: row.second, status: row.second_status, score: row.second_score });
    const seed = withSeed ? this.terms.seeds[row.round]! : null;
    return { id: row.id, round: row.round + 1, seed, turns: row.turns, ending: row.ending, seats };
  }
}

export function readHead(sqlite: Sqlite): { id: string; terms: Terms } {
  const [row] = sqlite.all<{ id: string; terms: string }>('SELECT id, terms FROM tournament');
  if (!row) throw fileError(sqlite.path, 'the file is damaged');
  return { id: row.id, terms: JSON.parse(row.terms) };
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
