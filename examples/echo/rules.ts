import type { GameState, Outcome, Refusal } from '../../src/core/game.ts';
import { Random } from '../../src/core/random.ts';
import type { Echo } from './schemas.ts';

export class EchoState implements GameState<Echo> {
  readonly seat = 0;
  outcome: Outcome | null = null;
  private readonly caver: number;
  private known: Echo['view'];

  constructor(
    readonly options: Echo['options'],
    seed: bigint,
  ) {
    this.caver = new Random(seed).between(1, options.shafts);
    this.known = { first: 1, last: options.shafts, calls: 0 };
  }

  view(): Echo['view'] {
    return this.known;
  }

  act({ shaft }: Echo['action']): Echo['event'][] | Refusal {
    const { first, last } = this.known;
    if (shaft < first || shaft > last) return { refused: `the caver is in a shaft from ${first} to ${last}` };
    const calls = this.known.calls + 1;
    if (shaft === this.caver) {
      this.known = { first: shaft, last: shaft, calls };
      this.outcome = { ending: 'found', scores: [calls], stats: [{}] };
      return [];
    }
    const from = this.caver < shaft ? 'left' : 'right';
    this.known = from === 'left' ? { first, last: shaft - 1, calls } : { first: shaft + 1, last, calls };
    return [{ type: 'echo', from }];
  }

  forfeit(): Outcome {
    return { ending: 'forfeit', scores: [this.options.shafts + 1], stats: [{}] };
  }

  reveal(): Echo['truth'] {
    return { ...this.known, caver: this.caver };
  }
}
