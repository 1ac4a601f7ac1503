// Prints what the package exports, and what those exports give.
import { readFileSync } from 'node:fs';
import * as karst from 'karst';
import * as hunt from 'karst/hunt';
import * as race from 'karst/race';

async function show(name, work) {
  try {
    console.log(JSON.stringify({ [name]: await work() }));
  } catch (error) {
    const isInputError = error instanceof karst.InputError;
    console.log(JSON.stringify({ [name]: { threw: error.name, message: error.message, isInputError } }));
  }
}

function steadyRandom() {
  let state = 7;
  return () => {
    state = (state * 75 + 74) % 65537;
    return state / 65537;
  };
}

const ioOf = (answers) => ({ write: (text) => process.stdout.write(text), readLine: () => answers.shift() });

for (const [name, module] of Object.entries({ index: karst, hunt, race })) {
  for (const [key, value] of Object.entries(module)) {
    await show(`${name} exports ${key}`, () => [
      typeof value,
      Object.getOwnPropertyNames(value.prototype ?? {}).sort(),
    ]);
  }
  const types = readFileSync(`${process.env.PACKAGE}/dist/${name}.d.ts`, 'utf8');
  const [, declared] = types.match(/^export \{(.*)\};$/m);
  await show(`${name} declares`, () =>
    declared
      .split(',')
      .map((entry) => entry.trim().split(' ').at(-1))
      .sort(),
  );
}
await show('VERSION', () => karst.VERSION);
await show('listGames', karst.listGames);

for (const { id, seats } of karst.listGames()) {
  const replays = [];
  const options = id === 'rogue' || id === 'race' ? { maxTurns: 12 } : {};
  const bots = seats.map(() => (id === 'cavern' ? 'greedy' : 'random'));
  const batch = { seeds: [3, '-4', 2n ** 60n], bots, options, jobs: 1, salt: 'pepper' };
  await show(`runBatch ${id}`, () =>
    karst.runBatch(id, { ...batch, onReplay: (replay) => replays.push(replay) }),
  );
  await show('checkReplay', () =>
    [replays[0], JSON.stringify(replays[1]), { ...replays[2], seed: '5' }].map(karst.checkReplay),
  );
  const game = karst.startGame(id, 3, { options });
  await show('refusal', () => game.act({ type: 'dance' }));
  for (const action of replays[0].actions.slice(0, 12)) {
    await show('step', () => [game.seat, seats.map((_, seat) => game.view(seat)), game.act(action)]);
  }
  await show('end', () => [game.options, game.outcome, game.replay(['Ada'])]);
}

const chain = { seeds: { first: 42, count: 3 }, bots: ['pathfinder', 'random'], swap: true, jobs: 2 };
await show('a chain', () => karst.runBatch('race', chain));
await show('a map', () => karst.startGame('race', 1, { map: '\ufeff2 3\r\n1#O\r\n2**\r\n' }).view());
await show('no such game', () => karst.startGame('chess', 1));
await show('no such seed', () => karst.startGame('hunt', 2 ** 60));
await show('no such option', () => karst.startGame('hunt', 1, { options: { pit: 1 } }));
await show('no such seat', () => karst.startGame('hunt', 1).view(1));
await show('no map', () => karst.startGame('race', 1, { map: 'junk' }));
await show('no such bot', () => karst.runBatch('hunt', { seeds: [1], bots: ['nobody'] }));
await show('no jobs', () => karst.runBatch('hunt', { seeds: [1], jobs: 0 }));
await show('no seeds', () => karst.runBatch('hunt', { seeds: [] }));
await show('no replay', () => karst.checkReplay('{'));

const cave = new hunt.Cave(steadyRandom());
cave.addHazard('pit', 3);
await show('Cave', () => [cave.edges, cave.roomWith('pit').number, cave.entrance().exits(), cave.room(99)]);
await show('Room', () => cave.room(1).remove('dragon'));
const player = new hunt.Player();
const narrator = new hunt.Narrator(ioOf(['x', 'm', '99', 'm', '2']));
const prompts = new hunt.Console(player, narrator);
player.action('move', (room) => narrator.finishStory(`Reached ${room.number}.`));
player.enter(cave.room(1));
await show('Console', () =>
  narrator.tellStory(() => {
    prompts.showRoomDescription();
    return prompts.askPlayerToAct();
  }),
);
await show('end of input', () => narrator.ask('More?'));

const mazeRace = new race.MazeRace('3 4\n1*#O\n*#**\n2***', steadyRandom());
await show('MazeRace', async () => (await mazeRace.start(ioOf(['', '1', '2', '1', '1']))).getName());
await show('Maze', () => [mazeRace.maze.displayMaze(), mazeRace.maze.isAvailable(new race.Position(9, 9))]);
await show('off the board', () => mazeRace.maze.getCell(new race.Position(9, 9)));
await show('no maze', () => new race.MazeRace('2 2\n11'));
