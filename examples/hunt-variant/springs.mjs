// Hunt with a new hazard. A cold spring soaks your bowstring, and you cannot shoot until it has dried.
// Play it with `node examples/hunt-variant/springs.mjs [SEED]`.
import { createInterface } from 'node:readline';
import { Cave, Console, EndOfInput, Narrator, Player } from 'karst/hunt';

const MOVES_TO_DRY = 3;

const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();
const narrator = new Narrator({
  write: (text) => process.stdout.write(text),
  readLine: async () => (await lines.next()).value,
});

const seed = process.argv[2];
const cave = new Cave(seed === undefined ? Math.random : Number(seed));
// Four hazards can never leave the cave without a safe room to start in.
cave.addHazard('guard', 1);
cave.addHazard('pit', 1);
cave.addHazard('spring', 2);

const player = new Player();
let wetMoves = 0;

player.sense('guard', () => narrator.say('You smell something terrible nearby'));
player.sense('pit', () => narrator.say('You feel a cold wind blowing from a nearby cavern.'));
player.sense('spring', () => narrator.say('You hear water trickling nearby'));

player.encounter('guard', () => narrator.finishStory('You woke up the guard and he killed you!'));
player.encounter('pit', () => narrator.finishStory('You fell into a bottomless pit. Enjoy the ride!'));
player.encounter('spring', () => {
  wetMoves = MOVES_TO_DRY;
  narrator.say('You stumble into a spring, and your bowstring is soaked!');
});

player.action('move', (room) => {
  if (wetMoves > 0 && --wetMoves === 0) narrator.say('Your bowstring has dried.');
  player.enter(room);
});
player.action('shoot', (room) => {
  if (wetMoves > 0) narrator.say('Your bowstring is too wet to draw.');
  else if (room.has('guard')) narrator.finishStory('YOU KILLED THE GUARD! GOOD JOB, BUDDY!!!');
  else narrator.say('Your arrow missed!');
});

const prompts = new Console(player, narrator);
player.enter(cave.entrance());
try {
  await narrator.tellStory(() => {
    prompts.showRoomDescription();
    return prompts.askPlayerToAct();
  });
} catch (error) {
  if (!(error instanceof EndOfInput)) throw error;
  narrator.say('\nYou leave the cave.');
} finally {
  input.close();
}
