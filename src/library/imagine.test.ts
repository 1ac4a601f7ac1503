import { describe, expect, test } from 'vitest';
import { findGame, startMatch } from '../../test/support/games.ts';
import { InputError } from '../core/errors.ts';
import { manhattan } from '../core/grid.ts';
import { Imaginer } from '../referee/imagine.ts';
import { imagine, startGame } from './games.ts';

/** Has a built-in bot play both seats, and gives the match with the messages of the seat to act at each turn. */
function* positions(id: string, bot: string, world = {}, most = Infinity) {
  const game = findGame(id);
  const match = startMatch(game, world);
  const seats = game.seats.map((_, seat) => {
    const start = match.startMessage(seat);
    return {
      start,
      turns: [],
      imaginer: new Imaginer(game, start),
      play: game.bots.find(({ name }) => name === bot).start(start),
    };
  });
  while (!match.outcome && match.actions.length < most) {
    const { start, turns, imaginer, play } = seats[match.seat];
    turns.push(match.turnMessage());
    yield { match, start, turns, draw: (seed = 1) => imaginer.draw(turns, BigInt(seed)) };
    match.submit(play(turns.at(-1)));
  }
}

const lastOf = (id: string, bot: string, world, turns: number) => {
  let count = 0;
  for (const position of positions(id, bot, world)) if (++count === turns) return position;
  throw new Error('the game ended sooner');
};
const seeds = (count: number) => Array.from({ length: count }, (_, index) => index + 1);
const TUNNELS =
  '3:9,trgt:8\n0,0,0,0,ENTRANCE=1-1,5-1\n1,0,1,0,FLOOR=0-1\n5,2,4,7,FLOOR=0-1,6-2\n6,2,5,0,FLOOR=5-1,8-3\n8,0,8,9,ORB=6-1\n';

test.each([
  ['hunt', 'random', 150, { settings: { bats: 9 } }],
  ['hunt', 'random', 150, { map: ['{"start": 1, "bats": [2, 2, 10, 10], "pits": []}'] }],
  ['race', 'random', 3, { settings: { loops: 0, height: 8, width: 6, maxTurns: 60 } }],
  ['race', 'pathfinder', 2, { map: ['3 4\n1**#\n#*#2\n**O*\n'] }],
  ['cavern', 'greedy', 2, {}],
  ['cavern', 'random', 4, { map: [TUNNELS, TUNNELS] }],
  ['dig', 'random', 3, { settings: { n: 14, k: 40 } }],
  [
    'rogue',
    'random',
    2,
    { map: ['#######\n#@."..#\n#.+"R.#\n#..#.>#\n#######\n'], settings: { maxTurns: 40 } },
  ],
  ['rogue', 'champion', 1, { settings: { rules: 'kata', maxTurns: 80 } }],
])(
  'an imagined game of %s shows the same view on every turn of %s (%i games, %j)',
  (id, bot, games, world) => {
    for (const seed of seeds(games)) {
      for (const { match, draw } of positions(id, bot, { ...world, seed })) {
        expect(draw(seed).state.view(match.seat)).toEqual(match.state.view(match.seat));
      }
    }
  },
);

