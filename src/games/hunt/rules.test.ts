import { describe, expect, test } from 'vitest';
import { playBots, startMatch } from '../../../test/support/games.ts';
import { hunt } from './game.ts';
import { DODECAHEDRON } from './world/graph.ts';

const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);
const neighbours = (room) => DODECAHEDRON.filter((edge) => edge.includes(room)).map(([a, b]) => a + b - room);

/** One action from room 1, on each seed. */
function firstTurns(map, type, room, settings = {}) {
  const { options, map: loaded } = startMatch(hunt, {
    settings,
    map: [JSON.stringify({ start: 1, guard: 18, pits: [], bats: [], ...map })],
  }).setup;
  return SEEDS.map((seed) => {
    const state = hunt.start(options, BigInt(seed), loaded.value);
    const events = state.act({ type, room }).map((event) => event.type);
    return { ...state.reveal(), events, story: `${events} > ${state.outcome?.ending ?? 'on'}` };
  });
}

test.each([
  ['a pit kills', { pits: [2] }, 'move', 2, {}, { ' > fell': 1 }],
  ['a hit wins', { guard: 2 }, 'shoot', 2, { arrows: 1, maxTurns: 1 }, { ' > won': 1 }],
  [
    'the guard goes off alone',
    { guard: 2, pits: [2], bats: [2] },
    'move',
    2,
    {},
    { ' > killed': 1 / 2, 'rumble > on': 1 / 2 },
  ],
  ['a deadly guard never flees', { guard: 2 }, 'move', 2, { deadlyGuard: true }, { ' > killed': 1 }],
  [
    'a miss startles him',
    { guard: 2 },
    'shoot',
    5,
    {},
    { 'missed > on': 1 / 2, 'missed,rumble > on': 1 / 3, 'missed,rumble > killed': 1 / 6 },
  ],
  [
    'the last arrow',
    {},
    'shoot',
    5,
    { arrows: 1 },
    { 'missed > out-of-arrows': 1 / 2, 'missed,rumble > out-of-arrows': 1 / 2 },
  ],
  ['the last turn', {}, 'move', 5, { maxTurns: 1 }, { ' > out-of-turns': 1 }],
  [
    'bats go off before a pit',
    { bats: [2], pits: [2] },
    'move',
    2,
    { deadlyGuard: true },
    { 'bats > on': 0.9, 'bats > fell': 0.05, 'bats > killed': 0.05 },
  ],
])('%s', (_, map, type, room, settings, shares) => {
  const stories = firstTurns(map, type, room, settings).map(({ story }) => story);
  expect([...new Set(stories)].sort()).toEqual(Object.keys(shares).sort());
  for (const [story, share] of Object.entries(shares)) {
    expect(Math.abs(stories.filter((other) => other === story).length / SEEDS.length - share)).toBeLessThan(
      0.07,
    );
  }
});

test('every chain of flights ends, and shifts one colony to where the player lands', () => {
  const bats = Array.from({ length: 19 }, (_, index) => index + 2);
  const turns = firstTurns({ bats }, 'move', 2, { deadlyGuard: true });
  for (const turn of turns) expect(turn.bats).toEqual([...bats.slice(1), turn.room].sort((a, b) => a - b));
  expect(Math.max(...turns.map(({ events }) => events.length))).toBeGreaterThan(8);
});

test('kinds are sensed once each, in order', () => {
  const map = ['{"start": 1, "guard": 8, "pits": [2, 5], "bats": [5, 8]}'];
  const view = startMatch(hunt, { map, settings: { arrows: 4 } }).state.view(0);
  expect(view).toEqual({ room: 1, exits: [2, 8, 5], senses: ['bats', 'guard', 'pit'], arrows: 4 });
});

describe('the deal', () => {
  test.each([
    [{}, undefined, 5000],
    [{ pits: 16, bats: 16 }, undefined, 50],
    [{}, ['{"start": 9}'], 300],
    [{}, ['{"guard": 9, "bats": [1, 2, 3]}'], 300],
  ])('with %j and the map %j always has a safe start', (settings, map, games) => {
    const { setup } = startMatch(hunt, { settings, map });
    const faults = Array.from({ length: games }, (_, seed) =>
      hunt.start(setup.options, BigInt(seed), setup.map?.value).reveal(),
    ).filter(
      ({ room, guard, pits, bats }) =>
        new Set(pits).size !== setup.options.pits ||
        new Set(bats).size !== setup.options.bats ||
        [room, ...neighbours(room)].some((near) => [guard, ...pits, ...bats].includes(near)),
    );
    expect(faults).toEqual([]);
  });

  test('is refused where no start can be safe', () => {
    expect(() => startMatch(hunt, { settings: { pits: 17 } })).toThrow(
      /20 rooms has no safe start .* 17 pits/,
    );
  });

  test("tells players the edges and a map's counts, but not its rooms", () => {
    const { options } = startMatch(hunt, { map: ['{"pits": [17], "bats": []}'] }).startMessage(0);
    expect(options).toMatchObject({ edges: DODECAHEDRON, pits: 1, bats: 0 });
  });
});

describe('map files', () => {
  test("a seed's printed map plays as the seed does", async () => {
    for (const seed of SEEDS.slice(0, 30)) {
      const { match } = await playBots(hunt, ['random'], { seed });
      const map = hunt.maps.print(match.setup.options, BigInt(seed));
      const again = await playBots(hunt, ['random'], { seed, map });
      expect(again.match.state.reveal()).toEqual(match.state.reveal());
    }
  });

  test('may list a tunnel both ways, and use capitals', () => {
    const map = ['{"Edges": [[5, 6], [6, 5], [6, 0]], "START": 6, "guard": 0, "pits": [], "bats": []}'];
    expect(startMatch(hunt, { map }).state.view(0)).toMatchObject({ exits: [5, 0], senses: ['guard'] });
  });

  test.each([
    ['{"start": 1,\n "pits": [3, 21]}', 'line 2, column 14: the cave has no room 21'],
    ['{"pits": [3, 3]}', 'line 1, column 14: room 3 has a pit already'],
    ['{"start": 4, "guard": 4}', 'line 1, column 23: room 4 is the start, so it must be empty'],
    ['{"guard": "7"}', 'line 1, column 11: "guard" must be a number'],
    ['{"wumpus": 7}', 'line 1, column 12: unknown key "wumpus"'],
    ['{"edges": [[1, 2], [3, 4]]}', 'line 1, column 20: "edges[1]": no way leads from room 1 to room 3'],
    ['{"edges": [[1, 2], [2, 2]]}', 'line 1, column 20: "edges[1]": a tunnel must join two rooms'],
    ['{"edges": []}', 'line 1, column 11: "edges" must have at least 1'],
    ['{"start": 1,}', 'line 1, column 13: not valid JSON'],
    [`{"bats": [${Array(21).fill(2)}]}`, 'line 1, column 10: there are more bat colonies than rooms'],
  ])('%s is refused', (text, error) => {
    expect(() => startMatch(hunt, { map: [text] })).toThrow(`map1.txt, ${error}`);
  });
});
