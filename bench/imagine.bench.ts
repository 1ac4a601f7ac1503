// Whether imagined games give hidden facts their true chances, and what a search costs.
import { Random } from '../src/core/random.ts';
import { Imaginer } from '../src/referee/imagine.ts';
import { findBuiltIn } from '../src/referee/seat.ts';
import { findGame, startMatch } from '../test/support/games.ts';
import { printHead, printRow, seedsOf, timed } from './bots/table.ts';

const WORLDS = 40;
const BANDS = [0.1, 0.3, 0.5, 0.7, 0.9, 1];
const STEPS = 200;

const cellsWhere = (rows: readonly string[], isSo: (symbol: string) => boolean): number[] =>
  [...rows.join('')].flatMap((symbol, cell) => (isSo(symbol) ? cell : []));

/** `facts` lists what is so in a world. */
const PLANS = [
  {
    id: 'hunt',
    bot: 'careful',
    games: 1500,
    depth: 12,
    about: 'a pit or the guard in a room',
    facts: (truth) => [...truth.pits, -truth.guard],
  },
  {
    id: 'race',
    bot: 'random',
    games: 300,
    depth: 120,
    about: 'a wall in a cell',
    facts: (truth) => cellsWhere(truth.maze, (symbol) => symbol === '#'),
  },
  {
    id: 'cavern',
    bot: 'greedy',
    games: 300,
    depth: 12,
    about: 'a tile in a place',
    facts: (truth) => truth.layout.tiles.map(({ id }) => id),
  },
  {
    id: 'rogue',
    bot: 'champion',
    games: 60,
    depth: 120,
    about: 'rock in a cell',
    facts: (truth) => cellsWhere(truth.terrain, (symbol) => symbol === '#'),
  },
];

printHead(
  'Game',
  'Fact',
  ...BANDS.map((top, band) => `${100 * (BANDS[band - 1] ?? 0)} to ${100 * top}%`),
  '`imagine`',
  '`clone` and `act`',
);
for (const { id, bot, games, depth, about, facts } of PLANS) {
  const game = findGame(id);
  const bands = BANDS.map(() => ({ count: 0, said: 0, found: 0 }));
  let [drawingMs, steppingMs] = [0, 0];
  for (const seed of seedsOf(games)) {
    const match = startMatch(game, { seed });
    const policies = game.seats.map((_, seat) => findBuiltIn(game, bot).start(match.startMessage(seat)));
    const turns = [];
    let position = match.clone();
    for (let left = 1 + new Random(seed).int(depth); left > 0 && !match.outcome; left--) {
      if (match.seat === 0) {
        position = match.clone();
        turns.push(match.turnMessage());
      }
      match.submit(policies[match.seat](match.turnMessage()));
    }
    const imaginer = new Imaginer(game, match.startMessage(0));
    const [worlds, ms] = timed(() =>
      Array.from({ length: WORLDS }, (_, world) => imaginer.draw(turns, BigInt(seed * WORLDS + world))),
    );
    const legal = position.legalActions();
    drawingMs += ms;
    steppingMs += timed(() => {
      for (let step = 0; step < STEPS; step++) position.clone().submit(legal[step % legal.length]);
    })[1];

    const counts = new Map<number, number>();
    for (const fact of worlds.flatMap(({ state }) => facts(state.reveal())))
      counts.set(fact, (counts.get(fact) ?? 0) + 1);
    const truths = new Set(facts(position.state.reveal()));
    for (const [fact, count] of counts) {
      // What every world agrees on is mostly what was seen.
      if (count === WORLDS) continue;
      const band = bands[BANDS.findIndex((top) => count / WORLDS <= top)];
      band.count++;
      band.said += count / WORLDS;
      band.found += Number(truths.has(fact));
    }
  }
  const percent = (sum: number, count: number): string => `${Math.round((100 * sum) / count)}%`;
  const cells = bands.map(({ count, said, found }) =>
    count < 100 ? '' : `${percent(said, count)}, ${percent(found, count)}`,
  );
  printRow(
    game.title,
    about,
    ...cells,
    `${(drawingMs / games / WORLDS).toFixed(2)} ms`,
    `${((1000 * steppingMs) / games / STEPS).toFixed(0)} µs`,
  );
}
