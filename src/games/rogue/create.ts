import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { createBots } from './bots/index.ts';
import type { Content } from './content/rule-set.ts';
import { createEncoding } from './encoding.ts';
import { generateLevel } from './generate/index.ts';
import { imagine } from './imagine/index.ts';
import { parseBoard, printBoard } from './map-file.ts';
import { createPresenter } from './presenter/index.ts';
import { createReviewer } from './review/index.ts';
import { startRogue } from './rules.ts';
import { createSchemas, type Rogue } from './schemas.ts';
import { scoreRangeOf } from './score-range.ts';
import { rulesFor } from './world/choose-rules.ts';
import { questOf } from './world/names.ts';

export interface RogueGame extends Game<Rogue> {
  readonly content: Content;
}

/** Rogue with this content. Nothing else holds any, so several versions can be played in one process. */
export function createRogue(content: Content, rulesVersion: number): RogueGame {
  const { guard, treasure } = questOf(content);
  return {
    id: 'rogue',
    title: 'Rogue',
    summary: `Go down ${content.adventure.levels.extent}, slay the ${guard} and lift the ${treasure}.`,
    rules: rulesInBrief(content),
    credit: 'The roguelike kata of the coding dojos, after Rogue (1980).',
    rulesVersion,
    content,
    endings: ['won', 'died', 'out-of-turns'],
    seats: [{ name: 'hero', better: 'high', clock: 60_000, wins: ['won'] }],
    schemas: createSchemas(content),
    maps: {
      parts: ['board'],
      parse: ([file]) => parseBoard(content, file!),
      print: (options, seed) => [printBoard(generateLevel(rulesFor(content, options), options, seed, 1))],
    },
    bots: createBots(content),
    presenter: createPresenter(content),
    review: createReviewer(content),
    start: (options, seed, map) => startRogue(content, options, seed, map),
    imagine: ({ options }) => imagine(content, options),
    encoding: createEncoding(content),
    scoreRange: (options, _seat, map) => scoreRangeOf(content, options, map),
  };
}

function rulesInBrief({ adventure: { points, sneakFactor }, kata }: Content): string[] {
  return [
    'Walk into a monster to hit it, and onto an item to take it. Blows never miss, and their damage is fixed.',
    'Seeing new ground heals you. Waiting does not, so a level holds only so much health.',
    'Big attacks are announced a turn ahead, on cells marked with !. They hit whoever stands there, monsters too.',
    `Sleeping and stunned monsters take ${sneakFactor === 2 ? 'double' : `${sneakFactor} times the`} damage. A change of weapon takes a turn.`,
    `You score ${formatNumber(points.perDepth)} for each level reached, your experience, and ${formatNumber(points.win)} for a win.`,
    `With rules=kata there is one open board and you have ${kata.hero.hp} HP. A monster's damage is its present HP, and you score the full HP of each that you kill.`,
  ];
}