describe('what is drawn', () => {
  test('in Hunt fits every draught that was felt, with each pit as likely as it is', () => {
    const map = ['{"start": 1, "guard": 16, "pits": [3, 17, 18], "bats": []}'];
    const match = startMatch(findGame('hunt'), { map });
    const turns = [match.turnMessage()];
    for (const room of [2, 1]) turns.push(match.submit({ type: 'move', room }) && match.turnMessage());
    const imaginer = new Imaginer(findGame('hunt'), match.startMessage(0));
    const drawn = seeds(400).map((seed) => imaginer.draw(turns, BigInt(seed)).state.reveal().pits);
    expect(drawn.filter((pits) => pits.length !== 3 || !(pits.includes(3) || pits.includes(10)))).toEqual([]);
    expect(drawn.flat().filter((room) => [1, 2, 5, 8].includes(room))).toEqual([]);
    // Of the 196 deals that fit, 105 have a pit in room 3.
    expect(drawn.filter((pits) => pits.includes(3)).length / 400).toBeCloseTo(105 / 196, 1);
  });

  test('in Race is a maze whose open cells all hang together', () => {
    const { draw } = lastOf('race', 'random', { seed: 3 }, 40);
    for (const seed of seeds(20)) {
      const cells = [...draw(seed).state.reveal().maze.join('')];
      const reached = new Set([cells.indexOf('O')]);
      for (const cell of reached)
        for (const step of [-15, 15, -1, 1]) if (cells[cell + step] === '*') reached.add(cell + step);
      expect(reached.size).toBe(cells.filter((cell) => cell !== '#').length);
    }
  });

  test('in Cavern has the Orb at every distance that was seen, and in more than one place at first', () => {
    const { draw, turns } = lastOf('cavern', 'greedy', { seed: 42 }, 2);
    const orbs = seeds(30).map((seed) => {
      const { tiles, target } = draw(seed).state.reveal().layout;
      return tiles.find(({ id }) => id === target);
    });
    for (const place of turns.flatMap(({ view }) => view.neighbors))
      expect(new Set(orbs.map((orb) => manhattan(orb, place)))).toEqual(new Set([place.distance]));
    expect(new Set(orbs.map(({ id }) => id)).size).toBeGreaterThan(1);
  });

  test('in Dig is any tunnel that gives the same reports', () => {
    const { draw, match } = lastOf('dig', 'random', { seed: 2 }, 3);
    const truths = seeds(40).map((seed) => draw(seed).state.reveal());
    for (const { rounds, found } of truths)
      expect({ rounds, found }).toEqual({
        rounds: match.state.reveal().rounds,
        found: match.state.reveal().found,
      });
    expect(new Set(truths.map(({ tunnel }) => String(tunnel))).size).toBeGreaterThan(3);
  });

  test('in Rogue has stairs that the champion gets to', () => {
    const { draw, start } = lastOf('rogue', 'champion', { seed: 2 }, 60);
    for (const seed of seeds(3)) {
      const world = draw(seed);
      const play = findGame('rogue').bots.at(-1).start(start);
      while (world.state.view(0).depth === 1 && world.actions.length < 900)
        world.submit(play(world.turnMessage()));
      expect(world.state.view(0).depth).toBe(2);
    }
  });

  test('in Rogue heals the hero as the real game would, from the cells that he has seen', () => {
    for (const { draw, match } of positions('rogue', 'champion', { seed: 1 }, 400)) {
      if (match.actions.length % 40 === 0) expect(draw().state.world.hero).toEqual(match.state.world.hero);
    }
  });
});

