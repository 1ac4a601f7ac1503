import type { Game } from '../../core/game.ts';
import type { RunSettings } from '../../core/settings.ts';
import type { ClassEntrant } from '../class/class.ts';
import type { Reporter } from '../reporter.ts';
import type { Deadline } from './deadline.ts';
import type { Examination } from './examiner.ts';
import type { MarkingWriter } from './marking-writer.ts';
import type { Rubric } from './rubric.ts';
import type { Overrides } from './tests.ts';

export interface ClassToMark {
  readonly folder: string;
  readonly feedback?: string;
  readonly roster?: string;
  readonly gradebook?: string;
  readonly column?: string;
}

/** Those whose files are in the file store already, as in a course. */
export interface TakenClass {
  readonly entrants: readonly ClassEntrant[];
}

export interface MarkingRequest {
  /** Under the rubric's rules version. */
  readonly game: Game;
  readonly rubric: Rubric;
  readonly settings: RunSettings;
  readonly overrides: Overrides;
  readonly who: { readonly bot: string } | ClassToMark | TakenClass;
  /** Leaves out the tests that students may not see. */
  readonly isVisibleOnly?: boolean;
  /** The folder of the teacher's starter. */
  readonly kit?: string;
  /** The file for Gradescope's results or the class's CSV. It is kept valid all the way. */
  readonly out?: string;
  readonly db?: string;
  readonly deadline: Deadline;
}

/** A marking under way. */
export interface Marking extends MarkingRequest, Examination {
  /** What Karst reads or writes, and no student handed in. */
  readonly ownFiles: readonly (string | undefined)[];
  /** The real paths of files that no bot may see. */
  readonly withheld: readonly string[];
  readonly file?: MarkingWriter;
  readonly reporter: Reporter;
}
