import fc from 'fast-check';
import { expect, test } from 'vitest';
import { path } from '../../test/support/dig-tunnels.ts';
import { findGame, startMatch } from '../../test/support/games.ts';
import { InputError } from '../core/errors.ts';
import { Random } from '../core/random.ts';
import { Imaginer } from '../referee/imagine.ts';

/** The messages of the seat that is to act after so many turns of a bot against itself. */
function messagesAfter(id: string, bot: string, world: object, actions: number) {
  const game = findGame(id);
  const match = startMatch(game, world);
  const seats = game.seats.map((_, seat) => {
    const start = match.startMessage(seat);
    return { start, turns: [], play: game.bots.find(({ name }) => name === bot).start(start) };
  });
  for (;;) {
    const { start, turns, play } = seats[match.seat];
    turns.push(match.turnMessage());
    if (match.actions.length === actions) return { game, start, turns };
    match.submit(play(turns.at(-1)));
  }
}

/** A copy in which one number, text or list is changed. It mostly still fits the schemas. */
function changed(value: unknown, random: Random): unknown {
  if (typeof value === 'number') return random.pick([value - 1, value + 1, random.int(6), -1, 9e15]);
  if (typeof value === 'string')
    return [...value].toSpliced(random.int(value.length), 1, random.pick(['', ...'#*?EHOx'])).join('');
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value) && (value.length === 0 || random.chance(0.25))) {
    const item =
      value.length > 0
        ? changed(random.pick(value), random)
        : random.pick(['guard', { type: 'rumble' }, { type: 'bats' }]);
    const added = random.chance(0.7) ? [item] : [];
    return value.toSpliced(random.int(value.length), random.int(2), ...added);
  }
  const key = random.pick(Object.keys(value));
  return Object.assign(structuredClone(value), { [key]: changed(value[key], random) });
}

test.each([
  ['hunt', 'careful', { seed: 4 }, 6],
  ['race', 'random', { seed: 3, settings: { height: 7, width: 7 } }, 8],
  ['dig', 'random', { seed: 2, settings: { n: 4, k: 9, p: 2 } }, 3],
])('changed turns of %s give a game that can be played, or name their fault', (id, bot, world, actions) => {
  const { game, start, turns } = messagesAfter(id, bot, world, actions);
  let [drawn, refused] = [0, 0];
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = new Random(seed);
      const given = structuredClone(turns);
      for (let edits = random.between(1, 3); edits > 0; edits--) {
        const turn = random.pick([given.at(-1), random.pick(given)]);
        const part = random.pick(['view', 'view', 'lastAction', 'events']);
        turn[part] = changed(turn[part], random);
      }
      let match: ReturnType<Imaginer['draw']>;
      try {
        match = new Imaginer(game, start).draw(given, 1n);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toMatch(/undefined|NaN|nothing to pick|Invalid array|iterable/);
        refused++;
        return;
      }
      expect(match.state.view(start.seat)).toEqual(given.at(-1).view);
      for (const action of match.legalActions() ?? []) match.state.clone().act(action);
      drawn++;
    }),
    { numRuns: 150 },
  );
  expect(Math.min(drawn, refused)).toBeGreaterThan(10);
});

/** Single edges that lie apart, 13 to a row. */
const pieces = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const [x, y] = [3 * (at % 13), 2 + 3 * Math.floor(at / 13)];
    return path(`${x},${y} ${x + 1},${y}`)[0];
  });

test.each([
  ['hunt', { room: 21 }, /the cave has no room 21/],
  ['race', { board: ['EHO'] }, /the board is not 15 by 15/],
  ['race', { you: { row: 15, col: 0, specials: 4 } }, /does not have the players and the treasure where/],
  [
    'dig',
    { found: path('1,1 2,1 2,2 3,2 3,1 2,1') },
    /no tunnel fits the reports, as it would have to branch/,
  ],
  ['dig', { found: path('1,1 3,1') }, /the found edge 1,1 3,1 is no street of the grid/],
  ['dig', { found: pieces(160) }, /too many or too tangled/],
])('a made-up view of %s is refused: %#', (id, change, cause) => {
  const world = id === 'dig' ? { settings: { n: 40, k: 1600 } } : {};
  const { game, start, turns } = messagesAfter(id, 'random', world, Number(id === 'dig'));
  Object.assign(turns[0].view, change);
  expect(() => new Imaginer(game, start).draw(turns, 1n)).toThrow(cause);
});

test.each([
  [-1, false],
  [0, true],
  [4, true],
  [5, false],
])('a view of race with %i special moves is taken: %s', (specials, isTaken) => {
  const { game, start, turns } = messagesAfter('race', 'random', {}, 0);
  turns[0].view.rival.specials = specials;
  const draw = () => new Imaginer(game, start).draw(turns, 1n).state.view(0).rival.specials;
  if (isTaken) expect(draw()).toBe(specials);
  else expect(draw).toThrow(/from 0 to 4 special moves/);
});
