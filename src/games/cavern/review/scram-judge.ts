import type { Judgement } from '../../../core/review.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import { actionFor } from '../bots/policy.ts';
import { type Cavern, pathOf } from '../schemas.ts';
import { stopsOf } from '../solver/scram-problem.ts';
import { nameWay } from '../world/exits.ts';
import { scoreOf } from '../world/scoring.ts';
import type { ScramMemory } from '../world/scram-memory.ts';
import type { Kind } from './kinds.ts';
import { type Outlook, OutlookFinder } from './outlook.ts';

/** Where even the first walk is not proven best, two searches may differ by this share of the gold. */
const NOISE = 0.02;
const MOST_HALVINGS = 16;

/** The steps of a walk from `index` up to `end`. */
interface Stretch {
  readonly index: number;
  readonly end: number;
  readonly from: Outlook;
  readonly to: Outlook;
}

const lossOf = ({ from, to }: Stretch): number => from.total - to.total;

type Fault = { readonly kind?: Kind; readonly why: string };

/**
 * Values a move by the richest walk that is still open. Losses are in gold, without the multiplier, which the player
 * is never told. So they add up to the gap to par.
 */
export class ScramJudge {
  private readonly outlooks: OutlookFinder;
  private readonly first: Outlook;
  private outlook: Outlook;

  /** `multiplier` is the player's own estimate. */
  constructor(
    private readonly memory: ScramMemory,
    private readonly multiplier: number,
  ) {
    this.outlooks = new OutlookFinder(memory);
    this.first = this.outlook = this.outlooks.first();
  }

  judge(action: Cavern['action']): Judgement<Cavern> {
    const { outlook: before, first, memory, multiplier } = this;
    const walk = pathOf(action).map((id) => memory.network.nodeOf(id));
    const after = action.type === 'leave' ? this.leaving(action.goldLeft) : this.outlooks.after(before, walk);
    this.outlook = after;
    const loss = Math.max(0, before.total - after.total);
    const figures = {
      best: this.bestFrom(before, action.type === 'move' ? 1 : Infinity),
      bestValue: scoreOf(multiplier, before.total),
      value: scoreOf(multiplier, after.total),
      loss,
      noise: first.isProven ? 0 : NOISE * first.total,
      exact: before.isProven && after.isProven,
      scale: first.total,
    };
    if (loss === 0) return { ...figures, why: praise(after, action) };
    if (action.type === 'leave') return { ...figures, ...this.faultOfLeaving(before, action.goldLeft) };
    if (walk.length === 1) return { ...figures, ...this.faultOfStep(before, after) };

    const { index, from, to } = this.costliestStep(before, after, walk);
    const { kind, why } = this.faultOfStep(from, to);
    const step = `Step ${index + 1} of its ${formatNumber(walk.length)} cost ${formatNumber(from.total - to.total)}.`;
    return {
      ...figures,
      kind,
      part: { index, best: this.bestFrom(from, Infinity) },
      why: `This walk gave up ${formatNumber(loss)} of the ${formatNumber(before.total)} gold that was to be had. ${step} ${why}`,
    };
  }

  private leaving(goldLeft = 0): Outlook {
    const { outlook } = this;
    const { start, exit } = outlook.problem;
    return { ...outlook, total: start === exit ? outlook.carried - goldLeft : 0, isProven: true };
  }

  private bestFrom({ haul }: Outlook, steps: number): Cavern['action'] {
    return actionFor(this.memory.network.idsOf(haul?.walk.slice(0, steps) ?? []));
  }

  /** Halves the stretch that lost most until that is one step. Past so many halvings, it keeps to the last one halved. */
  private costliestStep(before: Outlook, after: Outlook, walk: readonly number[]): Stretch {
    let stretches: Stretch[] = [{ index: 0, end: walk.length, from: before, to: after }];
    for (let halvings = 0; ; halvings++) {
      const [worst, ...others] = stretches.sort((a, b) => lossOf(b) - lossOf(a));
      const { index, end, from } = worst!;
      if (end - index === 1) return worst!;
      const middle = (index + end) >> 1;
      const between = this.outlooks.after(from, walk.slice(index, middle));
      const halves = [
        { ...worst!, end: middle, to: between },
        { ...worst!, index: middle, from: between },
      ];
      stretches = halvings < MOST_HALVINGS ? [...others, ...halves] : halves;
    }
  }

  private faultOfStep(before: Outlook, after: Outlook): Fault {
    const { costOut, network } = this.memory;
    const { start, budget, gold } = after.problem;
    const move = `After this move ${nameWay(network.tiles[before.problem.start]!, network.tiles[start]!)},`;
    if (budget < 0)
      return {
        kind: 'too-late',
        why: `This move cost more than the ${formatNumber(before.problem.budget)} that you had left, so the ceiling fell.`,
      };
    if (!after.haul) {
      const way =
        costOut[start] === Infinity
          ? 'no way led to the exit'
          : `the way out cost ${formatNumber(costOut[start]!)}, and you had ${formatNumber(budget)} left`;
      return { kind: 'too-late', why: `${move} ${way}.` };
    }
    const kept = new Set(after.haul.walk);
    const dropped = stopsOf(after.problem, before.haul!.walk)
      .filter((node) => !kept.has(node))
      .sort((a, b) => gold[b]! - gold[a]!);
    const pile = (node: number): string =>
      `the ${formatNumber(gold[node]!)} at tile ${network.tiles[node]!.id}`;
    const totals = `The richest walk fell from ${formatNumber(before.total)} to ${formatNumber(after.total)}.`;
    const [richest] = dropped;
    if (richest === undefined) return { kind: 'route', why: totals };
    if (!this.outlooks.canReach(after, richest))
      return { kind: 'out-of-reach', why: `${move} ${pile(richest)} was out of reach. ${totals}` };
    const others = dropped.length > 1 ? ` and ${plural(dropped.length - 1, 'other pile')}` : '';
    return {
      kind: 'route',
      why: `${move} the best plan had no time for ${pile(richest)}${others}. ${totals}`,
    };
  }

  private faultOfLeaving({ problem, haul, carried }: Outlook, goldLeft = 0): Fault {
    const way = formatNumber(this.memory.costOut[problem.start]!);
    if (problem.start !== problem.exit)
      return {
        kind: 'stranded',
        why: `You gave up away from the exit. The way there cost ${way}, and you had ${formatNumber(problem.budget)} left.`,
      };
    if (goldLeft > haul!.gold)
      return {
        kind: 'gold-left',
        why: `You did not pick up ${formatNumber(goldLeft)} of the ${formatNumber(carried)} gold that you walked over.`,
      };
    return {
      kind: 'left-early',
      why: `You left with ${formatNumber(problem.budget)} of your time to spare, which was enough for ${formatNumber(haul!.gold)} more gold.`,
    };
  }
}

function praise({ haul, total }: Outlook, { type }: Cavern['action']): string {
  if (!haul) return 'The exit was out of reach already.';
  return type === 'leave' ? 'No more gold was in reach.' : `This kept ${formatNumber(total)} gold in reach.`;
}
