import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../test/support/damage.ts';
import { findGame, startMatch } from '../../test/support/games.ts';
import { Chooser } from './chooser.ts';
import { Forfeit } from './forfeit.ts';
import { objectIn, Unreadable } from './seat.ts';

const hunt = findGame('hunt');
const match = startMatch(hunt);
const chooserFor = (asked: unknown) => Chooser.of(hunt, match.startMessage(0), asked);
const answerWith = (answer: unknown) => chooserFor(1).answer(match.turnMessage(), () => answer);
const deep = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));

test("a value that is too deep to be written is the bot's fault, and not the machine's", async () => {
  expect(() => chooserFor(deep)).toThrow(Forfeit);
  expect(await answerWith({ choice: deep })).toBeInstanceOf(Unreadable);
  expect(await answerWith({ choice: 99, note: deep })).toBeInstanceOf(Unreadable);
});

test('a damaged choice is a legal action if the mask allows it, and is refused otherwise', async () => {
  const { mask } = chooserFor(1).questions(match.turnMessage()).next().value;
  const allowed = [...mask.keys()].filter((choice) => mask[choice] === 1);
  const kinds = new Set();
  await fc.assert(
    fc.asyncProperty(damaged('{"choice": 2}'), async (line) => {
      const sent = objectIn(line);
      const given = await answerWith(sent);
      if (!sent || !('choice' in sent)) return given === sent;
      const isAllowed = allowed.includes(sent.choice);
      kinds.add(isAllowed);
      if (isAllowed) expect(match.legalActions()).toContainEqual(given);
      else expect(given.cause).toMatch(/^"choice" must be the index of a 1 in "mask", not .+$/);
    }),
    { numRuns: 500 },
  );
  expect(kinds.size).toBe(2);
});
