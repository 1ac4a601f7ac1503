import type { Action, Bot, View } from './karst.ts';

const STEPS = [
  ['N', -1, 0],
  ['E', 0, 1],
  ['S', 1, 0],
  ['W', 0, -1],
] as const;
const GROUND = `.,"'+`;
/** Walls, chasms, poison and the hero. */
const SHUNNED = '#:p@';

// Heads for the nearest thing of interest: a monster, an item, the stairs or the dark. It never runs away.
const bot: Bot = () => {
  return ({ view }) => {
    const { hero } = view;
    if (hero.hp * 2 <= hero.maxHp && view.inventory.h) return { type: 'use', item: 'h' };
    if (view.terrain[hero.row][hero.col] === '>') return { type: 'descend' };
    return firstStep(view) ?? { type: 'wait' };
  };
};

/** Searches breadth-first. Each place in the queue carries the move that begins the way to it. */
function firstStep({ board, hero }: View): Action | undefined {
  const queue: { row: number; col: number; first?: Action }[] = [{ row: hero.row, col: hero.col }];
  const seen = new Set<string>();
  for (const from of queue) {
    for (const [dir, down, right] of STEPS) {
      const [row, col] = [from.row + down, from.col + right];
      const glyph = board[row]?.[col] ?? '#';
      if (SHUNNED.includes(glyph) || seen.has(`${row},${col}`)) continue;
      const first = from.first ?? { type: 'move', dir };
      if (!GROUND.includes(glyph)) return first;
      seen.add(`${row},${col}`);
      queue.push({ row, col, first });
    }
  }
}

export default bot;
