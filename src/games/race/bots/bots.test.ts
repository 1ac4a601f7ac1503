import { expect, test } from 'vitest';
import { playBots, startMatch } from '../../../../test/support/games.ts';
import { Random } from '../../../core/random.ts';
import { findBuiltIn } from '../../../referee/seat.ts';
import { race } from '../game.ts';
import { EffectOnRival } from './champion/effect-on-rival.ts';
import { Fog } from './champion/fog.ts';
import { champion } from './champion/index.ts';
import { MazeOdds } from './champion/maze-odds.ts';
import { isSensible } from './champion/moves.ts';
import { Places } from './champion/places.ts';
import { Planner } from './champion/planner.ts';
import { RivalWatch } from './champion/rival-watch.ts';
import { Standoff } from './champion/standoff.ts';

const mapOf = (rows: string) => [
  `${rows.split(' ').length} ${rows.indexOf(' ')}\n${rows.replaceAll(' ', '\n')}`,
];

/** The bot moves first, against a rival who only ever walks into the top edge. */
function playAlone(bot: string, world) {
  const match = startMatch(race, world);
  const policy = findBuiltIn(race, bot).start(match.startMessage(0));
  while (!match.outcome) {
    const answer = match.submit(match.seat === 0 ? policy(match.turnMessage()) : { type: 'move', dir: 'N' });
    expect(answer).not.toHaveProperty('refused');
  }
  const moves = match.actions.filter((_, turn) => turn % 2 === 0).map(({ type, dir }) => `${type} ${dir}`);
  return { score: match.outcome.scores[0], moves };
}

test.each([
  ['rushes where that gains two steps', '###2 1**O', ['rush E']],
  ['walks where a rush would overshoot', '####2 1*O**', ['move E', 'move E']],
  ['jumps a wall once it has met it', '####2 1#O**', ['move E', 'through E']],
  ['jumps the rival', '12O** *****', ['through E']],
])('pathfinder %s', (_, rows, moves) => {
  expect(playAlone('pathfinder', { map: mapOf(rows) }).moves).toEqual(moves);
});

test('the champion takes 70% of the points from pathfinder over 20 games', async () => {
  let points = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const seat = seed % 2;
    const { result } = await playBots(race, ['pathfinder', 'pathfinder'].with(seat, 'champion'), { seed });
    points += result.seats[seat].score;
  }
  expect(points).toBeGreaterThanOrEqual(14);
});

test.each([
  { height: 5, width: 6 },
  { height: 12, width: 9, loops: 0 },
  { loops: 1, rushStopsAtTreasure: true },
  { height: 33, width: 34 },
])('the champion finds the treasure with %j', (settings) => {
  expect(playAlone('champion', { settings }).score).toBe(1);
});

test('the champion finds the treasure in mazes that no generator made', () => {
  const random = new Random(2);
  for (let game = 0; game < 6; game++) {
    const rows = Array.from({ length: 7 }, () =>
      Array.from({ length: 8 }, () => random.pick([...'#**'])).join(''),
    );
    const open = rows
      .map((row) => `*${row.slice(1)}`)
      .with(0, '1#2#####')
      .with(6, '*****O**');
    expect(playAlone('champion', { map: mapOf(open.join(' ')) }).score).toBe(1);
  }
});

test('two champions that meet head on in a passage do not bar each other for long', () => {
  const ways = 't t t mN t mN mN mN mN mN mN mN jN mW mN rW mN jW mN mN mW mN';
  const types = { t: 'teleport', m: 'move', r: 'rush', j: 'through' };
  for (let botSeed = 0; botSeed < 3; botSeed++) {
    const match = startMatch(race, { seed: 9222498524062094793n });
    for (const [type, dir] of ways.split(' ')) match.submit({ type: types[type], ...(dir && { dir }) });
    const { you, rival } = match.state.view(0);
    expect([you, rival]).toEqual([
      { row: 5, col: 7, specials: 0 },
      { row: 6, col: 7, specials: 1 },
    ]);
    const policies = [0, 1].map((seat) => champion.start({ ...match.startMessage(seat), botSeed }));
    while (!match.outcome && match.actions.length < 120)
      match.submit(policies[match.seat](match.turnMessage()));
    expect(match.outcome?.ending).toBe('treasure');
  }
});

