// Makes a game's action as a person would: by keys, or by mouse or finger on what is in sight.
import type { Page } from 'playwright-core';
import { DIRECTION_NAMES } from '../../src/core/grid.ts';
import { directionBetween } from '../../src/games/cavern/world/exits.ts';
import { surveyOf } from '../../src/games/cavern/world/network.ts';
import { edgeKey } from '../../src/games/dig/world/edges.ts';
import { button, pixelsOf, press, pressAt } from './pages.ts';

export const ARROWS = { N: 'ArrowUp', E: 'ArrowRight', S: 'ArrowDown', W: 'ArrowLeft' };

/** Where on the page a board of Dig has each crossing. */
export async function crossingsOf(page: Page, n: number) {
  const margin = 0.4 + n / 22;
  const at = await pixelsOf(page, -margin, -margin, n + margin, n + margin);
  return ([x, y]: number[]) => at(x, n - y);
}

export function handsOn(page: Page, usesKeys: boolean) {
  const use = (key: string, name: string | RegExp) =>
    usesKeys ? page.keyboard.press(key) : press(button(page, name));
  const go = (dir) => use(ARROWS[dir], new RegExp(`^${DIRECTION_NAMES[dir]}`));
  let cursor: number[] | undefined;
  async function moveCursor(to: number[], shift = '') {
    for (; cursor![0] !== to[0]; cursor![0] += Math.sign(to[0] - cursor![0]))
      await page.keyboard.press(shift + ARROWS[to[0] > cursor![0] ? 'E' : 'W']);
    for (; cursor![1] !== to[1]; cursor![1] += Math.sign(to[1] - cursor![1]))
      await page.keyboard.press(shift + ARROWS[to[1] > cursor![1] ? 'N' : 'S']);
  }

  return {
    async hunt({ type, room }, { state }) {
      if (type === 'shoot') await use('s', 'Shoot');
      await use('abc'[state.view(0).exits.indexOf(room)], new RegExp(`Room ${room}$`));
    },
    async race({ type, dir }) {
      const special = { rush: ['r', 'Rush'], through: ['t', 'Through'], teleport: ['p', 'Teleport'] }[type];
      if (special) await use(special[0], special[1]);
      await (dir ? go(dir) : use('Enter', 'Try a random cell'));
    },
    async cavern({ type, to }, { state }) {
      if (type === 'leave') return use('Enter', 'Leave');
      const { layout, at } = state.reveal();
      const { network } = surveyOf(layout);
      await go(directionBetween(network.tile(at), network.tile(to)));
    },
    rogue: ({ type, dir }) => (dir ? go(dir) : type === 'descend' ? use('>', 'Descend') : use('.', 'Wait')),
    async dig({ type, vertices = [], edges = [] }, { state, seat }) {
      const { n } = state.options;
      cursor ??= [Math.floor(n / 2), 0];
      const at = await crossingsOf(page, n);
      const found = new Set(state.view(seat).found?.map(edgeKey));
      for (const vertex of vertices) {
        if (usesKeys) await moveCursor(vertex).then(() => page.keyboard.press('Space'));
        else await pressAt(page, at(vertex));
      }
      for (const [from, to] of edges.filter((edge) => !found.has(edgeKey(edge)))) {
        if (usesKeys) await moveCursor(from).then(() => moveCursor(to, 'Shift+'));
        else await pressAt(page, at(from.map((part, axis) => 0.55 * part + 0.45 * to[axis])));
      }
      const confirm = () => use('Enter', /^(Probe \d|Pass this|Make the guess|Hide the tunnel)/);
      await confirm();
      if (type === 'probe' && vertices.length === 0) await confirm();
    },
  };
}
