import type { Game } from '../../core/game.ts';
import { bots } from './bots/index.ts';
import { generateLevel } from './generate.ts';
import { parseBoard, printBoard } from './map-file.ts';
import { presenter } from './presenter.ts';
import { RogueState } from './rules.ts';
import { type Rogue, schemas } from './schemas.ts';

export const rogue: Game<Rogue> = {
  id: 'rogue',
  title: 'Rogue',
  summary: 'Go down ten levels, slay the dragon and lift the Heartstone.',
  rules: [
    'Walk into a monster to hit it, and onto an item to take it. Blows never miss, and their damage is fixed.',
    'Seeing new ground heals you. Waiting does not, so a level holds only so much health.',
    'Big attacks are announced a turn ahead, on cells marked with !. They hit whoever stands there, monsters too.',
    'Sleeping and stunned monsters take double damage. A change of weapon takes a turn.',
    'You score 1,000 for each level reached, your experience, and 10,000 for a win.',
    "With rules=kata there is one open board and you have 10 HP. A monster's damage is its present HP, and you score the full HP of each that you kill.",
  ],
  credit: 'The roguelike kata of the coding dojos, after Rogue (1980).',
  rulesVersion: 1,
  seats: [{ name: 'hero', better: 'high', clock: 60_000 }],
  schemas,
  maps: {
    parts: ['board'],
    parse: ([file]) => parseBoard(file!),
    print: (options, seed) => [printBoard(generateLevel(options, seed, 1))],
  },
  bots,
  presenter,
  start: (options, seed, map) => new RogueState(options, seed, map),
};
