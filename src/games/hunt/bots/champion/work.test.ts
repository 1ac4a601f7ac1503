import { beforeEach, expect, test, vi } from 'vitest';
import { playBots } from '../../../../../test/support/games.ts';
import { hunt } from '../../game.ts';
import { graphOf, routesFrom } from '../../world/graph.ts';

vi.mock('../../world/graph.ts', async (original) => {
  const graph = await original();
  return { ...graph, routesFrom: vi.fn(graph.routesFrom) };
});
beforeEach(() => void vi.mocked(routesFrom).mockClear());

const rooms = (count: number) => Array.from({ length: count }, (_, room) => room + 2);

test('on a star of 2,000 rooms the champion wins with a few searches of the cave', async () => {
  const edges = rooms(1999).map((room) => [0, room]);
  const { result } = await playBots(hunt, ['champion'], { seed: 1, settings: { edges } });
  expect(result.ending).toBe('won');
  expect(vi.mocked(routesFrom).mock.calls.length).toBeLessThan(100 * result.turns);
});

test('between two hubs its work in a game is bounded', async () => {
  const edges = rooms(2000).flatMap((room) => [0, 1].map((hub) => [hub, room]));
  const { result } = await playBots(hunt, ['champion'], { seed: 1, settings: { edges } });
  expect(result.seats[0].status).toBe('ok');
  expect(vi.mocked(routesFrom).mock.calls.length * graphOf(edges).size).toBeLessThan(20e6);
});
