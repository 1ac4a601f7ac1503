import type { Judgement } from '../../../core/review.ts';
import { capitalized, formatNumber } from '../../../core/text.ts';
import { generatedShapeOf } from '../bots/champion/generated-shape.ts';
import { bestOf, type Prospect, Prospector } from '../bots/champion/prospector.ts';
import type { Cavern, Place } from '../schemas.ts';
import { nameWay } from '../world/exits.ts';
import type { FindMemory } from '../world/find-memory.ts';
import { type Arc, graphOf, PathSearch } from '../world/graph.ts';
import { MAX_FIND_STEPS, MAX_MULTIPLIER, multiplierFor } from '../world/scoring.ts';
import type { Kind } from './kinds.ts';

/** The mean of par: for each tile inside a generated cavern's border, and for a cavern of unknown size. */
const GOLD = { aTile: 63, usual: 22_000 };
/** Rock makes a hopeful step this many of a shortest way, and not knowing that way makes each so many again. */
const STEPS = { aHopefulOne: 1.2, aShortestOne: 1.25 };
/** After so many times the shortest way, no better estimate of it would bring the multiplier back. */
const HOPELESS = 6;
/** In steps. */
const NOISE = 0.75;

/** What the tiles seen say of the rest of the search. It holds until a new tile is stood on. */
interface Forecast {
  /** By id: what it is reckoned to cost from there to the Orb. Only its differences are in steps. */
  costOf(id: number): number;
  /** What to add to such a cost to have the steps that are to be expected. */
  readonly correction: number;
  readonly minFind: number;
  readonly gold: number;
}

/** Values a step by the steps that are then to be expected, and those by the multiplier that they cost. */
export class FindJudge {
  /** As well as the player can tell, since it never learns how short the shortest way was. */
  multiplier = MAX_MULTIPLIER;
  private readonly prospector: Prospector;
  private forecast: Forecast | undefined;
  private gold = GOLD.usual;

  constructor(private readonly memory: FindMemory) {
    this.prospector = new Prospector(memory);
  }

  judge(to: number): Judgement<Cavern> {
    const { memory, prospector } = this;
    const { at, neighbors } = memory.view;
    prospector.observe();
    const isTooLate = this.multiplier === 1 && memory.steps > HOPELESS * (this.forecast?.minFind ?? 0);
    if (memory.isOnNewTile)
      this.forecast = isTooLate ? undefined : forecastOf(memory, prospector.prospects());
    const { forecast } = this;
    this.gold = forecast?.gold ?? this.gold;
    const played = memory.places.get(to)!;
    const steps = memory.steps + 1;
    const costOf = ({ id, distance }: Place): number => forecast?.costOf(id) ?? distance;
    const isDoomed = (place: Place): boolean =>
      steps + place.distance > MAX_FIND_STEPS || costOf(place) === Infinity;
    const multiplierAfter = (cost: number): number =>
      forecast
        ? multiplierFor(steps + Math.max(0, cost + forecast.correction), forecast.minFind)
        : this.multiplier;
    const worthOf = (place: Place): number =>
      isDoomed(place) ? 0 : this.gold * multiplierAfter(costOf(place));

    const best = neighbors.reduce((one, other) => (costOf(other) < costOf(one) ? other : one), played);
    const [bestValue, value] = [worthOf(best), worthOf(played)];
    if (!isDoomed(played)) this.multiplier = value / this.gold;
    const extra = costOf(played) - costOf(best);
    const figures = { best: { type: 'move', to: best.id } as const, bestValue, value, scale: this.gold };
    const fault = (kind: Kind, why: string, noise = 0): Judgement<Cavern> => ({
      ...figures,
      kind,
      why,
      noise,
    });
    if (value === 0 && bestValue > 0)
      return fault('lost', 'After this step the Orb could no longer be reached in time.');
    if (bestValue <= value) return { ...figures, why: this.praise(played) };

    const [way, better] = [played, best].map((place) => nameWay(at, place));
    const longer = `about ${formatNumber(extra, 1)} steps longer than by going ${better}`;
    const noise = ((bestValue - value) * NOISE) / extra;
    const kind = memory.isVisited(to) ? 'backtrack' : 'wrong-turn';
    if (best.distance === 0) return fault(kind, `The Orb lay one step ${better}.`);
    const why =
      kind === 'backtrack'
        ? `Going ${way} led over known tiles, and made the search ${longer}.`
        : `${capitalized(way!)} was unexplored, but likely to make the search ${longer}.`;
    return fault(kind, why, noise);
  }

  private praise({ distance }: Place): string {
    if (distance === 0) return 'This step reached the Orb.';
    if (this.multiplier === 1) return 'The multiplier was as good as gone, so a step more cost nothing.';
    return this.forecast
      ? 'No step was likely to reach the Orb sooner.'
      : 'The cavern was too large to weigh each step.';
  }
}

function forecastOf(memory: FindMemory, prospects: readonly Prospect[]): Forecast | undefined {
  if (prospects.length === 0) return undefined;
  const ids = [...memory.places.keys()];
  const nodes = new Map(ids.map((id, node) => [id, node]));
  const orb = nodes.size;
  const known = [...memory.exits].flatMap(([id, exits]) =>
    exits.map((exit): Arc => ({ from: nodes.get(id)!, to: nodes.get(exit.id)!, weight: 1 })),
  );
  // A tile beside a known one can be left the way that it was entered, unless the cavern is hand-made.
  const back = known.filter(({ to }) => !memory.isVisited(ids[to]!));
  const cheapest = prospects.reduce(
    (least, { estimate, steps }) => Math.min(least, estimate - steps),
    Infinity,
  );
  const onward = prospects.map(({ place, estimate, steps }) => ({
    from: orb,
    to: nodes.get(place.id)!,
    weight: estimate - steps - cheapest,
  }));
  const turned = known.map(({ from, to }) => ({ from: to, to: from, weight: 1 }));
  const { cost } = PathSearch.from(graphOf(orb + 1, [...turned, ...back, ...onward]), orb);

  const fromDoor = PathSearch.from(graphOf(orb, known), 0).cost;
  const shortest = ({ place, sampled, hopeful }: Prospect): number =>
    Math.max(place.distance, sampled ?? STEPS.aHopefulOne * hopeful);
  const goal = bestOf(prospects);
  return {
    costOf: (id) => cost[nodes.get(id)!]!,
    correction: STEPS.aShortestOne * shortest(goal) - cost[nodes.get(goal.place.id)!]!,
    minFind: prospects.reduce(
      (least, each) => Math.min(least, fromDoor[nodes.get(each.place.id)!]! + shortest(each)),
      Infinity,
    ),
    gold: goldToExpect(memory),
  };
}

function goldToExpect(memory: FindMemory): number {
  const shape = generatedShapeOf(memory);
  if (!shape) return GOLD.usual;
  const { rowOdds, cols } = shape;
  const rows = rowOdds.slice(1).reduce((sum, odds) => sum + odds) / rowOdds[0]!;
  return GOLD.aTile * rows * (cols - 2);
}
