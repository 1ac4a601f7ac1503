import { InputError } from '../../core/errors.ts';
import { Random } from '../../core/random.ts';
import type { SeatStart } from '../../core/review.ts';
import type { Imagination } from '../../core/simulation.ts';
import { Detector } from './bots/champion/detector.ts';
import { fittingPaths } from './bots/champion/fitting.ts';
import { Sampler, tunnelOf } from './bots/champion/sampler.ts';
import { DigState } from './rules.ts';
import type { DetectorView, Dig, Edge } from './schemas.ts';
import { edgeKey, isOneBlock, isOnGrid } from './world/edges.ts';

const MOST_STEPS = 2e7;

export function imagine({ options }: SeatStart<Dig>): Imagination<Dig> {
  const probes: Dig['action'][] = [];
  let latest: Dig['view'];
  let deal: ((random: Random) => Edge[]) | undefined;
  return {
    observe({ view, lastAction }) {
      if (lastAction) probes.push(lastAction);
      latest = view;
      deal = undefined;
    },
    draw(seed) {
      const state = new DigState(options);
      if (latest.role === 'tunneler') return state;
      deal ??= dealerFor(options, latest);
      for (const action of [{ type: 'dig' as const, edges: deal(new Random(seed)) }, ...probes])
        state.act(action);
      return state;
    },
  };
}

function dealerFor(options: Dig['options'], view: DetectorView): (random: Random) => Edge[] {
  const isStreet = (edge: Edge): boolean => isOneBlock(edge) && edge.every((end) => isOnGrid(end, options.n));
  const stray = view.found.find((edge) => !isStreet(edge));
  if (stray) throw new Error(`the found edge ${edgeKey(stray)} is no street of the grid`);
  const detector = new Detector(options, new Random(0));
  const gaps = detector.observe(view);
  const { evidence } = detector;
  if (gaps.ends.length === 0) return () => tunnelOf(evidence, []);
  const listed = fittingPaths(evidence);
  if (listed?.length === 0) throw new Error('no tunnel fits the reports');
  if (listed) return (random) => evidence.streets.tunnelAlong(random.pick(listed));
  return (random) => {
    const [sample] = new Sampler(evidence, gaps, random).drawMany(1, MOST_STEPS);
    if (sample) return tunnelOf(evidence, sample);
    throw new InputError('the pieces that were found are too many or too tangled to draw a tunnel through');
  };
}
