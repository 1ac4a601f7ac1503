import type { ScoreRange } from '../../core/game.ts';
import type { Content, RuleSet } from './content/rule-set.ts';
import type { BoardFile, Options } from './schemas.ts';
import { rulesFor } from './world/choose-rules.ts';

/** A hero in a great hurry. The champion takes more than twice as many. */
const TURNS_A_LEVEL = 100;

/** Experience has no limit that play comes near, so the range names a great score in its place. */
export function scoreRangeOf(content: Content, options: Options, map?: BoardFile): ScoreRange {
  const rules = rulesFor(content, options);
  const { levels, points, growth, spawns } = rules;
  // More turns than usual do little for a hero who can die.
  const turns = Math.min(options.maxTurns ?? Infinity, rules.maxTurns);
  if (levels.type === 'dungeon') {
    const depth = 1 + Math.floor(turns / TURNS_A_LEVEL);
    const won = points.perDepth * levels.depths.length + points.win + (growth?.xp.at(-1) ?? 0);
    return { min: 0, great: depth > levels.depths.length ? won : points.perDepth * depth };
  }
  const atStart = map
    ? experienceOf(rules, map.lines.map(({ text }) => text).join(''))
    : options.monsters * Math.max(...[...levels.monsters].map((glyph) => experienceOf(rules, glyph)));
  const { chance = 0, glyphs = '' } = spawns?.monsters ?? {};
  const spawned = chance && (turns * chance * experienceOf(rules, glyphs)) / glyphs.length;
  return { min: 0, great: atStart + Math.round(spawned) };
}

function experienceOf({ monsters }: RuleSet, glyphs: string): number {
  return [...glyphs].reduce((sum, glyph) => sum + (monsters.get(glyph)?.xp ?? 0), 0);
}
