import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { GAMES, startMatch } from '../../test/support/games.ts';
import { actionType } from './message-types.ts';

it.each(GAMES)('the packaged schema for $id takes what is sent in a game, and no wrong action', (game) => {
  const path = createRequire(import.meta.url).resolve(`karst/schemas/${game.id}.json`);
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(path, 'utf8')));
  const fits = (message) => schema.safeParse(JSON.parse(JSON.stringify(message))).success;

  const match = startMatch(game);
  const starts = game.seats.map((_, seat) => match.startMessage(seat));
  const policies = starts.map((start) => game.bots[1].start(start));
  const messages = [...starts, { type: 'ready', reusable: true, unknown: 1 }, { type: 'end', score: 0.5 }];
  while (!match.outcome && messages.length < 400) {
    const turn = match.turnMessage(match.seat, 1000);
    const action = policies[match.seat](turn);
    messages.push(turn, action);
    match.submit(action);
  }
  expect(messages.filter((message) => !fits(message))).toEqual([]);
  expect(fits({ type: 'dance' })).toBe(false);
  expect(fits({ ...match.turnMessage(0), view: {} })).toBe(false);
});

it('keys and descriptions of any spelling give types that parse', () => {
  const action = z.object({ 'to-do': z.int().describe('ends */ here,\n  or not') });
  expect(actionType({ schemas: { action } })).toBe(
    '{\n  /** ends * / here, or not */\n  "to-do": number;\n}',
  );
});
