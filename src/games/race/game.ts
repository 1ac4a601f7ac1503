import type { Game } from '../../core/game.ts';
import { bots } from './bots/index.ts';
import { PLAYER_NAMES } from './classes/maze.ts';
import { encoding } from './encoding.ts';
import { imagine } from './imagine.ts';
import { parseMaze, printMaze } from './map-file.ts';
import { presenter } from './presenter/index.ts';
import { review } from './review/index.ts';
import { mazeOfSeed, startRace } from './rules.ts';
import { type Race, schemas } from './schemas.ts';

export const race: Game<Race> = {
  id: 'race',
  title: 'Race',
  summary: 'Beat a rival to the treasure through a maze that you both uncover.',
  rules: [
    'E and H take turns, and the first to end a move on the treasure wins. Both see every cell that either has uncovered.',
    'A normal move uncovers the next cell, and steps there unless it holds a wall or the rival.',
    'Each player has four special moves, and one that fails still counts.',
    'Rush runs straight on until something stops it, even past the treasure. Through jumps one wall, or the rival. Teleport tries a random cell.',
  ],
  credit: 'A course exercise on dynamic scoping, first written in Perl.',
  rulesVersion: 1,
  endings: ['treasure', 'draw'],
  seats: PLAYER_NAMES.map((name) => ({ name, better: 'high', clock: 30_000 })),
  openSeat: 0,
  schemas,
  maps: {
    parts: ['maze'],
    parse: ([file]) => parseMaze(file!),
    print: (options, seed) => [printMaze(mazeOfSeed(options, seed))],
  },
  bots,
  presenter,
  review,
  encoding,
  start: startRace,
  imagine,
  scoreRange: () => ({ min: 0, max: 1 }),
};
