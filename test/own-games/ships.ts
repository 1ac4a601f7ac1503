// Battleships. The seed places the fleets or, with `placed`, the players do.
import { Random, z } from 'karst/game';

const SIZE = 8;
const LENGTHS = [4, 3, 2];
const coordinate = z
  .int()
  .min(0)
  .max(SIZE - 1);
const shot = z.object({ seat: z.int(), row: z.int(), col: z.int(), hit: z.boolean() });
const fleet = z.array(z.array(z.int()));
const extra = z.any().optional();

function drawFleet(random) {
  const ships = [];
  while (ships.length < LENGTHS.length) {
    const length = LENGTHS[ships.length];
    const [along, across, isRow] = [random.int(SIZE - length + 1), random.int(SIZE), random.chance(0.5)];
    const cells = Array.from({ length }, (_, i) =>
      isRow ? across * SIZE + along + i : (along + i) * SIZE + across,
    );
    if (!cells.some((cell) => ships.flat().includes(cell))) ships.push(cells);
  }
  return ships;
}

function start(options, seed) {
  const random = new Random(seed);
  const fleets = options.placed ? [[], []] : [drawFleet(random), drawFleet(random)];
  const shots = [];
  const hits = (seat) => shots.filter((made) => made.seat === seat && made.hit).length;
  const won = (ending, seat) => ({ ending, scores: [1 - seat, seat], stats: [{}, {}] });
  return {
    options,
    seat: 0,
    outcome: null,
    view: (seat) => ({ mine: fleets[seat], shots }),
    mayKnow: (seat) => [fleets[seat], shots],
    act(action) {
      const { seat } = this;
      const isPlacing = fleets[seat].length === 0;
      if (isPlacing !== (action.type === 'place')) return { refused: isPlacing ? 'place first' : 'fire now' };
      if (action.type === 'place') {
        const cells = new Set(action.ships.flat().filter((cell) => cell >= 0 && cell < SIZE * SIZE));
        if (`${action.ships.map((ship) => ship.length)}` !== `${LENGTHS}` || cells.size !== 9)
          return { refused: 'no fleet' };
        fleets[seat] = action.ships;
        this.seat = 1 - seat;
        return [{ type: 'placed' }];
      }
      const { row, col } = action;
      const isOld = shots.some((made) => made.seat === seat && made.row === row && made.col === col);
      if (isOld) return { refused: 'you fired there before' };
      const hit = fleets[1 - seat].flat().includes(row * SIZE + col);
      shots.push({ seat, row, col, hit });
      if (hits(seat) === 9) this.outcome = won('sunk', seat);
      this.seat = 1 - seat;
      return [{ type: 'fired', hit }];
    },
    forfeit: (seat) => won('forfeit', 1 - seat),
    reveal: () => ({ fleets, shots }),
  };
}

export default {
  id: 'ships',
  title: 'Ships',
  summary: 'Sink the other fleet.',
  rules: ['Fire in turn.'],
  rulesVersion: 1,
  seats: ['red', 'blue'].map((name) => ({ name, better: 'high', clock: 60_000 })),
  schemas: {
    options: z.strictObject({
      placed: z.boolean().default(false).describe('whether the players place the fleets'),
      extra: extra.describe('spare'),
    }),
    view: z.object({ mine: fleet, shots: z.array(shot), extra }),
    action: z.discriminatedUnion('type', [
      z.object({ type: z.literal('place'), ships: fleet }),
      z.object({ type: z.literal('fire'), row: coordinate, col: coordinate }),
    ]),
    event: z.object({ type: z.string(), hit: z.boolean().optional(), extra }),
  },
  bots: [
    {
      name: 'random',
      summary: 'fires anywhere new',
      start({ botSeed, seat }) {
        const chance = new Random(botSeed);
        return ({ view }) => {
          if (view.mine.length === 0) return { type: 'place', ships: drawFleet(chance) };
          const tried = new Set(view.shots.filter((s) => s.seat === seat).map((s) => s.row * SIZE + s.col));
          const cell = chance.pick([...Array(SIZE * SIZE).keys()].filter((free) => !tried.has(free)));
          return { type: 'fire', row: Math.floor(cell / SIZE), col: cell % SIZE };
        };
      },
    },
  ],
  start,
};
