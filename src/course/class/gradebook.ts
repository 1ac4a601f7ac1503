import type { Reporter } from '../reporter.ts';
import type { Class } from './class.ts';

export interface GradebookRequest {
  readonly path: string;
  readonly column?: string;
}

/** Gives the gradebook's text, from each entrant's points by its name. */
export type Gradebook = (points: ReadonlyMap<string, number>) => string;

/** Finds the column before any game is played. */
export function openGradebook(
  _group: Class,
  _request: GradebookRequest,
  _possiblePoints: number,
  _reporter: Reporter,
): Gradebook {
  throw new Error('not built');
}
