import type { Game } from '../../core/game.ts';

const STARTERS = import.meta.glob<string>('../../../kits/ts/*/bot.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const BLANK = `export default function bot(start) {
  return (turn) => {
    console.log(turn.view);
    return {};
  };
}
`;

/** The bot that `karst new` writes, or a bare frame for a game that has none. */
export function starterOf({ id }: Game): string {
  return STARTERS[`../../../kits/ts/${id}/bot.ts`] ?? BLANK;
}
