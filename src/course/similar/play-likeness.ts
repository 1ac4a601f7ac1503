import type { Trail } from './choices.ts';
import { rarity } from './rarity.ts';

type Trails = ReadonlyMap<string, Trail>;

/** In expected partings. Without a cap, one game in which two are stuck in the same loop would outweigh all others. */
const MOST_A_TRAIL = 4;
/** Less evidence than this, in all and for each trail, cannot give the full figure. */
const LEAST_IN_ALL = 8;
const LEAST_A_TRAIL = 0.5;

/** One bot's trail, beside the others' in the same game. */
interface Weighed {
  readonly trail: Trail;
  /** By choice: how likely another bot in that position is to choose otherwise. */
  readonly doubts: Float32Array;
  /** By number of choices: what it says if another bot makes them too. */
  readonly evidence: Float32Array;
  /** The first game in which this bot saw and did just the same, which may be this one. */
  readonly firstAlike: number;
}

/**
 * Gives the figure for two bots. They are compared in each game up to where they part. It is 1 if they never do,
 * though other bots often would have, and 0 if they part as often as any two.
 */
export function comparePlay(
  bots: readonly Trails[],
  starters: readonly Trails[],
): (a: number, b: number) => number {
  const games = [...new Set(bots.flatMap((trails) => [...trails.keys()]))].sort();
  const usual = usualDoubts(games.map((game) => bots.flatMap((trails) => trails.get(game) ?? [])));
  const seen = bots.map(() => new Map<number, number>());
  const weighed = games.map((game, number) => {
    const trails = bots.map((each) => each.get(game));
    const present = trails.filter((trail) => trail !== undefined);
    const tree = treeOf(present);
    const given = new Set(starters.flatMap((each) => [...(each.get(game)?.choices ?? [])]));
    return trails.map((trail, bot): Weighed | undefined => {
      if (!trail) return undefined;
      const whole = trail.choices.at(-1)!;
      if (!seen[bot]!.has(whole)) seen[bot]!.set(whole, number);
      const weights = weigh(trail, tree, usual.get(trail.kind)!, (choice, sharers) =>
        given.has(choice) ? 0 : rarity(sharers, present.length),
      );
      return { trail, ...weights, firstAlike: seen[bot]!.get(whole)! };
    });
  });

  return (a, b) => {
    let [expected, partings, compared] = [0, 0, 0];
    for (const [number, all] of weighed.entries()) {
      const [one, other] = [all[a], all[b]];
      if (!one || !other || one.trail.start !== other.trail.start) continue;
      // On a fixed map, or for Dig's Tunneler, every seed may give the same game.
      if (one.firstAlike === other.firstAlike && one.firstAlike !== number) continue;
      const together = sharedLength(one.trail.choices, other.trail.choices);
      compared++;
      expected += Math.min(MOST_A_TRAIL, one.evidence[together]!);
      if (together === Math.min(one.doubts.length, other.doubts.length)) continue;
      expected += Math.min(one.doubts[together]!, other.doubts[together]!);
      partings++;
    }
    return Math.max(0, expected - partings) / Math.max(expected, LEAST_IN_ALL, LEAST_A_TRAIL * compared);
  };
}

/** By position: how many bots made each choice there. */
type Tree = Map<number, { count: number; readonly choices: Map<number, number> }>;

const positionOf = ({ start, choices }: Trail, index: number): number => choices[index - 1] ?? start;

/** Of the positions that several reach, and those just beyond. */
function treeOf(trails: readonly Trail[]): Tree {
  const tree: Tree = new Map();
  for (let [index, left] = [0, trails]; left.length > 0; index++) {
    for (const trail of left) {
      const [position, choice] = [positionOf(trail, index), trail.choices[index]!];
      const node = tree.get(position) ?? { count: 0, choices: new Map() };
      tree.set(position, node);
      node.count++;
      node.choices.set(choice, (node.choices.get(choice) ?? 0) + 1);
    }
    left = left.filter(
      (trail) => index + 1 < trail.choices.length && tree.get(positionOf(trail, index))!.count > 1,
    );
  }
  return tree;
}

/** By kind of trail: how often two bots part at a position. It stands in where no third bot has come. */
function usualDoubts(games: readonly (readonly Trail[])[]): Map<string, number> {
  const totals = new Map<string, { doubt: number; positions: number }>();
  for (const trails of games) {
    const total = totals.get(trails[0]!.kind) ?? { doubt: 0, positions: 0 };
    totals.set(trails[0]!.kind, total);
    for (const { count, choices } of treeOf(trails).values()) {
      if (count < 2) continue;
      const alike = [...choices.values()].reduce((sum, sharers) => sum + sharers * (sharers - 1), 0);
      total.doubt += 1 - alike / (count * (count - 1));
      total.positions++;
    }
  }
  return new Map(Array.from(totals, ([kind, { doubt, positions }]) => [kind, doubt / (positions || 1)]));
}

function weigh(
  trail: Trail,
  tree: Tree,
  usual: number,
  worthOf: (choice: number, sharers: number) => number,
): Pick<Weighed, 'doubts' | 'evidence'> {
  const doubts = new Float32Array(trail.choices.length);
  const evidence = new Float32Array(trail.choices.length + 1);
  for (const [index, choice] of trail.choices.entries()) {
    const node = tree.get(positionOf(trail, index));
    if (!node || node.count < 2) break;
    const sharers = node.choices.get(choice)!;
    // The pair itself is left out, and `usual` counts as one more bot.
    doubts[index] = (node.count - Math.max(2, sharers) + usual) / (node.count - 1);
    evidence[index + 1] = evidence[index]! + doubts[index]! * worthOf(choice, sharers);
  }
  return { doubts, evidence };
}

function sharedLength(a: Float64Array, b: Float64Array): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
