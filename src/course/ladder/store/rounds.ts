import type { RunSettings } from '../../../core/settings.ts';
import type { PackedSetup } from '../../../referee/setup.ts';
import type { Sqlite } from '../../tournament/sqlite.ts';
import type { TournamentSummary } from '../../tournament/summary.ts';
import type { Placing, RoundRow } from '../views/types.ts';
import type { HandIn } from './hand-ins.ts';

/** The settings with which a round began. It ends with them too, whatever is edited meanwhile. */
export interface RoundPlan {
  readonly setup: PackedSetup;
  readonly run: RunSettings;
  readonly yardsticks: readonly string[];
  readonly seeds: number;
  readonly swiss?: true;
}

const ROUNDS = `
  SELECT number, is_final AS isFinal, state, asked_at AS askedAt, ended_at AS endedAt, games FROM rounds`;

export class Rounds {
  constructor(private readonly sqlite: Sqlite) {}

  /** The latest first. */
  all(): RoundRow[] {
    return this.select('ORDER BY number DESC');
  }

  find(number: number): RoundRow | undefined {
    return this.select('WHERE number = ?', number)[0];
  }

  /** Those that wait or play, in their order. */
  open(): RoundRow[] {
    return this.select("WHERE state IN ('waiting', 'playing') ORDER BY number");
  }

  lastDone(before = Number.MAX_SAFE_INTEGER): RoundRow | undefined {
    return this.select("WHERE state = 'done' AND number < ? ORDER BY number DESC LIMIT 1", before)[0];
  }

  /** Also one that was stopped. */
  lastFinal(): RoundRow | undefined {
    return this.select('WHERE is_final ORDER BY number DESC LIMIT 1')[0];
  }

  /** Gives its number. */
  ask(isFinal: boolean, at: number): number {
    const sql = "INSERT INTO rounds (is_final, state, asked_at) VALUES (?, 'waiting', ?)";
    return this.sqlite.run(sql, Number(isFinal), at);
  }

  /** Has one that waits take the bots as they stand at this later time. Gives its number. */
  postpone(number: number, at: number): number {
    this.sqlite.run('UPDATE rounds SET asked_at = ? WHERE number = ?', at, number);
    return number;
  }

  /** Call it within a transaction. */
  begin(number: number, plan: RoundPlan, bots: readonly HandIn[]): void {
    const { sqlite } = this;
    sqlite.run(
      "UPDATE rounds SET state = 'playing', plan = ? WHERE number = ?",
      JSON.stringify(plan),
      number,
    );
    for (const { student, id } of bots)
      sqlite.run('INSERT INTO entries (round, student, hand_in) VALUES (?, ?, ?)', number, student, id);
  }

  /** Call it within a transaction. */
  finish(number: number, { cross: _, ...summary }: TournamentSummary): void {
    const { sqlite } = this;
    sqlite.run(
      "UPDATE rounds SET state = 'done', ended_at = ?, games = ?, summary = ? WHERE number = ?",
      ...[Date.now(), summary.games, JSON.stringify(summary), number],
    );
    for (const { entrant, rank } of summary.standings) {
      sqlite.run(
        `UPDATE entries SET rank = ?, field = ?
         WHERE round = ? AND student = (SELECT id FROM students WHERE pseudonym = ?)`,
        ...[rank, summary.standings.length, number, entrant],
      );
    }
  }

  stop(number: number): void {
    this.sqlite.run("UPDATE rounds SET state = 'stopped', ended_at = ? WHERE number = ?", Date.now(), number);
  }

  planOf(number: number): RoundPlan {
    return this.jsonOf('plan', number);
  }

  /** Of a round that is done. */
  summaryOf(number: number): TournamentSummary {
    return this.jsonOf('summary', number);
  }

  /** In the rounds that are done, the earliest first. */
  placingsOf(student: number): Placing[] {
    return this.sqlite
      .all<Placing>(
        `SELECT round, is_final AS isFinal, ended_at AS at, version, rank, field FROM entries
         JOIN rounds ON number = round AND rounds.state = 'done' JOIN hand_ins ON hand_ins.id = hand_in
         WHERE entries.student = ? ORDER BY round`,
        student,
      )
      .map(withBoolean);
  }

  /** By student. */
  ranksIn(round: number): Map<number, number | null> {
    const sql = 'SELECT student, rank FROM entries WHERE round = ?';
    const rows = this.sqlite.all<{ student: number; rank: number | null }>(sql, round);
    return new Map(rows.map(({ student, rank }) => [student, rank]));
  }

  private select(clauses: string, ...values: number[]): RoundRow[] {
    return this.sqlite.all<RoundRow>(`${ROUNDS} ${clauses}`, ...values).map(withBoolean);
  }

  private jsonOf<Value>(column: 'plan' | 'summary', number: number): Value {
    const [row] = this.sqlite.all<{ json: string }>(
      `SELECT ${column} AS json FROM rounds WHERE number = ?`,
      number,
    );
    return JSON.parse(row!.json);
  }
}

/** SQLite has only numbers. */
function withBoolean<Row extends { readonly isFinal: boolean }>(row: Row): Row {
  return { ...row, isFinal: Boolean(row.isFinal) };
}
