import { copyWith } from '../../core/copy.ts';
import type { GameState, Outcome, Refusal, Stats } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { DETECTOR, type Dig, type DigTruth, type Edge, TUNNELER, type Vertex } from './schemas.ts';
import { edgesByVertex, edgesTouching, sameEdges, sortedEdges } from './world/edges.ts';
import { emptyNotebook } from './world/notebook.ts';
import { shortActionsOf, VERBATIM_PROBE_BYTES } from './world/short-actions.ts';
import { tunnelFault } from './world/tunnel.ts';

/** Bounds a game's memory, with room to name every intersection of the largest grid in every round. */
export const MAX_POINTS_NAMED = 2_000_000;

/** What stands for infinity in results and means. */
export function missedScore({ n }: Dig['options']): number {
  return (n + 1) ** 2 + 1;
}

type Answer = Dig['event'][] | Refusal;

export class DigState implements GameState<Dig> {
  outcome: Outcome | null = null;
  private truth: DigTruth;
  private probed: Vertex[] = [];
  private found: Edge[] = [];
  private readonly probedKeys = new Set<string>();
  private tunnelByVertex = new Map<string, Edge[]>();
  private pointsNamed = 0;
  private probeBytes = 0;

  constructor(readonly options: Dig['options']) {
    this.truth = emptyNotebook(options);
  }

  get seat(): number {
    return this.truth.tunnel ? DETECTOR : TUNNELER;
  }

  private get round(): number {
    return this.truth.rounds.length + 1;
  }

  view(seat: number): Dig['view'] {
    if (seat === TUNNELER) return { role: 'tunneler' };
    return { role: 'detector', round: this.round, probed: this.probed, found: this.found };
  }

  act(action: Dig['action']): Answer {
    const { p } = this.options;
    if (this.seat === TUNNELER) {
      return action.type === 'dig' ? this.dig(action.edges) : { refused: 'the Tunneler must dig' };
    }
    if (this.round <= p) {
      if (action.type === 'probe') return this.probe(action.vertices);
      return { refused: `round ${this.round} of ${p} takes a probe, whose list may be empty` };
    }
    return action.type === 'guess' ? this.guess(action.edges) : { refused: 'the rounds are over: guess' };
  }

  clone(): DigState {
    return copyWith(this, { probedKeys: new Set(this.probedKeys) });
  }

  private dig(edges: Edge[]): Answer {
    const fault = tunnelFault(edges, this.options);
    if (fault) return { refused: fault };
    // Sorted, or the reports would give away which way the tunnel runs.
    this.tunnelByVertex = edgesByVertex(sortedEdges(edges));
    this.truth = { ...this.truth, tunnel: edges };
    return [{ type: 'dug' }];
  }

  private probe(named: readonly Vertex[]): Answer {
    if (this.pointsNamed + named.length > MAX_POINTS_NAMED) {
      return { refused: `too many probes: the limit is ${formatNumber(MAX_POINTS_NAMED)} a game` };
    }
    this.pointsNamed += named.length;
    this.probeBytes += JSON.stringify(named).length;
    const vertices: Vertex[] = [];
    for (const vertex of named) {
      // A joined key takes a third of the room of vertexKey's, and there may be millions.
      const key = vertex.join();
      if (!this.probedKeys.has(key)) vertices.push(vertex);
      this.probedKeys.add(key);
    }
    const { round } = this;
    const edges = edgesTouching(this.tunnelByVertex, vertices);
    this.probed = this.probed.concat(vertices);
    this.found = [...new Set([...this.found, ...edges])];
    this.truth = { ...this.truth, rounds: [...this.truth.rounds, vertices], found: this.found };
    return [{ type: 'probed', round, vertices, edges }];
  }

  private guess(guess: Edge[]): Answer {
    const tunnel = sortedEdges(this.truth.tunnel!);
    const correct = sameEdges(guess, tunnel);
    this.truth = { ...this.truth, guess, correct };
    this.outcome = correct ? this.outcomeOf('found', this.probed.length) : this.forfeit(DETECTOR);
    return [{ type: 'guessed', correct, guess, tunnel }];
  }

  forfeit(seat: number): Outcome {
    return seat === TUNNELER
      ? this.outcomeOf('no-tunnel', 0)
      : this.outcomeOf('missed', missedScore(this.options));
  }

  private outcomeOf(ending: string, score: number): Outcome {
    const stats: Stats[] = [{ length: this.truth.tunnel?.length ?? 0 }, { probes: this.probed.length }];
    return { ending, scores: [score, score], stats };
  }

  actionsForReplay(): Dig['action'][] | undefined {
    return this.probeBytes > VERBATIM_PROBE_BYTES ? shortActionsOf(this.truth) : undefined;
  }

  reveal(): DigTruth {
    return this.truth;
  }
}
