import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged } from '../../../../test/support/damage.ts';
import { messageDefinitions } from '../../../core/message-schema.ts';
import { BUILT_IN_GAMES } from '../../../games/index.ts';
import { Completer } from './completion.ts';

const completerOf = (game: string, language) =>
  new Completer(messageDefinitions(BUILT_IN_GAMES.find(game)), language);

// The cursor is at the ¦.
test.each([
  ['hunt', 'ts', 'view.¦', 'room exits senses arrows'],
  ['hunt', 'ts', 'if (turn.view?.se¦', 'room exits senses arrows'],
  ['hunt', 'ts', "view.senses.includes('¦", 'bats guard pit'],
  ['hunt', 'ts', "return { type: '¦' }", 'move shoot'],
  ['hunt', 'ts', "return { type: 'move', ¦ }", 'room'],
  ['hunt', 'ts', 'const { ro¦ } = view;', 'room exits senses arrows'],
  ['hunt', 'ts', 'return (t) => {\n  t.view.¦', 'room exits senses arrows'],
  ['hunt', 'ts', 'if (a) {\n  ¦', ''],
  ['hunt', 'ts', 'safe.¦', ''],
  ['cavern', 'ts', "view.phase === '¦", 'find scram'],
  ['cavern', 'ts', 'for (const next of view.neighbors) next.¦', 'id row col distance'],
  ['cavern', 'ts', 'view.neighbors.find((n) => n.¦', 'id row col distance'],
  ['cavern', 'ts', 'const first = view.neighbors[0]!;\nfirst.¦', 'id row col distance'],
  ['race', 'ts', "return { type: 'move', dir: '¦", 'N E S W'],
  ['hunt', 'python', 'view["¦"]', 'room exits senses arrows'],
  ['hunt', 'python', "turn['view'].get('¦", 'room exits senses arrows'],
  ['hunt', 'python', 'view[¦', '"room" "exits" "senses" "arrows"'],
  ['hunt', 'python', 'view.¦', ''],
  ['hunt', 'python', 'if "¦" in view["senses"]:', 'bats guard pit'],
  ['hunt', 'python', 'return {"type": "¦"}', 'move shoot'],
  ['hunt', 'python', 'return {"type": "shoot", "¦"}', 'room'],
  ['hunt', 'python', 'return {¦}', '"type"'],
  ['hunt', 'python', 'def turn(self, t):\n  v = t["view"]\n  v["¦', 'room exits senses arrows'],
  ['cavern', 'python', '[n["¦"] for n in view["neighbors"]]', 'id row col distance'],
  ['cavern', 'python', 'min(view["neighbors"], key=lambda n: n["¦', 'id row col distance'],
  ['cavern', 'python', 'for tile in event["tiles"]:\n  tile["edges"][0]["¦', 'to weight'],
  ['cavern', 'python', 'self.here = view["neighbors"][0]\nself.here["¦', 'id row col distance'],
  ['dig', 'python', 'start["options"]["¦', 'n k p'],
])('%s in %s: %j offers %j', (game, language, text, offered) => {
  const found = completerOf(game, language).suggest(text.replace('¦', ''), text.indexOf('¦'));
  const words = found?.options.map(({ label, text = label }) => text) ?? [];
  expect(words.sort()).toEqual(offered.split(' ').filter(Boolean).sort());
});

test.each([
  ['ts', 'kits/ts/rogue/bot.ts'],
  ['python', 'kits/python/rogue/bot.py'],
])('in damaged %s it replaces only the word before the cursor', (language, file) => {
  const completer = completerOf('rogue', language);
  const property = fc.property(damaged(readFileSync(file, 'utf8')), fc.nat(), (code, place) => {
    const at = place % (code.length + 1);
    expect(code.slice(at - (completer.suggest(code, at)?.typed ?? 0), at)).toMatch(/^\w*$/);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a key of one's own game may hold any sign", () => {
  const properties = { type: { const: 'bid' }, 'price(': {}, $to: {} };
  const code = "return { type: 'bid', $to: 1, ";
  const found = new Completer({ action: { properties } }, 'ts').suggest(code, code.length);
  expect(found.options.map(({ label }) => label)).toEqual(['price(']);
});
