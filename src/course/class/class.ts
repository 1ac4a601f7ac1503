import type { Game } from '../../core/game.ts';
import type { StoredBot } from '../../programs/stored-bot.ts';
import type { Reporter } from '../reporter.ts';
import { readClassFolder } from '../submissions/find.ts';
import { takeSnapshot } from '../submissions/read.ts';
import { type Entrant, readEntrants } from '../tournament/entrants.ts';

export interface ClassRequest {
  /** A folder of submissions, or a learning system's download, packed or not. */
  readonly path: string;
  readonly roster?: string;
  /** The folder of the teacher's starter. */
  readonly kit?: string;
  /** Those of built-in bots that enter too. */
  readonly takenNames?: readonly string[];
  /** Karst's own inputs and outputs, which may lie in the folder too. */
  readonly ownFiles?: readonly (string | undefined)[];
  /** The real paths of files that no bot may see. */
  readonly withheld?: readonly string[];
}

/** A student or a group. One who handed in nothing has a failure that says so. */
export interface ClassEntrant extends Entrant {
  readonly ids: readonly string[];
  readonly isLate: boolean;
  readonly isMissing: boolean;
}

export interface Class {
  readonly entrants: readonly ClassEntrant[];
}

/** Copies each entrant's files into the file store, and says what was understood. */
export async function takeClass(_game: Game, request: ClassRequest, reporter: Reporter): Promise<Class> {
  const { path, takenNames = [], ownFiles = [], withheld } = request;
  const entrants = await readEntrants(readClassFolder(path, takenNames, ownFiles, reporter), [], withheld);
  return { entrants: entrants.map((entrant) => ({ ...entrant, ids: [], isLate: false, isMissing: false })) };
}

/** One file, folder or archive, taken as it would be in a class. Throws a BotError where it is at fault. */
export function takeSubmission(
  _game: Game,
  { path, withheld }: Pick<ClassRequest, 'path' | 'kit' | 'withheld'>,
  _reporter: Reporter,
): Promise<StoredBot> {
  return takeSnapshot({ name: path, path }, withheld);
}
