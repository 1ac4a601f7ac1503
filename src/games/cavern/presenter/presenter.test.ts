import { describe, expect, test } from 'vitest';
import { drawnCavern } from '../../../../test/support/caverns.ts';
import { scriptedIo, startMatch } from '../../../../test/support/games.ts';
import { pictureText } from '../../../core/picture.ts';
import { cavern } from '../game.ts';

// The step from the 4 to the 9 is affordable, but the way back is not.
const pocket = drawnCavern(['E.O49', '#5###'], (from, to) => (Math.max(from, to) === 4 ? 9 : 1));

/** A door with tunnels to twelve far tiles, of which the last holds the Orb. */
const hub = [12, 0].map((target) => {
  const ids = Array.from({ length: 12 }, (_, index) => index + 1);
  const spokes = ids.map((id) => `${id},${id * 100_000},${id * 100_000},10,FLOOR=0-2\n`);
  return `2000000:2000000,trgt:${target}\n0,0,0,0,ENTRANCE=${ids.map((id) => `${id}-2`)}\n${spokes.join('')}`;
});

describe('the screen', () => {
  function press(map, keys: string) {
    const match = startMatch(cavern, { map });
    const screen = cavern.presenter.screen({}, 0);
    screen.see(match.sight(0));
    for (const key of keys.split(' ')) {
      for (let action = screen.press(key); action; action = screen.follow()) {
        expect(match.submit(action)).not.toHaveProperty('refused');
        screen.see(match.sight(0));
      }
    }
    const text = pictureText(screen.draw({ width: 80, height: 23 }));
    return { match, screen, text, view: match.state.view(0) };
  }

  test('shows only the tiles seen, and their distances', () => {
    const { text } = press(pocket, 'right');
    expect(text).toMatch(/▒▒• @ O *\n +▒▒\? *\n/);
    expect(text).toContain('→ 0 away closer\n↓ 2 away\n← 2 away');
    expect(text).not.toContain('$');
  });

  test('then shows gold, weights and the way out', () => {
    const { text } = press(pocket, 'right right');
    expect(text).toContain('Gold 0   Time 16   Way out 2   To spare 14');
    expect(text).toMatch(/EXIT═1══ · {2}═1══ @ {2}─1──\$400─9──\$900\n +│1\n +\$500/);
    expect(press(pocket, 'right right z').text).toMatch(/E ← @ \$ \$\$\n +▒▒\$\$▒▒/);
  });

  test.each([
    ['d d d', 'd', 'From there you could not reach the exit in time.'],
    ['d d d d d', 'a', 'That costs more time than you have'],
    ['d d', 'enter', 'This is not the exit'],
  ])('after %s, warns before %s and then obeys', (before, key, warning) => {
    const played = (keys) => press(pocket, keys).match.actions.length;
    expect(press(pocket, `${before} ${key}`).text).toContain(warning);
    expect(played(`${before} ${key}`)).toBe(played(before));
    expect(played(`${before} ${key} z ${key}`)).toBe(played(before));
    expect(played(`${before} ${key} ${key}`)).toBe(played(before) + 1);
  });

  test('a run stops at a fork, at the Orb and before a fatal step', () => {
    expect(press(pocket, 'D').view.at.id).toBe(1);
    expect(press(pocket, 'D D').view.at).toBe(2);
    expect(press(pocket, 'D D D').view.at).toBe(3);
  });

  test('walks out and leaves', () => {
    const { match, screen } = press(pocket, 'd d d o enter');
    expect(screen.ending(match.outcome).at(-1)).toBe('Score: 400 gold × 1.3 = 520.');
  });

  test('takes tunnels by number, page by page', () => {
    expect(press(hub, 'tab').text).toContain('3 ◊1200000,1200000');
    expect(press(hub, 'tab 3 1 2 1 enter').match.outcome.scores).toEqual([26]);
  });
});

describe('the dialogue', () => {
  async function type(map, lines: string[]) {
    const match = startMatch(cavern, { map });
    const io = scriptedIo(lines);
    const dialogue = cavern.presenter.dialogue({}, io, [0]);
    while (!match.outcome) match.submit(await dialogue.ask(0, match.turnMessage()));
    dialogue.end(match.outcome, [match.turnMessage()]);
    return io.output;
  }

  test('plays a game, and asks before a fatal step', async () => {
    const output = await type(pocket, ['n', 'dance', 'leave', ' EAST ', 'e', 'e', 'e', 'n', 'out', 'leave']);
    for (const text of [
      'There is no way north.',
      '"dance" is no command.',
      'Find the Orb first.',
      'E ← @ $ $$',
      '  e  east: costs 9, $900 (too far to get out)',
      'Do it anyway? (y/n)',
      'Score: 400 gold × 1.3 = 520.',
    ]) {
      expect(output).toContain(text);
    }
  });

  test('takes tunnels by number', async () => {
    const output = await type(hub, ['13', '12', '1', 'leave']);
    expect(output).toMatch(/no such tunnel[\s\S]*Score: 10 gold/);
  });
});
