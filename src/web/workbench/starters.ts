import type { Game } from '../../core/game.ts';
import { BUILT_IN_GAMES } from '../../games/index.ts';
import { generalStarter } from '../../referee/general-starter.ts';

const STARTERS = import.meta.glob<string>('../../../kits/ts/*/bot.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The bot that `karst new` writes. */
export function starterOf(game: Game): string {
  const isOwn = !BUILT_IN_GAMES.games.includes(game);
  const text = STARTERS[`../../../kits/ts/${isOwn ? 'own-game' : game.id}/bot.ts`]!;
  return isOwn ? generalStarter(text, game) : text;
}
