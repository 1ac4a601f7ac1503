import { describe, expect, test } from 'vitest';
import {
  Cave,
  Console,
  EndOfInput,
  IndexError,
  KeyError,
  Narrator,
  Player,
  Room,
  ValueError,
} from './index.ts';

describe('Room', () => {
  test('holds hazards, each as often as it was added', () => {
    const room = new Room(12);
    for (const hazard of ['bats', 'bats']) room.add(hazard);
    room.remove('bats');
    expect([room.hazards, room.has('bats'), room.has('pit'), room.isEmpty()]).toEqual([
      ['bats'],
      true,
      false,
      false,
    ]);
    expect(() => room.remove('pit')).toThrow(ValueError);
  });

  test('connects both ways and once, and is safe only among empty rooms', () => {
    const [room, left, right] = [new Room(1), new Room(7), new Room(3)];
    expect(() => room.randomNeighbor()).toThrow(IndexError);
    for (const other of [left, right, left]) room.connect(other);
    expect([room.exits(), left.exits(), room.neighbor(3), room.neighbor(4)]).toEqual([
      [7, 3],
      [1],
      right,
      undefined,
    ]);
    expect(room.randomNeighbor(() => 0.9)).toBe(right);
    left.add('pit');
    expect([room, left, right].map((each) => each.isSafe())).toEqual([false, false, true]);
  });
});

describe('Cave', () => {
  const roomsWith = (cave, hazard) => Object.values(cave.rooms).filter((room) => room.has(hazard));

  test('is a dodecahedron whose exits follow its edges', () => {
    const cave = new Cave();
    expect(Object.values(cave.rooms).map((room) => room.neighbors.length)).toEqual(Array(20).fill(3));
    expect([cave.rooms[8].exits(), cave.edges.length, cave.room(21)]).toEqual([[11, 1, 7], 30, undefined]);
  });

  test.each([7, 7n, () => 0, { real: () => 0.5 }])('deals to distinct rooms with the source %s', (source) => {
    const cave = new Cave(source);
    expect(cave.roomWith('pit')).toBeUndefined();
    cave.addHazard('pit', 18);
    expect(() => cave.addHazard('pit', 3)).toThrow(ValueError);
    expect(roomsWith(cave, 'pit')).toHaveLength(18);
    expect(cave.entrance()).toBeUndefined();
  });

  test('takes edges of its own, and moves hazards', () => {
    const cave = new Cave(
      [
        [1, 2],
        [2, 3],
      ],
      1,
    );
    cave.room(3).add('guard');
    expect(cave.entrance()).toBe(cave.room(1));
    cave.move('guard', cave.room(3), cave.room(2));
    expect(roomsWith(cave, 'guard')).toEqual([cave.roomWith('guard')]);
    expect(() => cave.move('guard', cave.room(3), cave.room(1))).toThrow(ValueError);
  });
});

test('a Player senses each kind once, meets only the first, and knows its actions', () => {
  const [cave, player, calls] = [new Cave(), new Player(), []];
  for (const hazard of ['bats', 'guard', 'pit']) {
    player.sense(hazard, () => calls.push(`sense ${hazard}`));
    player.encounter(hazard, () => calls.push(`meet ${hazard}`));
  }
  player.action('move', (room) => player.enter(room));
  for (const [room, hazard] of [
    [2, 'pit'],
    [2, 'guard'],
    [5, 'pit'],
  ])
    cave.room(room).add(hazard);
  player.enter(cave.room(1));
  player.exploreRoom();
  player.act('move', cave.room(2));
  expect(calls).toEqual(['sense guard', 'sense pit', 'meet guard']);
  expect(Object.keys(player)).toEqual(['room']);
  expect(() => player.act('toString', cave.room(1))).toThrow(KeyError);
});

describe('Narrator and Console', () => {
  function story(lines: string[], wrap, dropsPromise = false) {
    const output = [];
    const narrator = new Narrator({
      write: (text) => output.push(text),
      readLine: () => wrap(lines.shift()),
    });
    const player = new Player();
    const prompts = new Console(player, narrator);
    player.enter(new Cave().room(1));
    player.action('shoot', ({ number }) => narrator.finishStory(`Shot into ${number}.`));
    const told = narrator.tellStory(() => {
      const asked = prompts.askPlayerToAct();
      return dropsPromise ? undefined : asked;
    });
    return { told, text: () => output.join('').replaceAll(`${'-'.repeat(41)}\n`, '|') };
  }
  const answers = () => ['x', 's', '3', 's', '', 'S\r\n', ' 8\n'];
  const ask = '|What do you want to do? (m)ove or (s)hoot? ';
  const noPath = `${ask}Where? THERE IS NO PATH TO THAT ROOM! TRY AGAIN!\n`;
  const expected = `${ask}INVALID ACTION! TRY AGAIN!\n${noPath}${noPath}${ask}Where? |Shot into 8.\n`;

  test('plain reads make a plain story', () => {
    const { told, text } = story(answers(), (line) => line);
    expect([told, text()]).toEqual([undefined, expected]);
  });

  test.each([false, true])('promised reads are waited for (step drops its promise: %s)', async (drops) => {
    const { told, text } = story(answers(), (line) => new Promise((done) => setImmediate(done, line)), drops);
    await told;
    expect(text()).toBe(expected);
  });

  test('the end of input ends the story with an error', async () => {
    expect(() => story(['s'], (line) => line)).toThrow(EndOfInput);
    await expect(story(['s'], async (line) => line).told).rejects.toThrow(EndOfInput);
  });
});
