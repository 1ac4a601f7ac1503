import type { Reviewer } from 'karst/game';
import type { Call, Types } from './schemas.ts';

/** The shafts, from `low` to `high`, in which a seat's caver may still be. */
function shaftsLeft(calls: readonly Call[], seat: number, shafts: number): { low: number; high: number } {
  const said = (answer: Call['answer']): number[] =>
    calls.filter((call) => call.seat === seat && call.answer === answer).map(({ shaft }) => shaft);
  return { low: Math.max(0, ...said('right')) + 1, high: Math.min(shafts + 1, ...said('left')) - 1 };
}

/** Of so many shafts, how many a seat that halves them can have tried after this many calls. */
const coveredBy = (calls: number, shafts: number): number => Math.min(shafts, 2 ** calls - 1);

/** What each action is worth: here, the score to expect if both seats halve their shafts from then on. */
export const review: Reviewer<Types> = {
  unit: 'chance',
  thresholds: [0.03, 0.1, 0.25],
  kinds: { known: 'Calling down a shaft that was ruled out', lopsided: 'Calling far from the middle' },
  describe: ({ shaft }) => `call down shaft ${shaft}`,
  start:
    ({ seat, options }) =>
    ({ view }, action) => {
      const { low, high } = shaftsLeft(view.calls, seat, options.shafts);
      const count = high - low + 1;
      // You know where your rival's caver is, so you know how many more rounds halving would take them.
      let rivalsRounds = 1;
      if (seat === 0 || view.calls.at(-1)?.answer !== 'here') {
        let { low: from, high: to } = shaftsLeft(view.calls, 1 - seat, options.shafts);
        rivalsRounds += seat;
        for (let middle = (from + to) >> 1; middle !== view.rivalsCaver; middle = (from + to) >> 1) {
          [from, to] = middle < view.rivalsCaver ? [middle + 1, to] : [from, middle - 1];
          rivalsRounds++;
        }
      }

      const foundWithin = (rounds: number, shaft: number): number => {
        if (rounds === 0) return 0;
        if (shaft < low || shaft > high) return coveredBy(rounds - 1, count) / count;
        return (1 + coveredBy(rounds - 1, shaft - low) + coveredBy(rounds - 1, high - shaft)) / count;
      };
      // To find yours in the same round is half a win.
      const worth = (shaft: number): number =>
        (foundWithin(rivalsRounds - 1, shaft) + foundWithin(rivalsRounds, shaft)) / 2;
      const best = { type: 'call', shaft: (low + high) >> 1 } as const;
      return {
        best,
        bestValue: worth(best.shaft),
        value: worth(action.shaft),
        kind: action.shaft < low || action.shaft > high ? 'known' : 'lopsided',
        why: `Your caver was in one of the shafts ${low} to ${high}.`,
      };
    },
};
