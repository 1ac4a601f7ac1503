import type { Sqlite, SqlValue } from '../../tournament/sqlite.ts';
import type { CheckReport, HandInState, TestResult } from '../views/types.ts';

export interface HandIn {
  readonly id: number;
  readonly student: number;
  readonly version: number;
  readonly at: number;
  readonly name: string;
  readonly bytes: number;
  readonly upload: string;
  readonly state: HandInState;
  readonly tries: number;
  readonly bot: string | null;
  readonly entry: string;
  readonly testsKey: string | null;
  readonly summary: string;
}

/** Up to when hand-ins and choices count: `time`, or a student's own deadline if that is earlier. */
export interface Cutoff {
  readonly time: number;
  readonly deadline: number | undefined;
}

export const UNCHECKED: readonly HandInState[] = ['waiting', 'checking', 'held'];
const IS_UNCHECKED = `state IN ('${UNCHECKED.join("', '")}')`;

const HAND_INS = `
  SELECT id, student, version, at, name, bytes, upload, state, tries, bot, entry, tests_key AS testsKey, summary
  FROM hand_ins`;

export class HandIns {
  constructor(private readonly sqlite: Sqlite) {}

  /** The latest first. */
  of(student: number): HandIn[] {
    return this.where('student = ? ORDER BY version DESC', student);
  }

  find(student: number, version: number): HandIn | undefined {
    return this.where('student = ? AND version = ?', student, version)[0];
  }

  byRequest(student: number, request: string): HandIn | undefined {
    return this.where('student = ? AND request = ?', student, request)[0];
  }

  since(student: number, time: number): HandIn[] {
    return this.where('student = ? AND at >= ?', student, time);
  }

  latestOfEach(): HandIn[] {
    return this.where('(student, version) IN (SELECT student, max(version) FROM hand_ins GROUP BY student)');
  }

  inRound(round: number): HandIn[] {
    return this.where('id IN (SELECT hand_in FROM entries WHERE round = ?)', round);
  }

  /** The oldest first. */
  unchecked(): HandIn[] {
    return this.where(`${IS_UNCHECKED} ORDER BY id`);
  }

  /** Those that a checker should take, the oldest first. One that is being checked may have lost its checker. */
  due(now: number): HandIn[] {
    return this.where(`${IS_UNCHECKED} AND (state != 'held' OR retry_at <= ?) ORDER BY id`, now);
  }

  /**
   * The one that counts, for each student who is not dropped and has one. With `alsoStates`, it is the one that
   * would count if those in these states were accepted.
   */
  counting({ time, deadline }: Cutoff, alsoStates: readonly HandInState[] = [], student?: number): HandIn[] {
    return this.where(
      `id IN (
         SELECT (
           SELECT hand_in FROM choices JOIN hand_ins chosen ON chosen.id = hand_in
           WHERE choices.student = students.id AND chosen.state IN (SELECT value FROM json_each(?3))
             AND choices.at <= min(?1, ifnull(max(?2, ifnull(extension, 0)), ?1))
           ORDER BY choices.id DESC LIMIT 1)
         FROM students WHERE iif(?4 IS NULL, NOT is_dropped, students.id = ?4))
       ORDER BY student`,
      ...[time, deadline ?? null, JSON.stringify(['accepted', ...alsoStates]), student ?? null],
    );
  }

  /** Those in these states that would count if they were accepted. */
  undecided(cutoff: Cutoff, states = UNCHECKED): HandIn[] {
    return this.counting(cutoff, states).filter(({ state }) => state !== 'accepted');
  }

  /** Whether a round began with just these. */
  areInRound(round: number, bots: readonly HandIn[]): boolean {
    const idsOf = (list: readonly HandIn[]): string => String(list.map(({ id }) => id).sort());
    return idsOf(this.inRound(round)) === idsOf(bots);
  }

  /** Call it within a transaction. */
  add(handIn: Pick<HandIn, 'student' | 'at' | 'name' | 'bytes' | 'upload'>, request: string | null): HandIn {
    const { student, at, name, bytes, upload } = handIn;
    const id = this.sqlite.run(
      `INSERT INTO hand_ins (student, version, at, request, name, bytes, upload, state)
       SELECT ?1, ifnull(max(version), 0) + 1, ?2, ?3, ?4, ?5, ?6, 'waiting' FROM hand_ins WHERE student = ?1`,
      ...[student, at, request, name, bytes, upload],
    );
    this.choose({ id, student }, at);
    return this.where('id = ?', id)[0]!;
  }

  choose({ id, student }: Pick<HandIn, 'id' | 'student'>, at: number): void {
    this.sqlite.run('INSERT INTO choices VALUES (NULL, ?, ?, ?)', student, id, at);
  }

  /** One that is settled stays as it is. */
  setState(id: number, state: HandInState, summary = '', report?: CheckReport): void {
    this.sqlite.run(
      `UPDATE hand_ins SET state = ?, summary = ?, report = ? WHERE id = ? AND state NOT IN ('accepted', 'rejected')`,
      ...[state, JSON.stringify(summary), report ? JSON.stringify(report) : null, id],
    );
  }

  /** For a fault of the machine, which is never held against the bot. */
  hold(id: number, fault: string, retryAt: number): void {
    this.sqlite.transaction(() => {
      this.setState(id, 'held', fault);
      this.sqlite.run('UPDATE hand_ins SET tries = tries + 1, retry_at = ? WHERE id = ?', retryAt, id);
    }, 'IMMEDIATE');
  }

  /** Makes all that are held due at once. */
  release(): void {
    this.sqlite.exec("UPDATE hand_ins SET retry_at = 0 WHERE state = 'held'");
  }

  setBot(id: number, hash: string, entry: string): void {
    this.sqlite.run('UPDATE hand_ins SET bot = ?, entry = ? WHERE id = ?', hash, entry, id);
  }

  setTests(id: number, key: string, tests: readonly TestResult[]): void {
    this.sqlite.run(
      'UPDATE hand_ins SET tests_key = ?, tests = ? WHERE id = ?',
      key,
      JSON.stringify(tests),
      id,
    );
  }

  details(id: number): { report: CheckReport | null; tests: TestResult[] | null } {
    const [row] = this.sqlite.all<Record<'report' | 'tests', string | null>>(
      'SELECT report, tests FROM hand_ins WHERE id = ?',
      id,
    );
    return { report: JSON.parse(row!.report ?? 'null'), tests: JSON.parse(row!.tests ?? 'null') };
  }

  private where(condition: string, ...values: SqlValue[]): HandIn[] {
    const rows = this.sqlite.all<HandIn>(`${HAND_INS} WHERE ${condition}`, ...values);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) }));
  }
}
