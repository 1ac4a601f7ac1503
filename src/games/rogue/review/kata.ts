import { comparePlayouts, meanOf } from '../../../core/playouts.ts';
import { Random } from '../../../core/random.ts';
import { bestBlowOf, DragonSlayer, foesWithin } from '../bots/champion/dragon-slayer.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { Action } from '../schemas.ts';
import { trialCopy } from '../world/copies.ts';
import { HEALING } from '../world/glyphs.ts';
import { playTurn } from '../world/turn.ts';
import { damageOf, type World } from '../world/world.ts';
import { WorldBuilder } from '../world/world-builder.ts';
import { isSameAction, type Prospect, type Weigher } from './weighing.ts';

/** What the champion scores a turn with an axe and plenty of HP, and how far ahead that is counted. */
const POINTS_A_TURN = 0.55;
const FARTHEST_TURN = 1000;
/** The share of that which is lost: without a weapon that can kill a dragon, and with hardly any HP or potions. */
const HANDICAP = { unarmed: 0.3, frail: 0.4 };
/** With so many HP, potions included, he is about a third as frail as with none. */
const STURDY = 14;
const HORIZON = 14;
/** In turns played out: the most for one decision, and what a game gets at first and with each turn. */
const WORK = { aDecision: 300, atFirst: 4000, aTurn: 3 };
/** No monster further off than this can matter within a playout. */
const NEAR = 9;
/** As a share of the score to come. */
const NOISE = 0.02;

export function kataWeigher(rules: RuleSet, maxTurns: number): Weigher {
  const champion = new DragonSlayer(rules);
  const worlds = new WorldBuilder(rules);
  const bestBlow = bestBlowOf(rules);
  const stockOf = ({ hero }: World): number => hero.hp + hero.maxHp * (hero.inventory[HEALING] ?? 0);
  let workLeft = WORK.atFirst;

  return ({ view }, action) => {
    const advised = champion.choose(view).action;
    const world = worlds.worldOf(view, foesWithin(view, NEAR));
    const turnsLeft = Math.min(FARTHEST_TURN, maxTurns - view.turn - 1);
    const onBoard = view.monsters.reduce((sum, { glyph }) => sum + rules.monsters.get(glyph)!.xp, 0);
    const toCome = rules.spawns ? POINTS_A_TURN * turnsLeft : Math.min(onBoard, turnsLeft);
    const worthOf = (end: World): number => {
      const gained = end.hero.xp - world.hero.xp;
      const arms = damageOf(rules, end.hero) < bestBlow ? 1 - HANDICAP.unarmed : 1;
      const health = end.exit ? 0 : 1 - HANDICAP.frail * Math.exp(-stockOf(end) / STURDY);
      return view.score + gained + arms * health * Math.max(0, toCome - (rules.spawns ? 0 : gained));
    };

    const actions = [advised, action];
    const ends = actions.map((): World[] => []);
    workLeft += WORK.aTurn;
    const stop = workLeft - Math.min(WORK.aDecision, workLeft / 4);
    const playOut = (first: Action, dice: number, turns: number): World => {
      const end = trialCopy(world, new Random(dice, view.turn));
      playTurn(end, first);
      for (let turn = 0; turn < turns && !end.exit; turn++, workLeft--)
        playTurn(end, champion.chooseIn(end).action);
      return end;
    };
    const next = playOut(action, 0, 0);
    const isCalm =
      stockOf(next) === stockOf(world) &&
      next.monsters.every(
        ({ state, cell }) => state !== 'hunting' && world.grid.distance(cell, next.hero.cell) > 2,
      );
    const turnCost = rules.spawns ? POINTS_A_TURN : Number(turnsLeft < onBoard);
    if (isCalm || isSameAction(action, advised)) {
      const played = { action, value: worthOf(next), survival: Number(!next.exit), cost: 0 };
      return { world, played, best: { ...played, action: advised }, noise: 0, turnCost };
    }

    const turns = Math.min(workLeft > 0 ? HORIZON : 0, turnsLeft);
    const { bestValue, value, noise } = comparePlayouts({
      count: actions.length,
      played: 1,
      play(candidate, dice) {
        ends[candidate]!.push(playOut(actions[candidate]!, dice, turns));
        return worthOf(ends[candidate]!.at(-1)!);
      },
      surprise: () => NOISE * toCome,
      firstWorlds: 3,
      precision: NOISE * toCome,
      isSpent: () => workLeft <= stop || turns === 0,
    });
    const prospectOf = (candidate: number, worth: number): Prospect => {
      const lived = ends[candidate]!.filter(({ exit }) => !exit);
      const cost = lived.length > 0 ? meanOf(lived.map((end) => stockOf(world) - stockOf(end))) : 0;
      return {
        action: actions[candidate]!,
        value: worth,
        survival: lived.length / ends[candidate]!.length,
        cost: Math.max(0, cost),
      };
    };
    return {
      world,
      played: prospectOf(1, value),
      best: prospectOf(0, bestValue),
      noise: Math.max(noise, NOISE * toCome),
      turnCost,
    };
  };
}
