import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Lab } from '../src/referee/check/lab.ts';
import { Samples } from '../src/referee/check/samples.ts';
import { checksFor, runCheck } from '../src/referee/check/suite.ts';
import { createSetup } from '../src/referee/setup.ts';
import { readGameSource, runGameSource } from '../src/system/game-source.ts';
import { scratch } from './support/cli.ts';
import { ownGameText } from './support/own-games.ts';

async function check(name: string, [game, ...edits]) {
  const source = await readGameSource(join(scratch({ 'game.ts': ownGameText(game, ...edits) }), 'game.ts'));
  const setup = createSetup(runGameSource(source));
  const lab = new Lab(setup, { now: () => 0, reload: () => runGameSource(source) });
  const { status, detail } = await runCheck(
    checksFor(setup.game).find((one) => one.name === name),
    lab,
    new Samples(lab),
  );
  return `${status}: ${detail}`;
}

const PLACED = ['default(false)', 'default(true)'];
const UNDECLARED = [/ +mayKnow.*\n/, ''];
const inView = (code: string) => [/view: \((seat)?\) => \(\{/, `view: (seat) => ({ extra: ${code},`];
const inEvent = (type: string, code: string) => [`type: '${type}'`, `extra: ${code}, type: '${type}'`];
const refusing = (code: string) => [
  /return \{ refused: 'you.*' \};/,
  `{ ${code}; return { refused: 'no' }; }`,
];
const judging = (fields: string) => [
  '  presenter:',
  `review: { unit: 'guess', thresholds: [1, 2, 3], start: () => ({ view }, action) =>
    ({ best: { guess: view.low }, bestValue: 0, value: 0, why: '', ${fields} }) }, $&`,
];
const LISTED =
  'Array.from({ length: range.high - range.low + 1 }, (_, index) => ({ guess: range.low + index }))';
const member = (code: string) => ['    mayKnow:', `${code}, $&`];
const imagining = (number: string, more = '') => [
  '  presenter:',
  `imagine({ options }) {
    const guesses = [];
    let view;
    return {
      observe(turn) { view = turn.view; if (turn.lastAction) guesses.push(turn.lastAction); },
      draw(seed) {
        const state = start(options, seed, { number: ${number} }, true);
        for (const guess of guesses${more}) state.act(guess);
        return state;
      },
    };
  }, $&`,
];
const open = (name: string) => ['open', 'default noughts', `default ${name}`];

describe('a leak in a game with mayKnow', () => {
  it.each([
    ['the other fleet, encoded', ['ships', ...inView('btoa(String(fleets[1 - seat]))')], /view.extra is/],
    ['one bit of it', ['ships', ...inView('fleets[1 - seat][2][0] % 2')], /view.extra is/],
    ['a late one', ['ships', ...inView('shots.length > 20 && fleets[1 - seat][0][0]')], /view.extra is/],
    ['a placed fleet', ['ships', ...PLACED, ...inView('fleets[1 - seat].flat().sort()')], /view.extra/],
    ['an event', ['ships', ...PLACED, ...inEvent('placed', 'action.ships[0][0] > 30')], /events\[0\].extra/],
    [
      'the options',
      ['ships', '    options,', 'options: { ...options, extra: fleets[1][0][0] },'],
      /options.extra/,
    ],
    [
      'a refusal',
      ['ships', "'you fired there before'", "'try ' + fleets[1 - seat][0][0]"],
      /the answer to .* is "try/,
    ],
    ['the card face down', ['cards', ...inEvent('chosen', "'abc'[card % 3]")], /south can tell them apart/],
    ['the top of the deck', ['cards', ...inView('deck[0]')], /view.extra is/],
    [
      'a sum of the other hand',
      ['cards', ...inView('hands[1 - seat].reduce((a, b) => a + b)')],
      /view.extra is/,
    ],
    [
      'what is refused',
      [
        'cards',
        '!hands[seat].includes(card)',
        '$& || (seat === 1 && down > 11 && card > Math.min(...hands[1]))',
        'chance.pick(view.hand)',
        'Math.min(...view.hand)',
      ],
      /refused in only one|answer to/,
    ],
    ['a clue that is not meant', ['guess', ...inView('map.number > 25')], /view.extra is/],
  ])('is found: %s', async (_, game, cause) => {
    const result = await check('secrets', game);
    expect(result).toMatch(/^failed: mayKnow/);
    expect(result).toMatch(cause);
  });

  it.each([[['ships']], [['ships', ...PLACED]], [['cards']]])(
    'is not found in the honest %j',
    async (game) => {
      expect(await check('secrets', game)).toMatch(/^ok: [\d,]+ pairs of games/);
    },
  );

  it('is not ruled out where mayKnow only repeats the view', async () => {
    const game = ['cards', /mayKnow.*/, 'mayKnow(seat) { return this.view(seat); },'];
    expect(await check('secrets', game)).toMatch(/^note: mayKnow gives the view itself/);
    expect(await check('secrets', [...game, ...inView('hands[1 - seat]')])).toMatch(/^failed: .* is sent/);
  });
});

describe('a leak in a game without mayKnow', () => {
  it.each([
    [['ships', ...inView("'game ' + seed")], 'view.extra holds the seed'],
    [['ships', ...inView('fleets[1 - seat]')], 'is sent reveal().fleets['],
    [['ships', ...inView('{ fleets, shots }')], 'is sent reveal().fleets'],
    [['ships', ...PLACED, ...inView('JSON.stringify(fleets[1 - seat])')], 'is sent reveal().fleets['],
    [['ships', ...PLACED, ...inEvent('placed', 'action.ships')], 'as events.placed'],
    [['cards', ...inView('hands[1 - seat]')], 'is sent reveal().hands['],
    [
      [
        'ships',
        'shots.push(',
        'fleets[1 - seat][0].reverse(); $&',
        '[4, 3, 2]',
        '[5, 4, 3]',
        ...inView('fleets[1 - seat]'),
      ],
      'is sent reveal().fleets[',
    ],
    [['cards', ...inView('deck')], 'is sent reveal().deck as view.extra'],
    [['guess', ...inView('map.number')], 'is sent reveal().number as view.extra'],
  ])('is found where it is evident: %j', async (game, cause) => {
    const result = await check('secrets', [...game, ...UNDECLARED]);
    expect(result).toMatch(/^failed/);
    expect(result).toContain(cause);
  });

  it.each([
    [['open']],
    [open('nim')],
    [open('coins')],
    [[...open('coins'), /\{ name: 'greedy'.*/, '']],
    [['ships', ...UNDECLARED]],
    [['ships', ...PLACED, ...UNDECLARED]],
    [['cards', ...UNDECLARED]],
    [['guess', ...UNDECLARED]],
  ])('is not found, nor ruled out, in the honest %j', async (game) => {
    expect(await check('secrets', game)).toMatch(
      /^note: the game has no mayKnow.* only the seed and plain copies/,
    );
  });
});

it.each([
  ['options', ['guess', ".describe('unused')", ''], 'add .describe'],
  ['options', ['guess', 'z.strictObject', 'z.object'], 'misspelt option'],
  ['play', ['cards', 'hand: hands[seat],', '$& deck,'], '"deck" is not in its schema'],
  ['play', ['cards', "type: 'trick'", 'type: 7'], '"type" must be a string'],
  ['play', ['guess', /if \(guess === map.number\).*\n.*\n.*/, ''], 'does not end'],
  ['bots', ['cards', 'Math.max(...turn.view.hand)', '99'], 'by the bot "high", is refused'],
  [
    'chance',
    ['cards', 'function start', 'let count = 0; $&', ...inEvent('trick', 'count++')],
    'one seed gives two games',
  ],
  [
    'chance',
    ['cards', '  let down = null;', 'down = null;', 'function start', 'let down; $&'],
    'played at the same time',
  ],
  [
    'chance',
    [
      'cards',
      'const chance = new Random(botSeed);',
      '',
      'function start',
      'const chance = new Random(1); $&',
    ],
    'the bot "random" plays one seed in two ways',
  ],
  ['chance', ['guess', 'range.guesses++;', '$& options.top--;'], 'changes the options'],
  ['looking', ['cards', ...inView('random.int(1)')], 'in which view is called'],
  [
    'looking',
    ['guess', "end('forfeit', 51)", "end('forfeit', 51 + range.guesses++)"],
    'in which forfeit is called',
  ],
  ['refusals', ['cards', ...refusing('random.int(2)')], 'a game with the refused {"card":'],
  ['refusals', ['ships', ...refusing('this.seat = 1 - seat')], 'a game with the refused {"type":"fire"'],
  ['refusals', ['guess', /if \(guess < range.low/, 'if (guess > 50) range.guesses++; $&'], 'guesses is'],
  ['forfeits', ['guess', "end('forfeit', 51)", "end('forfeit', range.guesses)"], 'it pays to crash'],
  ['forfeits', ['cards', "end('forfeit', seat)", "end('forfeit', 1 - seat)"], 'forfeit(0) gives north 1'],
  [
    'stalling',
    ['ships', /if \(isOld\).*/, 'if (isOld) { this.seat = 1 - seat; return []; }'],
    'does not end if',
  ],
  ['stalling', ['guess', "return { refused: 'that is ruled out' }", 'return []'], 'does not end if'],
  ['screens', ['guess', '{view.high}', '{view.top}'], 'a screen shows "1 to undefined"'],
  [
    'hints',
    [
      'cards',
      /start: \(\) => \(turn\).*\}\)/,
      'start() { let own; return ({ view }) => ({ card: (own ??= [...view.hand]).pop() ?? view.hand[0] }); }',
    ],
    'a hint by "high", is refused',
  ],
  [
    'maps',
    ['guess', "contentLines(file)[0]?.text ?? ''", "file.text.split('\\n')[0]"],
    'with trailing spaces',
  ],
  ['maps', ['guess', "?.text ?? ''", '.text'], 'must give a game or a fileError'],
  [
    'maps',
    [
      'guess',
      /this.outcome = end\('found', range.guesses\)/,
      '[this.outcome, map.number] = [end("found", 1), 1]',
    ],
    'changes its map',
  ],
  ['par', ['guess', 'best: 1', 'best: 2'], 'par is 2, but'],
  [
    'review',
    [
      'guess',
      ...judging('loss: Math.abs(action.guess - secret)'),
      'function start',
      'let secret; $&',
      'const range =',
      'secret = map.number; $&',
    ],
    'judged in two ways',
  ],
  ['clones', ['guess', ...member('clone() { return { ...this }; }')], 'changed by play in a clone'],
  ['clones', ['guess', ...member('clone: () => start(options, seed + 1n)')], 'goes on otherwise in a clone'],
  ['legal', ['guess', ...member(`legalActions: () => [{ guess: 0 }]`)], 'is in legalActions, and is refused'],
  ['legal', ['guess', ...member(`legalActions: () => ${LISTED}.slice(1)`)], 'is accepted, and is not in'],
  ['legal', ['guess', ...member(`legalActions: () => [...${LISTED}, { guess: range.low }]`)], 'twice'],
  ['imagine', ['guess', ...imagining('view.low', '.slice(1)')], 'found with the last view: view.'],
  [
    'imagine',
    [
      'guess',
      ...imagining('Math.max(view.low, Math.min(view.high, secret))'),
      /function start(.*)\) \{/,
      'let secret; function start$1, isImagined) { if (!isImagined) secret = map.number;',
    ],
    'give two imagined games',
  ],
  ['review', ['guess', ...judging('best: { guess: 99 }')], 'which the review calls best, is refused'],
])('the check of %s finds the fault in %j', async (name, game, cause) => {
  const result = await check(name, game);
  expect(result).toMatch(/^failed/);
  expect(result).toContain(cause);
});
