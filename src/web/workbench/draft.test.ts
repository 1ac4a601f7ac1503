import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { damaged } from '../../../test/support/damage.ts';
import { InputError } from '../../core/errors.ts';
import { dig } from '../../games/dig/game.ts';
import { Draft } from './draft.ts';
import { choicesOf, commandOf, gamesOf, MAX_SEEDS } from './runs/choices.ts';

test('a damaged draft keeps its code in sight, and its choices are played or refused in words', () => {
  const whole = {
    format: 1,
    code: '// mine',
    seeds: '3,5',
    seat: 0,
    opponent: 'random',
    options: { n: '6' },
  };
  vi.stubGlobal('addEventListener', () => {});
  const property = fc.property(damaged(JSON.stringify(whole)), (text) => {
    vi.stubGlobal('localStorage', { getItem: (key) => (key === 'karst.workbench.dig' ? text : null) });
    const draft = new Draft('dig', () => 'starter', vi.fn());
    if (text.includes('"code":"// mine"')) expect(draft.code).toContain('// mine');
    try {
      expect(gamesOf(dig, choicesOf(dig, draft.choices)).seeds.length).toBeGreaterThan(0);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  });
  fc.assert(property, { numRuns: 100 });
});

test('a run may have 1,000 seeds and no more', () => {
  const seedsOf = (count: number) => gamesOf(dig, choicesOf(dig, { seeds: `1..${count}` })).seeds;
  expect(seedsOf(MAX_SEEDS)).toHaveLength(1000);
  expect(() => seedsOf(MAX_SEEDS + 1)).toThrow('at most 1,000 seeds');
});

test.each(['3,5', '3, 5'])(
  'the command quotes the seeds %s so that cmd and PowerShell take them too',
  (seeds) => {
    expect(commandOf(dig, choicesOf(dig, { seeds }), 'bot.ts')).toContain(` --seeds "${seeds}" `);
  },
);
