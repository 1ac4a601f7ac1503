import type { Forecast } from './forecast.ts';
import type { ProbeLayouts } from './probe-layouts.ts';
import type { Sample } from './sampler.ts';

export interface ProbeDraft {
  readonly probes: readonly number[];
  /** What one forecast probe counts for, against one made now. */
  readonly urgency: number;
  /** The most probes that this round should take. */
  readonly most: number;
}

interface Candidate {
  readonly probes: readonly number[];
  /** The sum of its forecasts so far. */
  total: number;
}

const STAGES = 5;
const FIRST_SAMPLES = 5;
const SURVIVORS = 0.45;

/** The best of many layouts, by successive halving: the better ones go on to twice as many samples. */
export function draftRound(
  samples: readonly Sample[],
  layouts: ProbeLayouts,
  forecast: Forecast,
  work: number,
): ProbeDraft {
  const workDone = (): number => forecast.work + layouts.work;
  const test = (candidate: Candidate, from: number, to: number): Candidate => {
    for (const vertex of candidate.probes) forecast.isProbed[vertex] = 1;
    for (const sample of samples.slice(from, to)) candidate.total += forecast.cost(sample);
    for (const vertex of candidate.probes) forecast.isProbed[vertex] = 0;
    return candidate;
  };

  let used = Math.min(FIRST_SAMPLES, samples.length);
  const idle = test({ probes: [], total: 0 }, 0, used);
  // With many rounds to come, a large one is a waste that a few samples may fail to show.
  const most = Math.max(2, Math.ceil((3 * idle.total) / used / forecast.laterRounds));
  let field: Candidate[] = [];
  while (
    field.length === 0 ||
    (workDone() < work / (1 + STAGES / 2) && field.length < 2 * layouts.open.length)
  ) {
    const probes = layouts.propose(most);
    if (probes.length > 0 && probes.length <= most) field.push(test({ probes, total: 0 }, 0, used));
  }

  for (let stage = 0; ; stage++) {
    const urgency = forecast.laterRounds === 1 ? 1 : urgencyFor(field, idle, used);
    const score = ({ probes, total }: Candidate): number => probes.length + (urgency * total) / used;
    field.sort((a, b) => score(a) - score(b));
    if (stage === STAGES || field.length === 1 || workDone() > 1.5 * work) {
      return { probes: field[0]!.probes, urgency, most };
    }
    field = field.slice(0, Math.ceil(field.length * SURVIVORS));
    const more = Math.min(2 * used, samples.length);
    for (const candidate of [idle, ...field]) test(candidate, used, more);
    used = more;
  }
}

/**
 * High enough that the better layouts are worth their price. Otherwise a forecast that is a little too hopeful
 * would put the work off, round after round.
 */
function urgencyFor(field: readonly Candidate[], idle: Candidate, samples: number): number {
  const prices = field.map(
    ({ probes, total }) => (probes.length * samples) / Math.max(1e-9, idle.total - total),
  );
  const goodPrice = prices.sort((a, b) => a - b)[Math.floor(prices.length / 10)]!;
  return 1.1 * Math.min(3, Math.max(1, goodPrice));
}
