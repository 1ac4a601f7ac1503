import { type Imagination, Random, type SeatStart } from 'karst/game';
import { State } from './rules.ts';
import type { Types } from './schemas.ts';

/** For bots that search: games that fit what one seat has seen. */
export function imagine({ seat, options }: SeatStart<Types>): Imagination<Types> {
  let latest: Types['view'];
  return {
    observe({ view }) {
      latest = view;
    },
    draw(seed) {
      const { calls, rivalsCaver } = latest;
      let [low, high] = [1, options.shafts];
      for (const { shaft, answer } of calls.filter((call) => call.seat === seat)) {
        if (answer === 'left') high = Math.min(high, shaft - 1);
        if (answer === 'right') low = Math.max(low, shaft + 1);
      }
      const own = new Random(seed).between(low, high);
      const state = new State(options, seat === 0 ? [own, rivalsCaver] : [rivalsCaver, own]);
      for (const { shaft } of calls) state.act({ type: 'call', shaft });
      return state;
    },
  };
}
