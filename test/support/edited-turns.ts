import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../src/core/errors.ts';
import type { Match } from '../../src/referee/match.ts';

/** With a number changed or the last ones cut off, these turn messages give a game that goes on, or an InputError. */
export function expectEditedTurnsToPlayOrBeRefused(turns: string, imagined: (turns: string) => Match) {
  const numbers = [...turns.matchAll(/-?\d+/g)];
  const outcomes = new Set();
  const edits = [
    fc.constantFrom(...numbers),
    fc.constantFrom(-5, -1, 0, 1, 7, 30, 2 ** 31),
    fc.nat(3),
  ] as const;
  fc.assert(
    fc.property(...edits, ({ index, 0: old }, value, cut) => {
      const changed = JSON.parse(turns.slice(0, index) + value + turns.slice(index + old.length));
      let match: Match;
      try {
        match = imagined(JSON.stringify(changed.slice(0, changed.length - cut)));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).not.toMatch(/undefined|\n/);
        outcomes.add('refused');
        return;
      }
      for (const action of match.legalActions().slice(0, 6))
        expect(match.clone().submit(action)).not.toHaveProperty('refused');
      outcomes.add('played');
    }),
    { numRuns: 100 },
  );
  expect(outcomes.size).toBe(2);
}
