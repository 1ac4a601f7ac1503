import type { Group, TunnelList } from './tunnel-list.ts';

/** What the Detector may do in one position. It is empty in the last round, and where at most two tunnels fit. */
export type Plan = readonly Choice[];

/** How often it is chosen among its plan's, its probes, and a plan for each part that `split` makes of the tunnels. */
export type Choice = readonly [share: number, probes: readonly number[], next?: readonly Plan[]];

/** Both seats' mixed strategies for one setting. The Detector's is played in a mirror image that is drawn at random. */
export interface Book {
  readonly detector: Plan;
  /** By the number of the tunnel, how often it is dug. */
  readonly tunneler: readonly number[];
}

/** With chances for shares. An empty plan tells the tunnels apart at once. */
export function choicesOf(list: TunnelList, plan: Plan, group: Group): Choice[] {
  if (plan.length === 0) return [[1, list.lastProbes(group)]];
  const total = plan.reduce((sum, [share]) => sum + share, 0);
  return plan.map(([share, probes, next]) => [share / total, probes, next]);
}

/** By tunnel, the exact mean of the probes that a plan spends on it, over its choices and the mirrors. */
export function meanProbes(list: TunnelList, plan: Plan): number[] {
  const costs = new Float64Array(list.all.length);
  const follow = (choices: Plan, group: Group, chance: number): void => {
    for (const [share, probes, next] of choicesOf(list, choices, group)) {
      for (const tunnel of group) costs[tunnel]! += chance * share * probes.length;
      if (choices.length === 0) return;
      for (const [index, part] of list.split(group, probes).entries())
        follow(next?.[index] ?? [], part, chance * share);
    }
  };
  follow(plan, list.all, 1);
  return list.paths.map((path) => list.imagesOf(path).reduce((sum, image) => sum + costs[image]! / 4, 0));
}
