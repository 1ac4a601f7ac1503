import { expect, test } from 'vitest';
import { asPeopleSaveIt, expectToSurviveDamage } from '../../test/support/damage.ts';
import { GAMES, playBots, startMatch, verifyReplay } from '../../test/support/games.ts';
import { Catalog } from '../core/catalog.ts';
import { decodeFile } from '../core/text.ts';
import { cavern } from '../games/cavern/game.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { parseReplay, printReplay, recordReplay } from './replay.ts';
import { unpackSetup } from './setup.ts';
import { Timeline } from './timeline.ts';

const { match } = await playBots(cavern, ['greedy'], { seed: -5025562857975149833n });
const replay = recordReplay(match, ['greedy']);
const read = (text: string) => Timeline.read({ name: 'game.json', text }, BUILT_IN_GAMES).replay;

test.each(Object.entries(asPeopleSaveIt(printReplay(replay))))('a replay with %s reads back', (_, bytes) => {
  expect(parseReplay(decodeFile('game.json', bytes))).toEqual(replay);
});

test('it verifies after a tool has reordered its keys', () => {
  const reversed = JSON.stringify(replay, (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  expect(verifyReplay(read(reversed))).toBeNull();
});

test.each([
  ['score', { outcome: { ...replay.outcome, scores: [99_999] } }, /records escaped with score 99999, but/],
  ['seed', { seed: '1' }, /action 1 is refused/],
  ['last action', { actions: replay.actions.slice(0, -1) }, /an unfinished game/],
  ['action after the end', { actions: [...replay.actions, { type: 'leave' }] }, /the game is over/],
  ['figure', { outcome: { ...replay.outcome, stats: [{}] } }, /figures/],
  ['name', { seats: ['mine'] }, /checksum/],
])('an edited %s does not verify', (_, edit, cause) => {
  expect(verifyReplay({ ...replay, ...edit })).toMatch(cause);
});

test('a forfeit is played again too', () => {
  const given = startMatch(cavern);
  given.forfeit(0, { status: 'timeout', message: 'too slow' });
  const again = read(printReplay(recordReplay(given, ['slow'])));
  expect(again.outcome.forfeit).toEqual({ seat: 0, status: 'timeout', error: 'too slow', turn: 1 });
  expect(verifyReplay(again)).toBeNull();
});

test.each([
  ['', 'game.json: the file is empty'],
  ['{\n"format": 1,\n', /^game.json, line 3, column 1: not valid JSON/],
  ['[]', /not a Karst replay/],
  [printReplay({ ...replay, format: 2 }), /format 2 needs a newer Karst/],
  [printReplay({ ...replay, rulesVersion: 99 }), /cavern rules version 99 is unknown/],
  [printReplay({ ...replay, game: 'chess' }), /^game.json: unknown game "chess"/],
  [printReplay({ ...replay, seed: 42 }), /^game.json, line 6: "seed" must be a string/],
  [printReplay({ ...replay, actions: undefined }), /"actions" is missing/],
  [printReplay({ ...replay, seats: [] }), /"seats"/],
  [
    printReplay(replay).replace('"actions": [', `"actions": [${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    /nested/,
  ],
])('wrong file %# is refused by its cause', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('a replay of earlier rules is played by those rules', () => {
  const later = { ...cavern, rulesVersion: cavern.rulesVersion + 1, earlier: [cavern] };
  expect(unpackSetup(replay, new Catalog([later])).game).toBe(cavern);
});

test.each(GAMES.map((game) => [game.id, game]))(
  'a damaged replay of %s is named as such',
  async (_, game) => {
    const names = game.seats.map(() => 'random');
    const whole = recordReplay((await playBots(game, names)).match, names);
    const text = printReplay({ ...whole, actions: whole.actions.slice(0, 6) });
    expectToSurviveDamage(text, (damaged) => verifyReplay(read(damaged)));
  },
);
