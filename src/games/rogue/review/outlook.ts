import type { Dungeon, RuleSet } from '../content/rule-set.ts';
import type { View } from '../schemas.ts';

// These figures were fitted to a bot that wins three adventures in four. The champion wins with almost any
// reserve, so by its games no waste would count.

/** The log odds of winning: to begin with, and for each bar of HP in reserve, level of the dungeon and level of the hero. */
const ODDS = { base: -1.3, aBar: 0.95, aDepth: -0.05, aLevel: 0.13 };
const TURNS_A_LEVEL = 260;
const XP_A_LEVEL = 130;

/** The final score that a hero can expect, by what he has in reserve. */
export class Outlook {
  /** Of a turn that is wasted. It is 0 while there are turns to spare. */
  readonly turnCost: number;
  /** In bars of HP: the hero's own, and his items at their worth. */
  private readonly reserve: number;
  private readonly levelsLeft: number;
  /** The share of the dungeon that there is still time for. */
  private readonly pace: number;

  constructor(
    private readonly rules: RuleSet<Dungeon>,
    private readonly view: View,
    turnsLeft: number,
  ) {
    const { hero, inventory, depth, score } = view;
    const packed = Object.entries(inventory).reduce(
      (sum, [glyph, count]) => sum + count * (rules.items.get(glyph)!.worth ?? 0),
      0,
    );
    this.reserve = hero.hp / hero.maxHp + packed;
    this.levelsLeft = rules.levels.depths.length - depth;
    const needed = TURNS_A_LEVEL * (this.levelsLeft + 1 / 2);
    this.pace = Math.min(1, turnsLeft / needed);
    this.turnCost = this.pace < 1 ? (this.unhurried(0) - score) / needed : 0;
  }

  get winningScore(): number {
    const { rules, view, levelsLeft } = this;
    return view.score + levelsLeft * (rules.points.perDepth + XP_A_LEVEL) + rules.points.win;
  }

  /** After a fight that costs so many HP, and that he lives through. */
  after(cost: number): number {
    const { score } = this.view;
    return score + this.pace * (this.unhurried(cost) - score);
  }

  private unhurried(cost: number): number {
    const { view, rules, levelsLeft, winningScore } = this;
    const { hero, depth, score } = view;
    const odds =
      ODDS.base +
      ODDS.aBar * (this.reserve - cost / hero.maxHp) +
      ODDS.aDepth * depth +
      ODDS.aLevel * hero.level;
    const wins = 1 / (1 + Math.exp(-odds));
    // A hero who dies gets about half of the way that is left, and the further the stronger he is.
    const dying = score + wins * levelsLeft * rules.points.perDepth;
    return wins * winningScore + (1 - wins) * dying;
  }
}
