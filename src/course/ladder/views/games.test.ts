import { expect, it } from 'vitest';
import { BUILT_IN_GAMES } from '../../../games/index.ts';
import { createSetup } from '../../../referee/setup.ts';
import { adviceOn } from '../work/advice.ts';
import { listGames } from './games.ts';

const list = (
  game: string,
  games: [seed: string, ending: string, ...seats: [string, number, 'crash'?][]][],
) =>
  listGames(
    createSetup(BUILT_IN_GAMES.find(game)),
    'me',
    games.map(([seed, ending, ...seats], id) => ({
      ...{ id, seed, ending, turns: 1 },
      seats: seats.map(([bot, score, status = 'ok']) => ({ bot, score, status })),
    })),
  );

it('games for one are listed as forfeits, losses and then wins', () => {
  const games = list('hunt', [
    ['1', 'won', ['me', 1]],
    ['2', 'fell', ['me', 0]],
    ['3', 'forfeit', ['me', 0, 'crash']],
  ]);
  expect(games.map(({ seed, result }) => [seed, result])).toEqual([
    ['3', 'forfeit'],
    ['2', 'lost'],
    ['1', 'won'],
  ]);
});

it("both games of a match of Dig have its result, and each side's probes", () => {
  const games = list('dig', [
    ['1', 'found', ['me', 9], ['you', 9]],
    ['1', 'found', ['you', 12], ['me', 12]],
  ]);
  const match = { seatName: 'detector', own: '12', opponent: '9' };
  expect(games).toMatchObject([
    { result: 'lost', match },
    { result: 'lost', match },
  ]);
});

it('a bot that can play only one seat is told so', () => {
  const games = list('dig', [
    ['1', 'forfeit', ['me', 0, 'crash'], ['you', 0]],
    ['1', 'found', ['you', 12], ['me', 12]],
  ]);
  expect(adviceOn({ games, remarks: [], planned: 2 })).toEqual([
    expect.stringContaining('It cannot play as tunneler'),
  ]);
});
