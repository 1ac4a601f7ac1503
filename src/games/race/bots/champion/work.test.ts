import { expect, test, vi } from 'vitest';
import { startMatch } from '../../../../../test/support/games.ts';
import { race } from '../../game.ts';
import { chooseMove } from './choose.ts';
import { champion } from './index.ts';

vi.mock('./choose.ts', { spy: true });

test.each([
  ['a rival who stands in the only way', ['1****######', '*****2****O']],
  ['walls', ['1**2#######', '****#####O#']],
])('kept from the treasure by %s, the champion does not weigh every turn', (_, rows) => {
  vi.mocked(chooseMove).mockClear();
  const match = startMatch(race, { map: [`2 11\n${rows.join('\n')}`], settings: { maxTurns: 2000 } });
  const policy = champion.start(match.startMessage(0));
  // Without its special moves it cannot get past.
  for (let turn = 0; turn < 8; turn++) match.submit({ type: turn % 2 ? 'move' : 'rush', dir: 'N' });
  while (!match.outcome)
    match.submit(match.seat === 0 ? policy(match.turnMessage()) : { type: 'move', dir: 'N' });
  expect(match.outcome.ending).toBe('draw');
  expect(vi.mocked(chooseMove).mock.calls.length).toBeGreaterThan(0);
  expect(vi.mocked(chooseMove).mock.calls.length).toBeLessThan(50);
});
