import { bold, directionOfKey, type Game, type Line, type Screen, type Sight, span } from 'karst/game';
import type { Call, Types } from './schemas.ts';

const SIGNS = { left: '<', right: '>', here: '@' };

/** One seat's shafts, with the answers that it has had. */
function drawShafts(shafts: number, calls: Call[], seat: number, caver?: number): Line {
  return Array.from({ length: shafts }, (_, index) => {
    const call = calls.find((made) => made.seat === seat && made.shaft === index + 1);
    if (call) return bold(`  ${SIGNS[call.answer]}`, call.answer === 'here' ? 'good' : 'lamp');
    return caver === index + 1 ? span('  @', 'rival') : span('  .', 'dim');
  });
}

function drawNumbers(shafts: number, cursor?: number): Line {
  return Array.from({ length: shafts }, (_, index) => ({
    text: String(index + 1).padStart(3),
    inverse: cursor === index + 1,
  }));
}

function screen({ shafts }: Types['options'], seat: number): Screen<Types> {
  let sight: Sight<Types>;
  let cursor = 1;
  return {
    keys: [
      { keys: '←→', does: 'choose a shaft' },
      { keys: 'enter', does: 'call down it' },
    ],
    see(latest) {
      sight = latest;
    },
    draw: () => ({
      status: [[bold(sight.isMyTurn ? 'Your call.' : 'Your rival calls.')]],
      board: [
        drawNumbers(shafts, cursor),
        drawShafts(shafts, sight.view.calls, seat),
        [],
        [span("Your rival's shafts:", 'dim')],
        drawShafts(shafts, sight.view.calls, 1 - seat, sight.view.rivalsCaver),
      ],
      messages: sight.view.calls
        .filter((call) => call.seat === seat)
        .map(({ shaft, answer }) => [span(`From shaft ${shaft}, the answer is "${answer}".`)]),
    }),
    press(key) {
      if (directionOfKey(key) === 'W') cursor = Math.max(1, cursor - 1);
      if (directionOfKey(key) === 'E') cursor = Math.min(shafts, cursor + 1);
      return key === 'enter' ? { type: 'call', shaft: cursor } : undefined;
    },
    ending({ ending, scores }) {
      if (ending === 'draw') return ['Both cavers are found. It is a draw.'];
      return [scores[seat] === 1 ? 'You win.' : 'Your rival wins.'];
    },
  };
}

export const presenter: Game<Types>['presenter'] = {
  secret: true,
  screen,
  drawTruth: ({ shafts, cavers, calls }) => ({
    status: [],
    board: [drawNumbers(shafts), ...cavers.map((caver, seat) => drawShafts(shafts, calls, seat, caver))],
    messages: [],
  }),
};
