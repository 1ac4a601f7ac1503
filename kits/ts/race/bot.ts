import type { Action, Bot } from './karst.ts';

const STEPS = [
  ['N', -1, 0],
  ['E', 0, 1],
  ['S', 1, 0],
  ['W', 0, -1],
] as const;

// Steps towards the treasure, and shies from where it has been. It makes no special moves yet.
const bot: Bot = ({ options }) => {
  const visits = Array.from({ length: options.height }, () => Array<number>(options.width).fill(0));

  return ({ view: { board, you, treasure } }) => {
    visits[you.row][you.col]++;
    let best: Action = { type: 'move', dir: 'N' };
    let lowest = Infinity;
    for (const [dir, down, right] of STEPS) {
      const [row, col] = [you.row + down, you.col + right];
      // Unknown, empty or the treasure.
      if (!['?', '*', 'O'].includes(board[row]?.[col])) continue;
      const cost = Math.abs(treasure.row - row) + Math.abs(treasure.col - col) + 3 * visits[row][col];
      if (cost < lowest) [best, lowest] = [{ type: 'move', dir }, cost];
    }
    return best;
  };
};

export default bot;
