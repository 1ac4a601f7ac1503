import { z } from 'zod';
import type { GameState, Outcome, Refusal } from '../../src/core/game.ts';
import { Random } from '../../src/core/random.ts';

export const schemas = {
  options: z.strictObject({ shafts: z.int().min(2).max(9).default(9).describe('how many shafts there are') }),
  view: z.object({ first: z.int(), last: z.int(), calls: z.int() }),
  action: z.object({ type: z.literal('call'), shaft: z.int() }),
  event: z.object({ type: z.literal('echo'), from: z.enum(['left', 'right']) }),
};

export interface Echo {
  options: z.infer<typeof schemas.options>;
  view: z.infer<typeof schemas.view>;
  action: z.infer<typeof schemas.action>;
  event: z.infer<typeof schemas.event>;
  map: never;
  truth: Echo['view'] & { caver: number };
}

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
