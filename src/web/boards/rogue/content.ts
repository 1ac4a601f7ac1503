import type { Game } from '../../../core/game.ts';
import type { Content } from '../../../games/rogue/content/rule-set.ts';
import type { RogueGame } from '../../../games/rogue/create.ts';
import type { Rogue } from '../../../games/rogue/schemas.ts';

/** Boards are found by id, and every Rogue is made by `createRogue`. An old replay comes with its own version. */
export function contentOf(game: Game<Rogue>): Content {
  return (game as RogueGame).content;
}
