import { describe, expect, test } from 'vitest';
import { findGame } from '../../../test/support/games.ts';
import { csvReport } from '../../cli/report/csv.ts';
import { textReport } from '../../cli/report/text.ts';
import { createSetup } from '../../referee/setup.ts';
import { BatchSummary } from './summary.ts';

/** `games` has seeds 1, 2 and so on, each as `ENDING SCORES [FORFEITING-SEAT]`, and after a slash the swapped game. */
function summarize(id: string, games: string[], lineups = [[0]]) {
  const setup = createSetup(findGame(id));
  const bots = lineups[0].map((_, index) => ({ kind: 'built-in' as const, name: `bot${index}` }));
  const summary = new BatchSummary({ setup, bots, lineups, settings: {}, wants: {} });
  for (const [index, text] of games.entries()) {
    const played = text.split(' / ').map((game) => {
      const [ending, scores, seat] = game.split(' ');
      const forfeit = seat ? { seat: Number(seat), status: 'crash' as const } : undefined;
      return { ending, scores: scores.split(':').map(Number), forfeit };
    });
    summary.add({ seed: BigInt(index + 1), games: played });
  }
  return { setup, summaries: summary.summaries() };
}

const FIRST = [[0, 1]];
const SECOND = [[1, 0]];
const BOTH = [...FIRST, ...SECOND];

describe('the worst seeds', () => {
  test.each([
    ['no win', 'hunt', ['won 1', 'fell 0', 'won 1'], undefined, '2'],
    ['nothing where all are wins', 'hunt', ['won 1', 'won 1'], undefined, ''],
    ['losses, even where all are', 'hunt', ['fell 0', 'killed 0'], undefined, '1 2'],
    ['a forfeit before a loss', 'hunt', [...Array(6).fill('fell 0'), 'forfeit 0 0'], undefined, '7 1 2 3 4'],
    ['scores below the mean', 'cavern', ['escaped 40', 'escaped 90', 'escaped 20'], undefined, '3 1'],
    ['none of equal scores', 'cavern', Array(3).fill('escaped 0.1'), undefined, ''],
    ['no win with a low score', 'rogue', ['won 100', 'won 900', 'died 50'], undefined, '3'],
    [
      'a loss, then a draw',
      'race',
      ['draw 0.5:0.5', 'treasure 0:1', ...Array(3).fill('treasure 1:0')],
      FIRST,
      '2 1',
    ],
    ['losses in the second seat', 'race', ['treasure 1:0', 'treasure 0:1'], SECOND, '1'],
    [
      'a loss in either game',
      'race',
      ['treasure 1:0 / treasure 1:0', 'treasure 1:0 / treasure 0:1'],
      BOTH,
      '1',
    ],
    ["a Detector's miss", 'dig', ['found 18:18', 'missed 37:37', 'found 18:18'], SECOND, '2'],
    ["no rival's miss", 'dig', ['missed 37:37', 'found 5:5', 'missed 37:37 1'], FIRST, '2'],
    ['no match that was won', 'dig', ['missed 37:37 / found 30:30', 'found 9:9 / found 8:8'], BOTH, ''],
    [
      'a forfeit as Tunneler, a miss, then a lost match',
      'dig',
      ['found 8:8 / found 9:9', 'missed 37:37 / missed 37:37', 'no-tunnel 0:0 0 / found 9:9'],
      BOTH,
      '3 2 1',
    ],
  ])('list %s', (_, game, games, lineups, seeds) => {
    const [{ worst }] = summarize(game, games, lineups).summaries;
    expect(worst.map(({ seed }) => seed).join(' ')).toBe(seeds);
  });
});

test('the endings have one order, whichever came first', () => {
  const games = ['forfeit 0 0', 'killed 0', '__proto__ 0', 'won 1', 'killed 0'];
  for (const played of [games, games.toReversed()]) {
    const [{ endings }] = summarize('hunt', played).summaries;
    expect(JSON.stringify(endings)).toBe('{"won":1,"killed":2,"__proto__":1,"crash":1}');
  }
});

test("a Detector's forfeits stand with its misses, ahead of its rival's mean", () => {
  const { setup, summaries } = summarize('dig', ['found 9:9', 'missed 37:37 1', 'missed 37:37'], FIRST);
  expect(textReport(setup).end(summaries)).toMatch(/^bot1 as detector: 1 missed, 1 crash in 3 games;/);
});

test('a batch that was stopped before its first game has a summary', () => {
  const { setup, summaries } = summarize('dig', [], BOTH);
  expect(summaries[0]).toMatchObject({ games: 0, mean: null, ci95: null, endings: {}, worst: [] });
  expect(textReport(setup).end(summaries)).toBe('No game was finished.\n');
  expect(csvReport().end(summaries)).toMatch(/,points\nbot0,0,,,,0,\n/);
});
