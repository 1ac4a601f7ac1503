// What a course's site tells its pages and `karst submit`. Times are milliseconds since 1970.

import type { OptionValues } from '../../../core/options.ts';
import type { Failure } from '../../../programs/blame.ts';
import type { SeatResult } from '../../../referee/results.ts';
import type { Standing } from '../../tournament/summary.ts';

/** `held` is for a check that the machine spoilt. It is tried again. */
export type HandInState = 'waiting' | 'checking' | 'held' | 'accepted' | 'rejected';

export type LaneName = 'checks' | 'rounds' | 'marks';

export interface Progress {
  readonly unit: string;
  readonly done: number;
  readonly total: number;
}

export interface LaneStatus {
  readonly progress?: Progress;
  /** The last thing that the work had to say, since it last got on. */
  readonly note?: string;
  /** Why it stopped. It is started again. */
  readonly fault?: { readonly at: number; readonly text: string };
}

export interface RoundRow {
  readonly number: number;
  readonly isFinal: boolean;
  readonly state: 'waiting' | 'playing' | 'done' | 'stopped';
  readonly askedAt: number;
  readonly endedAt: number | null;
  readonly games: number;
}

/** `GET /api/course`. */
export interface CourseInfo {
  readonly title: string;
  readonly game: string;
  readonly rulesVersion: number;
  readonly options: OptionValues;
  readonly timeZone: string;
  readonly deadline: number | null;
  readonly nextRoundAt: number | null;
  readonly isFinalNext: boolean;
  /** The last that is done, or 0. */
  readonly round: number;
  readonly playing: (Pick<RoundRow, 'number' | 'isFinal'> & { readonly progress?: Progress }) | null;
}

/** `GET /api/course/standings`. Before the first round it has only the first two keys. */
export interface CourseStandings {
  readonly round: number;
  readonly standings: readonly Standing[];
  readonly isFinal?: boolean;
  readonly endedAt?: number;
  readonly games?: number;
  readonly swiss?: boolean;
  readonly salt?: string;
  readonly seeds?: readonly string[];
  /** By entrant: its rank in the round before. */
  readonly before?: Readonly<Record<string, number>>;
}

/** A game from one entrant's side. */
export interface ListedGame {
  readonly id: number;
  readonly seed: string;
  readonly seat: number;
  /** This and the opponent are there with two seats. */
  readonly seatName?: string;
  readonly opponent?: string;
  /** As the game shows them. */
  readonly score: string;
  readonly opponentScore?: string;
  /** Where a match is two games: what each side scored in the seat that decides. */
  readonly match?: { readonly seatName: string; readonly own: string; readonly opponent: string };
  readonly ending: string;
  readonly turns: number;
  /** In Dig that of the seed's two games. A game is only `scored` where it has no winner. */
  readonly result: 'forfeit' | 'lost' | 'tied' | 'scored' | 'won';
  readonly forfeit?: Pick<SeatResult, 'status' | 'error' | 'turn' | 'sent' | 'stderr'>;
}

export interface GamePage {
  /** The worst first. */
  readonly games: readonly ListedGame[];
  readonly total: number;
}

export interface CheckReport {
  /** Why no bot could be made or built. */
  readonly failure?: Failure;
  readonly remarks: readonly string[];
  readonly games: readonly ListedGame[];
  /** How many games a whole check has. */
  readonly planned: number;
}

export interface TestResult {
  readonly name: string;
  readonly points: number;
  readonly possible: number;
  readonly output: string;
}

export interface VersionRow {
  readonly version: number;
  readonly at: number;
  readonly name: string;
  readonly bytes: number;
  readonly state: HandInState;
  /** One line. */
  readonly summary: string;
  readonly counts: boolean;
  /** It came after what is now the student's deadline. */
  readonly isLate: boolean;
}

export interface VersionView extends VersionRow {
  /** While it waits: how many hand-ins come before it. */
  readonly ahead: number;
  readonly check: CheckReport | null;
  /** The rubric's visible tests, which are played for the version that counts. */
  readonly tests: readonly TestResult[] | 'coming' | null;
  /** The number of the version that counts. */
  readonly counting: number | null;
}

export interface ShownFile {
  readonly name: string;
  readonly bytes: number;
  /** Null for one that is too large, or no text. */
  readonly text: string | null;
}

export interface Placing {
  readonly round: number;
  readonly isFinal: boolean;
  readonly at: number;
  readonly version: number;
  /** Both are null if the bot could not play. */
  readonly rank: number | null;
  readonly field: number | null;
}

/** `GET /api/course/me`. */
export interface StudentView {
  readonly name: string;
  readonly pseudonym: string;
  readonly course: CourseInfo;
  /** With any extension. */
  readonly deadline: number | null;
  /** Why no hand-in would be taken now. */
  readonly refusal: string | null;
  readonly isClosed: boolean;
  readonly handInsLeft: number;
  readonly uploadBytes: number;
  /** Whether each hand-in is laid over the teacher's starter. */
  readonly hasKit: boolean;
  /** The latest first. */
  readonly versions: readonly VersionRow[];
  readonly placings: readonly Placing[];
}

export interface StudentRow {
  readonly id: number;
  readonly name: string;
  readonly rosterId: string;
  readonly pseudonym: string;
  /** The secret part. */
  readonly link: string;
  readonly extension: number | null;
  readonly isDropped: boolean;
  readonly latest: Omit<VersionRow, 'counts' | 'isLate'> | null;
  readonly counting: number | null;
  readonly rank: number | null;
}

export interface ReportState {
  readonly isComing: boolean;
  readonly madeAt: number | null;
  /** Whether the bots that count, the students or the rubric have changed since. */
  readonly isStale: boolean;
  readonly error: string | null;
}

/** `GET /api/course/teacher`. */
export interface TeacherView {
  readonly course: CourseInfo;
  /** Where students reach the site, if course.yaml says. */
  readonly url: string | null;
  readonly hasRubric: boolean;
  /** What needs the teacher. */
  readonly alerts: readonly string[];
  readonly students: readonly StudentRow[];
  /** Hand-ins that the machine could not check. */
  readonly held: readonly { readonly student: number; readonly version: number; readonly fault: string }[];
  readonly rounds: readonly RoundRow[];
  readonly lanes: Readonly<Record<LaneName, LaneStatus>>;
  readonly reports: Readonly<Record<'marks' | 'similar', ReportState>>;
  readonly history: readonly { readonly at: number; readonly text: string }[];
}

/** A round's standings for the teacher. */
export interface RoundView extends CourseStandings {
  readonly failed: readonly { readonly entrant: string; readonly reason: string }[];
}

export interface MarkRow {
  readonly student: number;
  /** The entrant's in marks.db. */
  readonly name: string;
  readonly version: number | null;
  /** Null where the mark is for the teacher to give. */
  readonly points: number | null;
  readonly error: string | null;
  readonly tests: readonly TestResult[];
}

export interface Marks {
  readonly possible: number;
  readonly rows: readonly MarkRow[];
  readonly notes: readonly string[];
  /** As `karst grade --all` writes it. */
  readonly csv: string;
}

export interface FilledGradebook {
  readonly name: string;
  readonly csv: string;
  readonly notes: readonly string[];
}