test('a standoff names the rival, and keeps to that until more is seen', () => {
  const standoff = new Standoff(new Random(1));
  const see = (board, col) => {
    standoff.see({ board: [board], you: { row: 0, col }, rival: { row: 0, col: 3 } });
    return standoff.avoided;
  };
  expect(see('?*EH?', 2)).toBeUndefined();
  for (let turn = 0; turn < 8; turn++) see('?*EH?', 2);
  expect(see('?E*H?', 1)).toEqual({ row: 0, col: 3 });
  expect(see('E**H?', 0)).toBeUndefined();
});

test.each([
  ['pathfinder', (chance) => chance > 0.9],
  ['random', (chance) => chance === 0],
])('the champion tells %s by its moves', (name, isRight) => {
  for (let seed = 1; seed <= 30; seed++) {
    const match = startMatch(race, { seed, settings: { maxTurns: 24 } });
    const policies = ['random', name].map((bot, seat) =>
      findBuiltIn(race, bot).start(match.startMessage(seat)),
    );
    const watch = new RivalWatch(false);
    while (!match.outcome) {
      const turn = match.turnMessage();
      if (match.seat === 0) watch.see(turn.view, turn.lastAction);
      match.submit(policies[match.seat](turn));
    }
    if (match.actions.length > 16) expect([seed, isRight(watch.pathfinderChance)]).toEqual([seed, true]);
  }
});

test('the tables of the planner agree with following each move by the rules', () => {
  for (const rushStopsAtTreasure of [false, true]) {
    const { state } = startMatch(race, { settings: { height: 9, width: 10, rushStopsAtTreasure } });
    const fog = new Fog(state.view(0), state.options, new MazeOdds(state.options));
    const planner = new Planner(new Places(fog));
    const [later, sooner] = planner.arrivals(2, 4).slice(-2);
    for (const cell of fog.cells.slice(1)) {
      for (const specials of [0, 2]) {
        const racer = { ...fog.pointOf(cell), specials };
        const from = planner.placeOf(racer);
        const worth = planner
          .worthOfMoves(racer, later)
          .filter((_, move) => isSensible(planner.places, from, move));
        expect(sooner[specials][from]).toBeCloseTo(Math.max(0, ...worth), 9);
      }
    }
  }
});

test.each([
  ['a rush that shows the way', '###E#### #H*?O### ###*#### ###*#### ###*#### ########', 6, -1, 0],
  ['a step into the only way', '######## ##H##### #E***?O? ######## ######## ########', 1, 1, 2],
  ['a step that the rival has no use for', '###H**O# ######## ######?# ######E# ######?# ########', 2, 0, 2],
])('the champion weighs what %s does to the rival', (_, rows, move, sign, specials) => {
  const board = rows.split(' ');
  const find = (symbol) => {
    const row = board.findIndex((text) => text.includes(symbol));
    return { row, col: board[row].indexOf(symbol), specials: 2 };
  };
  const view = { board, you: find('E'), rival: { ...find('H'), specials }, treasure: find('O') };
  const options = { height: 6, width: 8, loops: 0.1, rushStopsAtTreasure: false };
  const mazeOdds = new MazeOdds(options);
  const planner = new Planner(new Places(new Fog(view, options, mazeOdds)));
  expect(Math.sign(new EffectOnRival(planner, planner.arrivals(2, 11), view, mazeOdds).gainOf(move))).toBe(
    sign,
  );
});

test('the champion walks round a rival who stands in its way', () => {
  const match = startMatch(race, { map: mapOf('1*2*O *###* *****') });
  for (let turn = 0; turn < 4; turn++) {
    match.submit({ type: 'rush', dir: 'N' });
    match.submit({ type: 'move', dir: 'N' });
  }
  const policy = findBuiltIn(race, 'champion').start(match.startMessage(0));
  while (!match.outcome)
    match.submit(match.seat === 0 ? policy(match.turnMessage()) : { type: 'move', dir: 'N' });
  expect(match.outcome.scores).toEqual([1, 0]);
  expect(policy.explain()).toBe('Step north: it takes the treasure.');
});
