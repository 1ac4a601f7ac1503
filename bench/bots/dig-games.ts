import type { BuiltInBot } from '../../src/core/bot.ts';
import { dig } from '../../src/games/dig/game.ts';
import { DETECTOR, type Dig, type Edge, TUNNELER, type Vertex } from '../../src/games/dig/schemas.ts';
import { edgesOfPath } from '../../src/games/dig/world/edges.ts';
import { Match } from '../../src/referee/match.ts';
import { createSetup } from '../../src/referee/setup.ts';
import type { Opponent } from './dig-adversary.ts';

export function optionsOf(setting: string): Dig['options'] {
  const [n, k, p] = setting.split(',').map(Number) as [number, number, number];
  return { n, k, p };
}

function afterDigging(options: Dig['options'], edges: Edge[], seed: number): Match<Dig> {
  const match = new Match(createSetup(dig, options), BigInt(seed));
  const step = match.submit({ type: 'dig', edges });
  if ('refused' in step) throw new Error(`seed ${seed}: ${step.refused}`);
  return match;
}

export function tunnelOf(bot: BuiltInBot<Dig>, options: Dig['options'], seed: number): Edge[] {
  const match = new Match(createSetup(dig, options), BigInt(seed));
  return (bot.start(match.startMessage(TUNNELER))(match.turnMessage()) as { edges: Edge[] }).edges;
}

/** A whole game under the referee. It throws if the guess is wrong. */
export function probesFor(
  bot: BuiltInBot<Dig>,
  options: Dig['options'],
  edges: Edge[],
  seed: number,
): number {
  const match = afterDigging(options, edges, seed);
  const policy = bot.start(match.startMessage(DETECTOR));
  while (!match.outcome) {
    const step = match.submit(policy(match.turnMessage()));
    if ('refused' in step) throw new Error(`seed ${seed}: ${step.refused}`);
  }
  if (match.outcome.ending !== 'found')
    throw new Error(`seed ${seed}: a wrong guess of ${JSON.stringify(edges)}`);
  return match.outcome.scores[DETECTOR]!;
}

export function opponentOf(bot: BuiltInBot<Dig>, options: Dig['options']): Opponent {
  const straight = edgesOfPath(Array.from({ length: options.n + 1 }, (_, y): Vertex => [0, y]));
  return {
    firstRound(seed) {
      const match = afterDigging(options, straight, seed);
      return (bot.start(match.startMessage(DETECTOR))(match.turnMessage()) as { vertices: Vertex[] })
        .vertices;
    },
    probesFor: (path, seed) => probesFor(bot, options, edgesOfPath([...path]), seed),
  };
}
