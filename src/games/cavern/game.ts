import type { Game } from '../../core/game.ts';
import { bots } from './bots/index.ts';
import { encoding } from './encoding.ts';
import { generateWorld } from './generate.ts';
import { imagine } from './imagine/index.ts';
import { parseWorld, printWorld } from './map-file.ts';
import { par } from './par/index.ts';
import { presenter } from './presenter/index.ts';
import { review } from './review/index.ts';
import { CavernState } from './rules.ts';
import { type Cavern, schemas } from './schemas.ts';
import { scoreRangeOf } from './score-range.ts';

export const cavern: Game<Cavern> = {
  id: 'cavern',
  title: 'Cavern',
  summary: 'Find the Orb in the dark, then get out with all the gold you can.',
  rules: [
    'Find: you see only the tiles next to you, and how far each is from the Orb if there were no walls.',
    'A shortest way to the Orb earns a multiplier of 1.3, which sinks to 1 at four times as many steps.',
    'Scram: the walls shift, and you see the whole new cavern. Each edge takes its weight from your time.',
    'Leave by the exit before the time runs out to score your gold times the multiplier. Anything else scores 0.',
  ],
  credit: "Cornell University's CS 2110, whose Java engine makes the same caverns from the same seeds.",
  rulesVersion: 1,
  endings: ['escaped', 'stranded', 'crushed', 'lost', 'trapped', 'found'],
  seats: [{ name: 'explorer', better: 'high', clock: { find: 10_000, scram: 15_000 } }],
  schemas,
  maps: {
    parts: ['find', 'scram'],
    fewestParts: 1,
    parse: ([find, scram], warn) => parseWorld(find!, scram, warn),
    print: (_options, seed) => printWorld(generateWorld(seed)),
  },
  bots,
  presenter,
  par,
  review,
  start: (_options, seed, map) => new CavernState(map ?? generateWorld(seed)),
  imagine,
  encoding,
  scoreRange: (_options, _seat, map) => scoreRangeOf(map),
  splitAction: (action) =>
    action.type === 'walk' ? action.path.map((to) => ({ type: 'move', to })) : [action],
};
