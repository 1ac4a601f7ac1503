import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, expectToSurviveDamage } from '../../../../test/support/damage.ts';
import { path } from '../../../../test/support/dig-tunnels.ts';
import { scriptedIo, startMatch } from '../../../../test/support/games.ts';
import { lineText, pictureText } from '../../../core/picture.ts';
import { dig } from '../game.ts';
import { isOneBlock, isOnGrid } from '../world/edges.ts';
import { parsePoints } from './dialogue.ts';

const SIZE = { width: 80, height: 23 };

function hotSeat(settings = { n: 2, k: 4, p: 1 }) {
  const match = startMatch(dig, { settings });
  const screens = [0, 1].map((seat) => dig.presenter.screen(match.state.options, seat));
  const show = () => screens.map((screen, seat) => screen.see(match.sight(seat)));
  show();
  const press = (keys: string) => {
    for (const key of keys.split(' ')) {
      const action = screens[match.seat].press(key === 'space' ? ' ' : key);
      if (!action) continue;
      expect(match.submit(action)).not.toHaveProperty('refused');
      show();
    }
  };
  const draw = () => screens[match.seat].draw(SIZE);
  return { match, press, draw, screen: () => screens[match.seat], text: () => pictureText(draw()) };
}

test('a whole game by keys, with the tunnel hidden from the Detector', () => {
  const { match, press, draw, text } = hotSeat();
  press('space up right enter');
  expect(text()).toMatch(/Not yet: the tunnel must run from row 0 to row 2/);
  press('up enter');
  expect(match.state.reveal().tunnel).toEqual(path('1,0 1,1 2,1 2,2'));
  expect(draw().board.map(lineText).join('')).not.toMatch(/[─│━┃]/);

  press('up space left space right right enter');
  expect(draw().board.map((line) => lineText(line).trimEnd())).toEqual([
    '  2  ·   ·   ·',
    '',
    '  1  ×   ●━━[╸]',
    '         ┃',
    '  0  ·   ╹   ·',
    '     0   1   2',
  ]);
  press('enter');
  expect(text()).toMatch(/Enter again guesses anyway/);
  press('shift+up enter');
  expect(match.outcome).toMatchObject({ ending: 'found', scores: [2, 2] });
});

test.each([
  ['going back', 'space left right up up enter'],
  ['undoing', 'space left left u up up enter'],
  ['clearing', 'shift+left right c K K enter'],
])('a slip is mended by %s', (_, keys) => {
  const { match, press } = hotSeat();
  press(keys);
  expect(match.state.reveal().tunnel).toEqual(path('1,0 1,1 1,2'));
});

test('passing a round takes a second Enter', () => {
  const { match, press } = hotSeat();
  press('K K enter enter');
  expect(match.state.reveal().rounds).toEqual([]);
  press('enter');
  expect(match.state.reveal().rounds).toEqual([[]]);
});

test('on a large grid the focus follows the cursor, at either zoom', () => {
  const { press, draw } = hotSeat({ n: 100, k: 100, p: 1 });
  for (const keys of ['up up right', 'z']) {
    press(keys);
    const { board, focus } = draw();
    expect(lineText(board[focus.row]).slice(focus.col - 1, focus.col + 2)).toBe('[·]');
    expect(lineText(board[focus.row])).toMatch(/^ {2}2 /);
  }
});

test('a whole game by lines, with each slip named and asked again', async () => {
  const match = startMatch(dig, { settings: { n: 2, k: 4, p: 2 } });
  const io = scriptedIo([
    '0,0 2,2',
    '0,0 0,1',
    '(0, 0) (0, 1) (2, 1) (2, 2)',
    'here',
    '1',
    '3,3',
    '1,1',
    '',
    '2 2 2 1 0 1 0 0',
  ]);
  const dialogue = dig.presenter.dialogue(match.state.options, io, [0, 1]);
  while (!match.outcome) match.submit(await dialogue.ask(match.seat, match.turnMessage()));
  dialogue.end(match.outcome, [match.turnMessage(0), match.turnMessage(1)]);
  expect(io.output.match(/No: .*|The .*|Round \d: .*/g)).toEqual([
    'No: no straight street runs from 0,0 to 2,2.',
    'No: the tunnel must run from row 0 to row 2, but its ends are (0,0) and (0,1).',
    'The tunnel is hidden.',
    'No: "here" is not a whole number.',
    'No: each point needs an x and a y.',
    'No: 3,3 is off the grid, which runs from 0 to 2.',
    'Round 1: 1 probe, 1 on the tunnel.',
    'Round 2: no new probes.',
    'The Detector found the tunnel with 1 probe.',
  ]);
});

test('damaged points give points or a named error', () => {
  expectToSurviveDamage('0,0 (0, 3) 4,3 4,5', (line) => parsePoints(line, 5));
});

test.each([
  ['tunnel', '', { marks: [], edges: path('1,0 1,1 2,1 2,2') }],
  [
    'round',
    'K K enter',
    {
      marks: [
        [0, 1],
        [2, 2],
      ],
      edges: [],
    },
  ],
])('a saved %s comes back, and of a damaged one only what lies on the grid', (_, keys, saved) => {
  const restored = (unsent: unknown) => {
    const { screen, press, draw } = hotSeat();
    press(keys);
    screen().restoreUnsent(unsent);
    expect(draw().board).toHaveLength(6);
    return screen().unsent();
  };
  expect(restored(saved)).toEqual(saved);
  const readable = damaged(JSON.stringify(saved)).map((text) => {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  });
  fc.assert(
    fc.property(readable, (unsent) => {
      const { marks = [], edges = [] } = restored(unsent) ?? {};
      for (const mark of marks) expect(unsent.marks).toContainEqual(mark);
      for (const edge of edges)
        expect([unsent.edges, isOneBlock(edge)]).toEqual([expect.arrayContaining([edge]), true]);
      expect([...marks, ...edges.flat()].filter((point) => !isOnGrid(point, 2))).toEqual([]);
    }),
    { numRuns: 150 },
  );
});

test('a hint is pencilled in, so that Enter plays it and u takes it back', () => {
  const match = startMatch(dig, { settings: { n: 12, k: 30, p: 1 } });
  const screens = [0, 1].map((seat) => dig.presenter.screen(match.state.options, seat));
  const bots = [0, 1].map((seat) => dig.bots.at(-1).start(match.startMessage(seat)));
  while (!match.outcome) {
    for (const seat of [0, 1]) screens[seat].see(match.sight(seat));
    const screen = screens[match.seat];
    const [before, hint] = [pictureText(screen.draw(SIZE)), bots[match.seat](match.turnMessage())];
    screen.suggest(hint);
    expect(pictureText(screen.draw(SIZE))).toContain('The hint is pencilled in');
    screen.press('u');
    expect(pictureText(screen.draw(SIZE))).toBe(before);
    screen.suggest(hint);
    expect(match.submit(screen.press('enter'))).not.toHaveProperty('refused');
  }
  expect(match.outcome.ending).toBe('found');
  expect(match.outcome.scores[1]).toBeGreaterThan(24);
});
