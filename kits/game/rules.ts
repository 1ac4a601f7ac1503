import { type GameState, type Outcome, Random, type Refusal } from 'karst/game';
import type { Call, Types } from './schemas.ts';

export function start(options: Types['options'], seed: bigint): State {
  const random = new Random(seed);
  return new State(options, [random.between(1, options.shafts), random.between(1, options.shafts)]);
}

export class State implements GameState<Types> {
  seat = 0;
  outcome: Outcome | null = null;
  private readonly calls: Call[] = [];

  constructor(
    readonly options: Types['options'],
    private readonly cavers: readonly number[],
  ) {}

  view(seat: number): Types['view'] {
    const shafts = Array.from({ length: this.options.shafts }, (_, index) => index + 1);
    return {
      rivalsCaver: this.cavers[1 - seat]!,
      calls: [...this.calls],
      legal: shafts.filter((shaft) => !this.hasCalled(seat, shaft)).map((shaft) => ({ type: 'call', shaft })),
    };
  }

  legalActions(): Types['action'][] {
    return this.view(this.seat).legal;
  }

  /** `karst check` fails if a seat is sent anything that does not follow from this. */
  mayKnow(seat: number): unknown {
    return [this.cavers[1 - seat], this.calls];
  }

  act({ shaft }: Types['action']): Call[] | Refusal {
    const { seat } = this;
    // Refuse before anything is changed or drawn.
    if (shaft > this.options.shafts) return { refused: `there are only ${this.options.shafts} shafts` };
    if (this.hasCalled(seat, shaft)) return { refused: `you have called down shaft ${shaft} before` };

    const caver = this.cavers[seat]!;
    const side = caver < shaft ? 'left' : 'right';
    const call: Call = { seat, shaft, answer: caver === shaft ? 'here' : side };
    this.calls.push(call);
    if (seat === 1) this.endRound();
    this.seat = 1 - seat;
    return [call];
  }

  forfeit(seat: number): Outcome {
    return this.outcomeOf('forfeit', seat === 0 ? [0, 1] : [1, 0]);
  }

  reveal(): Types['truth'] {
    return { shafts: this.options.shafts, cavers: [...this.cavers], calls: [...this.calls] };
  }

  private hasCalled(seat: number, shaft: number): boolean {
    return this.calls.some((call) => call.seat === seat && call.shaft === shaft);
  }

  private endRound(): void {
    const [first, second] = this.calls.slice(-2).map(({ answer }) => answer === 'here');
    if (first && second) this.outcome = this.outcomeOf('draw', [0.5, 0.5]);
    else if (first || second) this.outcome = this.outcomeOf('found', first ? [1, 0] : [0, 1]);
  }

  private outcomeOf(ending: string, scores: number[]): Outcome {
    const stats = [0, 1].map((seat) => ({ calls: this.calls.filter((call) => call.seat === seat).length }));
    return { ending, scores, stats };
  }
}
