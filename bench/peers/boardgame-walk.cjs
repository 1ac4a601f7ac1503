// A walk on a grid through boardgame.io's headless client. Prints its turns a second.
const { Client } = require('boardgame.io/client');

const SIZE = 10;
const TURNS_A_GAME = 100;
const STEPS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const game = {
  setup: () => ({ row: 0, col: 0, steps: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    step({ G }, direction) {
      const [down, right] = STEPS[direction];
      G.row = Math.min(SIZE - 1, Math.max(0, G.row + down));
      G.col = Math.min(SIZE - 1, Math.max(0, G.col + right));
      G.steps++;
    },
  },
  endIf: ({ G }) => G.steps >= TURNS_A_GAME,
};

function play(games) {
  let turns = 0;
  for (let played = 0; played < games; played++) {
    const client = Client({ game, numPlayers: 1, debug: false });
    client.start();
    for (; !client.getState().ctx.gameover; turns++) client.moves.step(Math.floor(Math.random() * 4));
    client.stop();
  }
  return turns;
}

play(50);
const startedAt = performance.now();
const turns = play(200);
console.log((turns * 1000) / (performance.now() - startedAt));
