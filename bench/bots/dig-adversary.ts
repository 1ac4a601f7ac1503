// Searches for the tunnel that costs a Detector most. It only plays games, as a student who studies the bot would.
import { meanOf } from '../../src/core/playouts.ts';
import { Random } from '../../src/core/random.ts';
import type { Dig, Vertex } from '../../src/games/dig/schemas.ts';
import { isOnGrid, vertexKey } from '../../src/games/dig/world/edges.ts';
import { mixedTunnels, STEPS } from '../../test/support/dig-tunnels.ts';

type Path = readonly Vertex[];

export interface Opponent {
  firstRound(seed: number): readonly Vertex[];
  probesFor(path: Path, seed: number): number;
}

interface Candidate {
  readonly path: Path;
  readonly costs: number[];
}

const FIRST_ROUNDS_WATCHED = 64;
/** Of the games: for the first candidates, and for choosing among the best at the end. */
const SHARES = { first: 0.2, last: 0.2 };
const GAMES_A_TRIAL = 2;
const FINALISTS = 8;
/** A candidate counts as if it had also had so many games of the usual cost, so that luck does not make it the best. */
const DOUBT = 2;

/** It plays about `games` games, on seeds below a million. */
export function hardestTunnel(
  opponent: Opponent,
  options: Dig['options'],
  games: number,
  seed: number,
): Path {
  const random = new Random(seed);
  const risks = new Map<string, number>();
  for (let watched = 0; watched < FIRST_ROUNDS_WATCHED; watched++) {
    for (const key of opponent.firstRound(watched).map(vertexKey)) risks.set(key, (risks.get(key) ?? 0) + 1);
  }
  const riskOf = (path: Path): number => path.reduce((sum, at) => sum + (risks.get(vertexKey(at)) ?? 0), 0);
  /** Changes that lead the path round the usual first probes. */
  const sneaking = (start: Path, changes: number): Path => {
    let path = start;
    for (let change = 0; change < changes; change++) {
      const next = changed(path, options, random);
      if (riskOf(next) <= riskOf(path)) path = next;
    }
    return path;
  };

  let played = 0;
  const test = (candidate: Candidate, count: number): Candidate => {
    for (let game = 0; game < count; game++, played++) {
      candidate.costs.push(opponent.probesFor(candidate.path, random.int(1e6)));
    }
    return candidate;
  };
  let field: Candidate[] = [];
  while (played < SHARES.first * games) {
    const start = random.pick(
      mixedTunnels({ ...options, k: random.between(options.n, options.k) }, 30, random),
    );
    field.push(test({ path: sneaking(start, random.pick([0, 20, 200])), costs: [] }, GAMES_A_TRIAL));
  }
  const leadersOf = (): Candidate[] => {
    const usual = meanOf(field.slice(-40).flatMap(({ costs }) => costs.slice(0, GAMES_A_TRIAL)));
    const promise = ({ costs }: Candidate): number =>
      ((meanOf(costs) - usual) * costs.length) / (costs.length + DOUBT);
    return field.toSorted((a, b) => promise(b) - promise(a)).slice(0, FINALISTS);
  };

  while (played < (1 - SHARES.last) * games) {
    const parent = leadersOf()[Math.floor(FINALISTS * random.real() ** 3)]!;
    const path = sneaking(changed(parent.path, options, random), random.pick([0, 0, 3]));
    if (parent.costs.length < 4 * GAMES_A_TRIAL) test(parent, GAMES_A_TRIAL);
    else field.push(test({ path, costs: [] }, GAMES_A_TRIAL));
  }

  for (field = leadersOf(); field.length > 1; field = field.slice(0, field.length / 2)) {
    for (const candidate of field) test(candidate, Math.ceil((SHARES.last * games) / 3 / field.length));
    field.sort((a, b) => meanOf(b.costs) - meanOf(a.costs));
  }
  return field[0]!.path;
}

/** Another legal tunnel: the same moved sideways, or with a stretch dug anew. */
function changed(path: Path, { n, k }: Dig['options'], random: Random): Path {
  for (;;) {
    const shift = random.pick([-1, 1]);
    const next = random.chance(0.1) ? path.map(([x, y]): Vertex => [x + shift, y]) : redug(path, n, random);
    const isLegal =
      next.length <= k + 1 &&
      next[0]?.[1] === 0 &&
      next.at(-1)![1] === n &&
      next.every((at) => isOnGrid(at, n)) &&
      new Set(next.map(vertexKey)).size === next.length;
    if (isLegal && String(next) !== String(path)) return next;
  }
}

/** Takes a few steps out, puts in some that lead elsewhere or the same ones in another order, and joins the rest on. */
function redug(path: Path, n: number, random: Random): Path {
  const steps = path.slice(1).map(([x, y], place): Vertex => [x - path[place]![0], y - path[place]![1]]);
  const from = random.int(steps.length);
  const stretch = steps.splice(from, random.between(1, Math.ceil(n / 2)));
  for (let changes = random.int(4); changes > 0; changes--) {
    const [dx, dy] = random.pick(STEPS);
    const place = stretch.findIndex(([x, y]) => x === dx && y === dy);
    if (random.chance(0.5)) stretch.push([dx, dy], ...(random.chance(0.5) ? [[-dx, -dy] as Vertex] : []));
    else if (place >= 0) stretch.splice(place, 1);
  }
  steps.splice(from, 0, ...random.shuffle(stretch));
  // Either end may stay where it was.
  const drift = random.chance(0.5) ? 0 : path.at(-1)![0] - steps.reduce((x, [dx]) => x + dx, path[0]![0]);
  const next: Vertex[] = [[path[0]![0] + drift, 0]];
  for (const [dx, dy] of steps) next.push([next.at(-1)![0] + dx, next.at(-1)![1] + dy]);
  return next;
}
