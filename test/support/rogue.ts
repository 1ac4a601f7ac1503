import { expect } from 'vitest';
import { lineText } from '../../src/core/picture.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import { alert } from '../../src/games/rogue/world/harm.ts';
import { carry } from '../../src/games/rogue/world/items.ts';
import { startMatch } from './games.ts';

/** The rows of a board that is drawn with spaces or line breaks between them. */
export const rowsOf = (drawing: string) => drawing.trim().split(/\s+/);

/** `N E S W` move, `.` waits, `>` descends, and a small letter uses that item: `k3,9` at row 3, column 9. */
export function unpackActions(letters: string) {
  return [...letters.matchAll(/(\S)(?:(\d+),(\d+))?/g)].map(([, letter, row, col]) => {
    if ('NESW'.includes(letter)) return { type: 'move', dir: letter };
    if ('.>'.includes(letter)) return { type: letter === '.' ? 'wait' : 'descend' };
    return { type: 'use', item: letter, ...(row && { target: { row: Number(row), col: Number(col) } }) };
  });
}

export function packAction({ type, dir, item, target }): string {
  return { move: dir, wait: '.', descend: '>' }[type] ?? item + (target ? `${target.row},${target.col}` : '');
}

export function scene(drawing: string, settings = {}, seed = 1, game = rogue) {
  const match = startMatch(game, { seed, settings, map: [rowsOf(drawing).join('\n')] });
  return {
    match,
    get view() {
      return match.state.view(0);
    },
    get truth() {
      return match.state.reveal();
    },
    /** Gives the events of all these actions. */
    play: (letters: string) =>
      unpackActions(letters).flatMap((action) => {
        const step = match.submit(action);
        expect(step).not.toHaveProperty('refused');
        return step.events;
      }),
    expectBoard: (after: string) => expect(match.state.reveal().board).toEqual(rowsOf(after)),
  };
}

/** A kata in which nothing moves or appears, unless the settings say so. */
export const kata = (drawing: string, settings = {}, seed = 1) =>
  scene(drawing, { rules: 'kata', roam: false, spawn: false, ...settings }, seed);

/** An adventure whose monsters all hunt, or all sleep. The hero wields any weapon that he is given. */
export function fight(drawing: string, { carries = '', hp = 24, asleep = false } = {}) {
  const game = scene(drawing);
  const { world } = game.match.state;
  for (const monster of world.monsters) {
    if (asleep) monster.state = 'asleep';
    else alert(monster);
  }
  for (const item of [...carries].map((glyph) => world.rules.items.get(glyph))) {
    carry(world, item);
    if (item.weapon) world.hero.weapon = item;
  }
  Object.assign(world.hero, { hp, maxHp: Math.max(hp, world.hero.maxHp) });
  return game;
}

/** A person at the screen of a match, as a terminal would host him. */
export function sitAt({ match }) {
  const screen = match.setup.game.presenter.screen(match.state.options, 0);
  screen.see(match.sight(0));
  const draw = () => screen.draw({ width: 80, height: 23 });
  return {
    screen,
    draw,
    messages: () => draw().messages.map(lineText),
    press(...keys: string[]) {
      for (const key of keys) {
        for (let action = screen.press(key); action; action = match.outcome ? undefined : screen.follow()) {
          expect(match.submit(action)).not.toHaveProperty('refused');
          screen.see(match.sight(0));
        }
      }
    },
  };
}

/** An adventure in which the hero has just been struck. */
export function poisonedByASnake() {
  const game = scene('@S..');
  for (game.play('E'); game.view.hero.statuses.length === 0; ) game.play('.');
  return game.match;
}
