import type { Catalog } from '../../core/catalog.ts';
import type { SeatResult } from '../../referee/results.ts';
import { GameFile, type Head, openToRead, type StoredGame, seatsOf } from '../tournament/game-file.ts';
import type { GameRow } from '../tournament/summary.ts';

export interface Points {
  readonly entrant: string;
  readonly score: number;
  readonly maxScore: number;
}

export interface MarkingHead extends Head {
  /** The one that was drawn for a rubric that has none. */
  readonly secret?: string;
  /** Those of the last run, once that has come to its end. */
  readonly points?: readonly Points[];
}

interface MarkedGame extends GameRow {
  readonly test: string;
  /** Where the submission sat. */
  readonly seat: number;
}

export interface MarkingSummary {
  readonly game: string;
  /** Whether the last run came to its end. */
  readonly isFinished: boolean;
  readonly marks: readonly (Pick<Points, 'entrant'> & {
    readonly score: number | null;
    readonly maxScore: number | null;
    readonly games: number;
    readonly forfeits: number;
    readonly error: string | null;
  })[];
}

/** A row of the table of tests, with its lists read. */
interface StoredTest {
  readonly name: string;
  readonly seeds: readonly string[] | undefined;
  /** By round. */
  readonly places: ReadonlyMap<number, number>;
}

type Row = StoredGame & { readonly test: number; readonly seat: number };

const GAMES = `
  SELECT games.*, test, seat, a.name AS first, b.name AS second, iif(seat = 0, a.name, b.name) AS entrant
  FROM lineups JOIN entrants a ON a.id = lineups.first LEFT JOIN entrants b ON b.id = lineups.second
  JOIN tests ON tests.id = test JOIN games ON lineup = lineups.id
  WHERE lineups.is_current AND (?1 IS NULL OR entrant = ?1) ORDER BY entrant, tests.place, round, seat`;

/** Reads the file of `grade --db`, for its owner. Its secret seeds are never revealed, but by a replay. */
export class MarkingFile extends GameFile<MarkingHead> {
  readonly kind = 'marking';
  readonly isRevealed = false;

  static open(path: string, catalog: Catalog): MarkingFile {
    return openToRead(path, 'marking', (sqlite) => new MarkingFile(sqlite, catalog));
  }

  /** Those that the last run's marks rest on, by entrant, test and seed. */
  games({ entrant }: { readonly entrant?: string } = {}): MarkedGame[] {
    const tests = this.tests();
    return this.sqlite.all<Row>(GAMES, entrant ?? null).flatMap((row) => {
      const { id, round, turns, ending, seat } = row;
      const { name, seeds, places } = tests.get(row.test)!;
      if (!places.has(round)) return [];
      const seed = seeds?.[round] ?? null;
      return {
        id,
        test: name,
        round: places.get(round)! + 1,
        seed,
        turns,
        ending,
        seat,
        seats: seatsOf(row),
      };
    });
  }

  summary(): MarkingSummary {
    const statuses = new Map<string, SeatResult['status'][]>(this.entrants().map(({ name }) => [name, []]));
    for (const { seat, seats } of this.games()) statuses.get(seats[seat]!.bot)?.push(seats[seat]!.status);
    const points = new Map(this.terms.points?.map((one) => [one.entrant, one]));
    const marks = this.entrants().map(({ name, failure }) => ({
      entrant: name,
      score: points.get(name)?.score ?? null,
      maxScore: points.get(name)?.maxScore ?? null,
      games: statuses.get(name)!.length,
      forfeits: statuses.get(name)!.filter((status) => status !== 'ok').length,
      error: failure?.reason ?? null,
    }));
    return { game: this.game.id, isFinished: this.terms.points !== undefined, marks };
  }

  private tests(): Map<number, StoredTest> {
    const rows = this.sqlite.all<
      { id: number; is_open: number } & Record<'name' | 'seeds' | 'rounds', string>
    >('SELECT id, name, is_open, seeds, rounds FROM tests');
    return new Map(
      rows.map(({ id, name, is_open, seeds, rounds }) => {
        const places = new Map((JSON.parse(rounds) as number[]).map((round, place) => [round, place]));
        return [id, { name: JSON.parse(name), seeds: is_open ? JSON.parse(seeds) : undefined, places }];
      }),
    );
  }
}