test('imagined monsters act in the order in which the real ones were seen to', () => {
  // The archer is seen second, and acts first.
  const map = ['#############\n#..........A#\n#@....K.....#\n#############\n'];
  let compared = 0;
  for (const seed of seeds(12)) {
    let hasShown = false;
    for (const { match, draw, turns } of positions('rogue', 'random', { seed, map }, 40)) {
      hasShown ||=
        new Set(turns.at(-1).events.flatMap(({ type, who }) => (type === 'move' && who.id > 0 ? who.id : [])))
          .size === 2;
      const orderIn = ({ state }) => state.world.monsters.map(({ kind }) => kind.glyph).join('');
      if (!hasShown || turns.at(-1).view.monsters.length < 2) continue;
      expect(orderIn(draw()).slice(0, 2)).toBe(orderIn(match));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(0);
});

test.each(['hunt', 'cavern', 'rogue'])('a turn of %s that is given twice is an error', (id) => {
  const { start, turns } = lastOf(id, 'champion', { seed: 4 }, 2);
  expect(() => imagine(start, [...turns, turns[1]], 1)).toThrow(/fit no game.*in order and unchanged/);
});

test('a view that its caller changes leaves the game and its clones as they were', () => {
  const [rogue, race] = [startGame('rogue', 1), startGame('race', 1)];
  const before = JSON.stringify([rogue.view(), race.view()]);
  rogue.clone().view().inventory.h = 9;
  race.view().board.reverse();
  expect(JSON.stringify([rogue.view(), race.view()])).toBe(before);
});

test('the turn limit of an imagined game counts the turns that were played', () => {
  for (const [id, maxTurns] of [
    ['hunt', 6],
    ['race', 7],
    ['rogue', 6],
  ] as const) {
    const { draw, match } = lastOf(id, 'champion', { seed: 4, settings: { maxTurns } }, maxTurns);
    const world = draw();
    world.submit(match.legalActions()[0]);
    expect(world.outcome, id).not.toBeNull();
  }
});

describe('imagine, as a bot calls it', () => {
  const { start, turns } = lastOf('race', 'pathfinder', { seed: 1 }, 6);
  const story = (game) => [0, 1, 2, 3].map(() => game.act(game.legalActions().at(-1)) && game.view());

  test('gives one game for a seed, whatever was asked before and after a trip through JSON', () => {
    const first = story(imagine(start, turns, 5));
    imagine(start, turns.slice(0, 1), 5);
    const again = [...turns, { ...turns.at(-1), events: [], error: 'refused' }];
    expect(story(imagine(start, again, '5'))).toEqual(first);
    expect(story(imagine(...JSON.parse(JSON.stringify([start, turns, 5]))))).toEqual(first);
    expect(story(imagine(start, turns, 6))).not.toEqual(first);
  });

  test.each([
    [() => imagine(start, [], 1), /at least the present one/],
    [() => imagine(start, turns.slice(1), 1), /turns\[0\] is not the first turn/],
    [() => imagine(start, [...turns, ...turns], 1), /turns\[3\] is the first turn/],
    [() => imagine(start, turns.at(-1), 1), /must be a list/],
    [
      () =>
        imagine(
          start,
          turns.map(({ view }) => view),
          1,
        ),
      /turns\[0\]: .*"view"/,
    ],
    [() => imagine({ ...start, game: 'ships' }, turns, 1), /unknown game "ships".*karst env/],
    [() => imagine({ ...start, seat: 2 }, turns, 1), /no seat 2/],
    [
      () => imagine({ ...start, options: { ...start.options, width: 9 } }, turns, 1),
      /in order and unchanged/,
    ],
    [() => imagine(undefined, turns, 1), /the start message/],
    [() => imagine(start, turns, 0.5), /not a whole number/],
    [() => imagine(start, turns, 1).replay(), /no replay/],
  ])('names what is wrong with call %#', (call, cause) => {
    expect(call).toThrow(cause);
    expect(call).toThrow(InputError);
  });
});

test('a clone has its own replay, and a game that is over has no actions', () => {
  const game = startGame('hunt', 4);
  const copy = game.clone();
  while (!copy.outcome) copy.act(copy.legalActions()[0]);
  expect([game.outcome, game.replay().actions, game.legalActions().length]).toEqual([null, [], 6]);
  expect([copy.legalActions(), copy.clone().outcome]).toEqual([[], copy.outcome]);
  expect(copy.replay().outcome.ending).toBe(copy.outcome.ending);
  expect(startGame('dig', 1).legalActions()).toBeNull();
});

test('a clone of a long game of Rogue goes on as the game does, down the stairs too', () => {
  let copy = startMatch(findGame('rogue'), { seed: 3 });
  for (const { match } of positions('rogue', 'champion', { seed: 3 }, 700)) {
    if (match.actions.length > 0) copy.submit(match.actions.at(-1));
    expect(JSON.stringify(copy.turnMessage())).toBe(JSON.stringify(match.turnMessage()));
    if (match.actions.length % 50 === 0) copy = match.clone();
  }
  expect(copy.state.view(0).depth).toBeGreaterThan(1);
});
