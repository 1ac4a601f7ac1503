import type { Played } from '../../arena/executor.ts';
import { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Entrant } from './entrants.ts';
import { FileHold, versionOf } from './file-hold.ts';
import { type Entry, entriesNotIn } from './late-entrants.ts';
import { NowPlaying } from './now-playing.ts';
import { checkStoredGames } from './own-game-changes.ts';
import { balancedPairs, type Pair, roundRobin } from './pairings.ts';
import { keepSwissLineups, swissRounds } from './swiss-schedule.ts';
import {
  type AskedTerms,
  checkSize,
  differences,
  type Notes,
  settleTerms,
  type Terms,
  type Version,
} from './terms.ts';
import { TournamentFile } from './tournament-file.ts';

/** A game of the schedule. */
export interface Fixture {
  readonly lineup: number;
  readonly round: number;
  /** By seat. */
  readonly names: readonly string[];
}

/** The coordinator's hold on a tournament file. */
export class TournamentWriter extends TournamentFile {
  readonly nowPlaying = new NowPlaying(this.path, this.id);

  private constructor(
    private readonly held: FileHold<Terms>,
    game: Game,
  ) {
    super(held.sqlite, new Catalog([game]));
  }

  /** Starts a tournament in the file, or resumes the one that it holds if the terms are the same. */
  static hold(
    path: string,
    game: Game,
    asked: AskedTerms,
    entrantHashes: readonly string[],
  ): TournamentWriter {
    checkSize(game, asked, entrantHashes.length);
    const newTerms = (): Terms => ({ ...settleTerms(asked, entrantHashes), versions: [versionOf(game, 1)] });
    const check = (terms: Terms): void => {
      const found = differences(game, terms, asked);
      if (found.length > 0) throw fileError(path, `its tournament has other settings: ${found.join('; ')}`);
    };
    return new TournamentWriter(new FileHold(path, 'tournament', newTerms, check), game);
  }

  /**
   * Records that another Karst, or a game of one's own with other files, plays from here on, and gives a line
   * that says so. Throws an InputError if the stored games no longer come out as they did.
   */
  noteVersion(): string | undefined {
    const { sqlite, game } = this;
    const versions = this.held.versionsWith(game, this.versions);
    if (versions === this.versions) return undefined;
    const [before, now] = [this.versions.at(-1)!, versions.at(-1)!];
    if (now.gameHash !== before.gameHash) checkStoredGames(this, sqlite.path);
    this.versions = versions;
    this.amendTerms({ versions });
    const earlier = `Karst ${before.karst}, whose built-in bots may play otherwise`;
    if (now.firstGame === 1) return undefined;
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
      this.held.setEntrants(entrants);
      if (this.terms.swiss) keepSwissLineups(sqlite);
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

  /** Each round is paired when it is asked for, by which time all but the last one before it must be played. */
  swissRounds(): Iterable<Fixture[]> {
    return swissRounds(this.sqlite, this.game, this.terms);
  }

  record(fixture: Fixture, played: Played): void {
    this.held.record(fixture, played);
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

  override close(): void {
    this.nowPlaying.stop();
    this.held.close();
  }

  private amendTerms(change: { readonly versions?: readonly Version[]; readonly notes?: Notes }): void {
    this.held.amendHead(change);
  }

  private lineupsOf(names: readonly string[]): (readonly string[])[] {
    const { opponents, swiss, salt } = this.terms;
    if (swiss) return [];
    if (this.game.seats.length === 1) return names.map((name) => [name]);
    const earlier = this.pairings().map(({ first, second }): Pair => [first, second!]);
    const pairs = opponents === null ? roundRobin(names) : balancedPairs(names, opponents, salt, earlier);
    return pairs.flatMap((pair) => [pair, pair.toReversed()]);
  }
}
