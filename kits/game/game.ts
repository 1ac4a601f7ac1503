import type { Game } from 'karst/game';
import { bots } from './bots.ts';
import { imagine } from './imagine.ts';
import { presenter } from './presenter.ts';
import { review } from './review.ts';
import { start } from './rules.ts';
import { schemas, type Types } from './schemas.ts';

const game: Game<Types> = {
  id: 'echo',
  title: 'Echo',
  summary: 'Find your lost caver before your rival finds theirs.',
  rules: [
    "Each seat has a row of shafts, with a caver lost in one of them. You know only where your rival's is.",
    'In turn, each calls down a shaft that it has not tried. The answer comes from there, from the left or from the right.',
    'Whoever finds their caver first wins. If both do so in the same round, it is a draw.',
  ],
  rulesVersion: 1,
  seats: [
    { name: 'first', better: 'high', clock: 10_000 },
    { name: 'second', better: 'high', clock: 10_000 },
  ],
  schemas,
  bots,
  presenter,
  review,
  start,
  imagine,
};

export default game;
