// Compares actions by playing each of them out in the same imagined worlds, so that luck cancels.

export interface Playouts {
  /** The candidates are numbered from 0. The first is taken for the best until another proves better. */
  readonly count: number;
  readonly played: number;
  /** What a candidate comes to in the world of this number. More is better. */
  play(candidate: number, world: number): number;
  /** No mean of this candidate can be higher. */
  ceiling?(candidate: number): number;
  /** How far a rare world may lie from the rest. It keeps a few like results from passing for proof. */
  surprise(candidate: number): number;
  /** The worlds of the first round. Each later round doubles them. */
  readonly firstWorlds: number;
  /** A difference smaller than this is not worth more work. */
  readonly precision: number;
  isSpent(): boolean;
}

export interface Comparison {
  readonly best: number;
  readonly bestValue: number;
  readonly value: number;
  /** How large a difference chance alone could make. */
  readonly noise: number;
  /** In how many worlds the action that was played was tried. */
  readonly worlds: number;
}

/** In standard errors. It is wide, since the best of several estimates is likely to be a lucky one. */
const SURE = 2.5;
const FEWEST_WORLDS = 2;
/** A value may be so many times less precise than a loss. */
const VALUE_LEEWAY = 6;

export function comparePlayouts(playouts: Playouts): Comparison {
  const { played, precision } = playouts;
  const results = Array.from({ length: playouts.count }, (): number[] => []);
  const mean = (candidate: number): number => meanOf(results[candidate]!);
  const error = (a: number, b: number): number =>
    a === b ? 0 : pairedError(results[a]!, results[b]!, Math.max(playouts.surprise(a), playouts.surprise(b)));
  const playUpTo = (candidates: readonly number[], worlds: number): void => {
    const from = Math.min(...candidates.map((candidate) => results[candidate]!.length));
    for (let world = from; world < worlds && (world < FEWEST_WORLDS || !playouts.isSpent()); world++) {
      for (const candidate of candidates) results[candidate]![world] ??= playouts.play(candidate, world);
    }
  };

  let leader = 0;
  let rivals = [...results.keys()].filter((candidate) => candidate !== leader);
  for (let worlds = playouts.firstWorlds; ; worlds *= 2) {
    playUpTo([leader, played], worlds);
    const bar = Math.max(mean(leader), mean(played)) + precision;
    rivals = rivals.filter((rival) => rival !== played && (playouts.ceiling?.(rival) ?? Infinity) > bar);
    if (rivals.length > 0) playUpTo(rivals, results[leader]!.length);
    for (const rival of rivals) {
      const isAsTried = results[rival]!.length === results[leader]!.length;
      if (isAsTried && mean(rival) - mean(leader) > error(rival, leader) + precision) leader = rival;
    }
    rivals = rivals.filter((rival) => rival !== leader && mean(rival) > mean(leader) + precision);

    const [bestValue, value, doubt] = [mean(leader), mean(played), error(leader, played)];
    const loss = bestValue - value;
    const isSettled = loss <= precision || doubt <= Math.max(precision, loss / 20);
    const isValueKnown = standardError(results[played]!, 0) <= VALUE_LEEWAY * precision;
    if ((isSettled && isValueKnown && rivals.length === 0) || playouts.isSpent())
      return { best: leader, bestValue, value, noise: SURE * doubt, worlds: results[played]!.length };
  }
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The standard error of the mean difference, over the worlds that both were played in. */
function pairedError(a: readonly number[], b: readonly number[], surprise: number): number {
  const differences = a.slice(0, b.length).map((value, world) => value - b[world]!);
  return standardError(differences, surprise);
}

function standardError(values: readonly number[], surprise: number): number {
  const { length } = values;
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, surprise ** 2 / 2);
  return Math.sqrt(squares / (length - 1) / length);
}
