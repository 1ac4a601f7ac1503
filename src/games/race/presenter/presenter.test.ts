import { expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { lineText, pictureText, span } from '../../../core/picture.ts';
import { layOut } from '../../../terminal/layout.ts';
import { race } from '../game.ts';

/** Both players at one keyboard. Gives the first one's screen. */
function play(keys: string) {
  const match = startMatch(race, { map: ['3 6\n1**#**\n######\n2#***O'] });
  const screens = [0, 1].map((seat) => race.presenter.screen(match.state.options, seat));
  const show = () => screens.map((screen, seat) => screen.see(match.sight(seat)));
  show();
  for (const key of keys.split(' ')) {
    const action = screens[match.seat].press(key);
    if (action && match.submit(action)) show();
  }
  return { actions: match.actions, text: pictureText(screens[0].draw({ width: 80, height: 23 })) };
}

test.each([
  ['right', [{ type: 'move', dir: 'E' }]],
  ['r l', [{ type: 'rush', dir: 'E' }]],
  ['shift+down', [{ type: 'rush', dir: 'S' }]],
  ['t s', [{ type: 'through', dir: 'S' }]],
  ['t escape s', [{ type: 'move', dir: 'S' }]],
  ['p right', []],
  ['p enter', [{ type: 'teleport' }]],
])('the keys %s', (keys, actions) => {
  expect(play(keys).actions).toEqual(actions);
});

test('shows only what is uncovered, and tells both moves', () => {
  const { text } = play('r right t right');
  expect(text).toMatch(/│ {4}E ██░░░░│\n *│░{12}│\n *│ {2}██H ░░░░\(\)│/);
  expect(text).toContain('E rushes 2 cells east.\nH goes 2 cells east with a special move.');
});

test('says so when no special move is left', () => {
  const { actions, text } = play(`${'K K up up '.repeat(4)}r`);
  expect(actions).toHaveLength(8);
  expect(text).toMatch(/E {2}◇◇◇◇.*You have no special move left/s);
});

test('a move into a known wall takes a second press', () => {
  expect(play('up')).toMatchObject({ actions: [], text: expect.stringContaining('That way is blocked') });
  expect(play('up up').actions).toEqual([{ type: 'move', dir: 'N' }]);
});

test('the usual maze stands whole over the four lines of a finding, in the room that a review has at 80 by 24', () => {
  const match = startMatch(race);
  const screen = race.presenter.screen(match.state.options, 0);
  screen.see(match.sight(0));
  const size = { width: 80, height: 19 };
  const notes = ['a', 'b', 'c', 'd'].map((text) => [span(text)]);
  for (const picture of [screen.draw(size), race.presenter.drawTruth(match.state.reveal(), size)]) {
    const text = layOut(picture, size, notes).map(lineText).join('\n');
    expect(text).toMatch(/^( *│.{30}│.*\n){15}a\nb\nc\nd$/);
    expect(text).toContain('Race  0 turns');
    expect(text).not.toMatch(/[↑↓]/);
  }
});
