// Both seats choose a card face down, and the higher takes the trick. Then each draws from the deck.
import { Random, z } from 'karst/game';

const cards = z.array(z.int());
const extra = z.any().optional();

function start(options, seed) {
  const random = new Random(seed);
  const deck = random.shuffle([...Array(24).keys()]);
  const hands = [deck.splice(0, 5), deck.splice(0, 5)];
  const tricks = [];
  let down = null;
  const end = (ending, first) => ({ ending, scores: [first, 1 - first], stats: [{}, {}] });
  return {
    options,
    seat: 0,
    outcome: null,
    view: (seat) => ({ hand: hands[seat], tricks }),
    mayKnow: (seat) => [hands[seat], tricks],
    act({ card }) {
      const { seat } = this;
      if (!hands[seat].includes(card)) return { refused: 'you do not hold that card' };
      hands[seat] = hands[seat].filter((held) => held !== card);
      this.seat = 1 - seat;
      if (seat === 0) {
        down = card;
        return [{ type: 'chosen' }];
      }
      tricks.push([down, card]);
      for (const hand of hands) hand.push(deck.splice(random.int(deck.length), 1)[0]);
      if (tricks.length === 7)
        this.outcome = end('done', Number(tricks.filter(([a, b]) => a > b).length > 3));
      return [{ type: 'trick' }];
    },
    forfeit: (seat) => end('forfeit', seat),
    reveal: () => ({ deck, hands, tricks, down }),
  };
}

export default {
  id: 'cards',
  title: 'Cards',
  summary: 'Take four tricks of seven.',
  rules: ['The higher card takes the trick.'],
  rulesVersion: 1,
  seats: ['north', 'south'].map((name) => ({ name, better: 'high', clock: 60_000 })),
  schemas: {
    options: z.strictObject({}),
    view: z.object({ hand: cards, tricks: z.array(cards), extra }),
    action: z.object({ card: z.int() }),
    event: z.object({ type: z.string(), extra }),
  },
  bots: [
    {
      name: 'random',
      summary: 'plays any card',
      start({ botSeed }) {
        const chance = new Random(botSeed);
        return ({ view }) => ({ card: chance.pick(view.hand) });
      },
    },
    {
      name: 'high',
      summary: 'plays its highest',
      start: () => (turn) => ({ card: Math.max(...turn.view.hand) }),
    },
  ],
  start,
};
