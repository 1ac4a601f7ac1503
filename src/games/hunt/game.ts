import type { Game } from '../../core/game.ts';
import { bots } from './bots/index.ts';
import { encoding } from './encoding.ts';
import { imagine } from './imagine.ts';
import { parseCave, printCave } from './map-file.ts';
import { presenter } from './presenter/index.ts';
import { review } from './review/index.ts';
import { startHunt } from './rules.ts';
import { type Hunt, schemas } from './schemas.ts';

export const hunt: Game<Hunt> = {
  id: 'hunt',
  title: 'Hunt',
  summary: 'Track the guard of the treasure by smell, past pits and bats, and shoot him.',
  rules: [
    'Each turn, walk or shoot into a neighbouring room. An arrow in the room of the guard wins.',
    'You sense bats, the guard and pits one room away, but not through which exit.',
    'A pit kills. Bats drop you in a random room, and stay there.',
    'A miss, or walking in on him, startles the guard: half of the time he moves one room. If he is then where you are, you die.',
  ],
  credit: "A course exercise in object design, after Gregory Yob's Hunt the Wumpus.",
  rulesVersion: 1,
  endings: ['won', 'fell', 'killed', 'out-of-arrows', 'out-of-turns'],
  seats: [{ name: 'hunter', better: 'high', clock: 10_000 }],
  schemas,
  maps: {
    parts: ['cave'],
    parse: ([file]) => parseCave(file!),
    print(options, seed) {
      const truth = startHunt(options, seed).reveal();
      return [printCave({ ...truth, start: truth.room })];
    },
  },
  bots,
  presenter,
  review,
  encoding,
  start: startHunt,
  imagine,
  scoreRange: () => ({ min: 0, max: 1 }),
};
