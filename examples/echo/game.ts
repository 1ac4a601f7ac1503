import type { Game } from '../../src/core/game.ts';
import { bots } from './bots.ts';
import { presenter } from './presenter.ts';
import { EchoState } from './rules.ts';
import { type Echo, schemas } from './schemas.ts';

export const echo: Game<Echo> = {
  id: 'echo',
  title: 'Echo',
  summary: 'Find a lost caver with as few calls as you can.',
  rules: ['Call down a shaft. The answer comes from that shaft, or from its left or its right.'],
  credit: 'The old game of guessing a number.',
  rulesVersion: 1,
  seats: [{ name: 'rescuer', better: 'low', clock: 10_000 }],
  schemas,
  bots,
  presenter,
  start: (options, seed) => new EchoState(options, seed),
};
