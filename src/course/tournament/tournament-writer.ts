import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Played } from '../../arena/executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { VERSION } from '../../core/version.ts';
import { printReplay } from '../../referee/replay.ts';
import { makeFolder } from '../../system/files.ts';
import type { Entrant } from './entrants.ts';
import { type Entry, entriesNotIn } from './late-entrants.ts';
import { createForOwner, lockTournament } from './lock.ts';
import { checkStoredGames } from './own-game-changes.ts';
import { balancedPairs, type Pair, roundRobin } from './pairings.ts';
import { createSchema, hasSchema } from './schema.ts';
import { Sqlite } from './sqlite.ts';
import { type AskedTerms, checkSize, differences, type Notes, settleTerms, type Version } from './terms.ts';
import { readHead, TournamentFile } from './tournament-file.ts';

/** A game of the schedule. */
export interface Fixture {
  readonly lineup: number;
  readonly round: number;
  /** By seat. */
  readonly names: readonly string[];
}

/** The coordinator's hold on a tournament file. Every write is whole or not at all. */
export class TournamentWriter extends TournamentFile {
  private constructor(
    sqlite: Sqlite,
    game: Game,
    private readonly unlock: () => void,
  ) {
    super(sqlite, new Catalog([game]));
  }

  /** Starts a tournament in the file, or resumes the one that it holds if the terms are the same. */
  static hold(
    path: string,
    game: Game,
    asked: AskedTerms,
    entrantHashes: readonly string[],
  ): TournamentWriter {
    checkSize(game, asked, entrantHashes.length);
    makeFolder(dirname(path));
    createForOwner(path);
    const unlock = lockTournament(path);
    try {
      const sqlite = new Sqlite(path, 'rw');
      const isNew = !hasSchema(sqlite);
      const found = isNew ? [] : differences(game, readHead(sqlite).terms, asked);
      if (found.length > 0) throw fileError(path, `its tournament has other settings: ${found.join('; ')}`);
      // With a write-ahead log, readers and the writer never wait for each other.
      sqlite.exec('PRAGMA journal_mode = WAL');
      if (isNew)
        createSchema(sqlite, { ...settleTerms(asked, entrantHashes), versions: [versionOf(game, 1)] });
      // From here on a power cut may cost the last few games, which are then played again.
      sqlite.exec('PRAGMA wal_checkpoint(PASSIVE); PRAGMA synchronous = NORMAL');
      return new TournamentWriter(sqlite, game, unlock);
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /**
   * Records that another Karst, or a game of one's own with other files, plays from here on, and gives a line
   * that says so. Throws an InputError if the stored games no longer come out as they did.
   */
  noteVersion(): string | undefined {
    const { sqlite, game, versions } = this;
    const before = versions.at(-1)!;
    const next = sqlite.all<{ next: number }>('SELECT ifnull(max(id), 0) + 1 AS next FROM games')[0]!.next;
    const now = versionOf(game, next);
    if (now.karst === before.karst && now.gameHash === before.gameHash) return undefined;
    if (now.gameHash !== before.gameHash) checkStoredGames(this, sqlite.path);
    this.versions = [...versions.filter(({ firstGame }) => firstGame < next), now];
    this.amendTerms({ versions: this.versions });
    const earlier = `Karst ${before.karst}, whose built-in bots may play otherwise`;
    if (next === 1) return undefined;
    return `The games so far were played with ${now.karst === before.karst ? `other files of ${game.id}` : earlier}.`;
  }

  /** Before their builds: if these are not the file's entrants, its standings are no longer final. */
  expect(entrants: readonly Entry[]): void {
    const before = this.entrants();
    const differ = before.length !== entrants.length || entriesNotIn(before, entrants).length > 0;
    if (differ !== (this.notes().isBuilding ?? false)) this.amendTerms({ notes: { isBuilding: differ } });
  }

  /** Makes these the entrants, and schedules their games. Those of unchanged entrants still count. */
  enter(entrants: readonly Entrant[], lastArguments?: readonly string[]): void {
    const { sqlite } = this;
    const lineups = this.lineupsOf(entrants.filter(({ failure }) => !failure).map(({ name }) => name));
    sqlite.transaction(() => {
      // What a file of the first release shows of its reveal is noted before more runs blur it.
      const afterReveal = this.isRevealed && { entrantsAtReveal: this.entrantsAtReveal(), lastArguments };
      this.amendTerms({ notes: { isBuilding: false, ...afterReveal } });
      sqlite.exec('UPDATE entrants SET is_current = 0; UPDATE lineups SET is_current = 0');
      for (const { name, hash, failure } of entrants) {
        sqlite.run(
          `INSERT INTO entrants (name, hash, failure, is_current) VALUES (?, ?, ?, 1)
           ON CONFLICT DO UPDATE SET failure = excluded.failure, is_current = 1`,
          name,
          hash,
          failure ? JSON.stringify(failure) : null,
        );
      }
      const idOf = (name: string): string => `(SELECT id FROM entrants WHERE name = ${name} AND is_current)`;
      for (const [first, second = null] of lineups) {
        sqlite.run(
          `INSERT INTO lineups (first, second, is_current) VALUES (${idOf('?')}, ${idOf('?')}, 1)
           ON CONFLICT DO UPDATE SET is_current = 1`,
          first!,
          second,
        );
      }
    });
  }

  /** Seed by seed, so that standings along the way are fair and the time left is well judged. */
  *unplayed(): Generator<Fixture> {
    const lineups = this.pairings().map(({ id, first, second }) => ({
      lineup: id,
      names: [first, second ?? []].flat(),
    }));
    const rounds = this.terms.seeds.length;
    const places = new Map(lineups.map(({ lineup }, place) => [lineup, place]));
    const isPlayed = new Uint8Array(lineups.length * rounds);
    this.sqlite.each<Fixture>('SELECT lineup, round FROM games', ({ lineup, round }) => {
      const place = places.get(lineup);
      if (place !== undefined) isPlayed[place * rounds + round] = 1;
    });
    for (let round = 0; round < rounds; round++) {
      for (const [place, lineup] of lineups.entries()) {
        if (!isPlayed[place * rounds + round]) yield { ...lineup, round };
      }
    }
  }

  record({ lineup, round }: Fixture, played: Played): void {
    const result = played.result!;
    const [first, second] = result.seats;
    this.sqlite.transaction(() => {
      const game = this.sqlite.run(
        'INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
        ...[lineup, round, result.turns, result.ending],
        ...[first!.score, first!.status, second?.score ?? null, second?.status ?? null],
      );
      this.sqlite.run(
        'INSERT INTO records VALUES (?, ?, ?, ?)',
        ...[game, JSON.stringify(result), gzipSync(printReplay(played.replay!)), 0],
      );
    });
  }

  /** Only the first time counts: from then on the seeds are known. */
  reveal(): void {
    const { sqlite } = this;
    if (this.isRevealed) return;
    sqlite.transaction(() => {
      const current = sqlite.all<{ id: number }>('SELECT id FROM entrants WHERE is_current');
      this.amendTerms({ notes: { entrantsAtReveal: current.map(({ id }) => id) } });
      sqlite.exec('UPDATE tournament SET is_revealed = 1');
    });
  }

  /** Moves the log into the file, so that a copy of that alone is whole and opens on a read-only disk. */
  override close(): void {
    try {
      this.sqlite.exec(
        'PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE',
      );
    } catch {
      // A reader is attached or the disk is full. The log then stays beside the file, with nothing lost.
    }
    super.close();
    this.unlock();
  }

  /** Keys that are not given stay as they are, also within `notes`. */
  private amendTerms(change: { readonly versions?: readonly Version[]; readonly notes?: Notes }): void {
    this.sqlite.run('UPDATE tournament SET terms = json_patch(terms, ?)', JSON.stringify(change));
  }

  private lineupsOf(names: readonly string[]): (readonly string[])[] {
    const { opponents, salt } = this.terms;
    if (this.game.seats.length === 1) return names.map((name) => [name]);
    const earlier = this.pairings().map(({ first, second }): Pair => [first, second!]);
    const pairs = opponents === null ? roundRobin(names) : balancedPairs(names, opponents, salt, earlier);
    return pairs.flatMap((pair) => [pair, pair.toReversed()]);
  }
}

function versionOf(game: Game, firstGame: number): Version {
  return { karst: VERSION, gameHash: game.source?.hash, firstGame };
}
