import type { Game, GameTypes } from '../game.ts';
import type { Presenter } from '../presenter.ts';

/** A game as its author exports it. What the presenter lacks is shown and typed as JSON. */
export interface GameDefinition<T extends GameTypes = GameTypes>
  extends Omit<Game<T>, 'credit' | 'earlier' | 'encoding' | 'presenter' | 'source'> {
  readonly credit?: string;
  readonly earlier?: readonly GameDefinition[];
  readonly presenter?: Partial<Presenter<T>>;
}

/** A game of one's own as it was read, so that every thread and page plays the same one. */
export interface GameSource {
  /** As the user typed it. */
  readonly path: string;
  /** The module, which is `game.ts` if the path is a folder. */
  readonly file: string;
  /** The module and all that it imports, as one CommonJS script that requires only `karst/game`. */
  readonly code: string;
  readonly sourceMap: string;
  /** Of the files' names and texts, so it is the same on every machine. */
  readonly hash: string;
}
