// What background work leaves for the teacher: the marks, what looks copied, and how far it is.

import type { Findings } from '../../similar/findings.ts';
import type { Sqlite } from '../../tournament/sqlite.ts';
import type { LaneName, LaneStatus, Marks } from '../views/types.ts';

export interface ReportBodies {
  readonly marks: Marks;
  readonly similar: Findings;
}

export type ReportKind = keyof ReportBodies;

interface ReportHead {
  readonly asked: number;
  readonly answered: number;
  readonly madeAt: number | null;
  readonly basis: string | null;
  readonly error: string | null;
}

export class Reports {
  constructor(private readonly sqlite: Sqlite) {}

  ask(kind: ReportKind): void {
    const sql = 'INSERT INTO reports (kind, asked) VALUES (?, 1) ON CONFLICT DO UPDATE SET asked = asked + 1';
    this.sqlite.run(sql, kind);
  }

  headOf(kind: ReportKind): ReportHead {
    const [row = { asked: 0, answered: 0, madeAt: null, basis: null, error: null }] =
      this.sqlite.all<ReportHead>(
        'SELECT asked, answered, made_at AS madeAt, basis, error FROM reports WHERE kind = ?',
        kind,
      );
    return { ...row, error: JSON.parse(row.error ?? 'null') };
  }

  isWanted(kind: ReportKind): boolean {
    const { asked, answered } = this.headOf(kind);
    return asked > answered;
  }

  bodyOf<Kind extends ReportKind>(kind: Kind): ReportBodies[Kind] | null {
    const [row] = this.sqlite.all<{ body: string | null }>('SELECT body FROM reports WHERE kind = ?', kind);
    return JSON.parse(row?.body ?? 'null');
  }

  /** `asked` is the count at which the work began. */
  answer<Kind extends ReportKind>(kind: Kind, asked: number, basis: string, body: ReportBodies[Kind]): void {
    this.sqlite.run(
      'UPDATE reports SET answered = ?, made_at = ?, basis = ?, error = NULL, body = ? WHERE kind = ?',
      ...[asked, Date.now(), basis, JSON.stringify(body), kind],
    );
  }

  /** The report before stays. */
  fail(kind: ReportKind, asked: number, error: string): void {
    const sql = 'UPDATE reports SET answered = ?, error = ? WHERE kind = ?';
    this.sqlite.run(sql, asked, JSON.stringify(error), kind);
  }

  statusOf(lane: LaneName): LaneStatus {
    const [row] = this.sqlite.all<{ status: string }>('SELECT status FROM lanes WHERE name = ?', lane);
    return JSON.parse(row?.status ?? '{}');
  }

  /** On a full disk it is dropped, as the work itself will say what is wrong. */
  setStatus(lane: LaneName, status: LaneStatus): void {
    try {
      this.sqlite.run('REPLACE INTO lanes VALUES (?, ?)', lane, JSON.stringify(status));
    } catch {
      // Nothing rests on a status.
    }
  }
}
