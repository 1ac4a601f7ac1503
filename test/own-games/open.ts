// Games with nothing hidden, whose view is the whole truth. A test chooses one by the default export.
import { Random, z } from 'karst/game';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
const action = z.object({ at: z.int(), count: z.int().default(1) });
const end = (ending, second) => ({ ending, scores: [1 - second, second], stats: [{}, {}] });

/** `play` gives the second seat's points once the game is over. */
function openGame({ deal, moves, play, rate = () => 0 }) {
  const start = (options, seed) => {
    const table = deal(new Random(seed));
    return {
      options,
      seat: 0,
      outcome: null,
      view: () => ({ ...table, legal: moves(table) }),
      act(move) {
        if (!moves(table).some(({ at, count }) => at === move.at && count === move.count))
          return { refused: 'no' };
        const points = play(table, move, this.seat);
        if (points !== undefined) this.outcome = end('over', points);
        this.seat = 1 - this.seat;
        return [];
      },
      forfeit: (seat) => end('forfeit', 1 - seat),
      reveal: () => table,
    };
  };
  const anyMove = ({ botSeed }) => {
    const chance = new Random(botSeed);
    return ({ view }) => chance.pick(view.legal);
  };
  const bestMove = () => (turn) =>
    turn.view.legal.toSorted((a, b) => rate(turn.view, b) - rate(turn.view, a))[0];
  return {
    id: 'open',
    title: 'Open',
    summary: 'Nothing is hidden.',
    rules: [],
    rulesVersion: 1,
    seats: ['x', 'o'].map((name) => ({ name, better: 'high', clock: 60_000 })),
    schemas: { options: z.strictObject({}), view: z.looseObject({}), action, event: z.never() },
    bots: [
      { name: 'random', summary: 'any move', start: anyMove },
      { name: 'greedy', summary: 'the best move now', start: bestMove },
    ],
    start,
  };
}

const free = (items, isFree) => items.flatMap((item, at) => (isFree(item, at) ? { at, count: 1 } : []));

export const noughts = openGame({
  deal: () => ({ board: Array(9).fill(null), history: [] }),
  moves: ({ board }) => free(board, (mark) => mark === null),
  play({ board, history }, { at }, seat) {
    board[at] = seat;
    history.push(at);
    if (LINES.some((line) => [...line].every((cell) => board[cell] === seat))) return seat;
    return history.length === 9 ? 0.5 : undefined;
  },
});

export const nim = openGame({
  deal: (random) => ({ heaps: [1, 2, 3].map(() => random.between(2, 9)) }),
  moves: ({ heaps }) =>
    heaps.flatMap((heap, at) => Array.from({ length: heap }, (_, i) => ({ at, count: i + 1 }))),
  play({ heaps }, { at, count }, seat) {
    heaps[at] -= count;
    return heaps.every((heap) => heap === 0) ? seat : undefined;
  },
  rate: (_, { count }) => count,
});

export const coins = openGame({
  deal: (random) => ({
    coins: Array.from({ length: 8 }, () => random.between(1, 50)),
    taken: [],
    sums: [0, 0],
  }),
  moves: ({ coins, taken }) => free(coins, (_, at) => !taken.includes(at)),
  play({ coins, taken, sums }, { at }, seat) {
    taken.push(at);
    sums[seat] += coins[at];
    return taken.length === 8 ? (Math.sign(sums[1] - sums[0]) + 1) / 2 : undefined;
  },
  rate: ({ coins }, { at }) => coins[at],
});

export default noughts;
