import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { sourceFile } from '../../src/core/text.ts';
import { parseReplay, printReplay, recordReplay } from '../../src/referee/replay.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Waits until an element has just this text. */
export const see = (page: Page | Locator, text: string | RegExp) =>
  page.getByText(text, { exact: true }).first().waitFor();

export const ending = (page: Page) => page.getByRole('region', { name: 'Game over' });

/** Waits until the figure with this label reads so. */
export const stat = (page: Page, label: string, value: string | RegExp) =>
  page.locator('.stat', { hasText: label }).locator('dd', { hasText: value }).waitFor();

export async function downloadReplay(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the replay').click(),
  ]);
  return parseReplay(sourceFile(download.suggestedFilename(), readFileSync(await download.path(), 'utf8')));
}

/** The game that is stored under the page's address, once it has so many actions. */
export async function savedGame(page: Page, turns: number, link = new URL(page.url()).hash) {
  const read = async () =>
    JSON.parse(await page.evaluate((key) => localStorage[key] ?? '{}', `karst.game.${link}`));
  await expect.poll(async () => (await read()).actions?.length, { timeout: 60_000 }).toBe(turns);
  return read();
}

/** Takes up a game for one that was begun in Node. */
export async function resume(page: Page, site: string, match) {
  const link = `#/play/${match.setup.game.id}?seed=${match.seed}&players=person`;
  const text = printReplay(recordReplay(match, ['You'], { bots: [null] }));
  await page.evaluate(([key, save]) => localStorage.setItem(key, save), [`karst.game.${link}`, text]);
  await page.goto(site + link);
  await page.getByRole('heading', { name: match.setup.game.title }).waitFor();
  await page.locator('.controls, .ending').waitFor();
}

const hands = new WeakMap<Page, { session; seconds: number }>();

/**
 * Clicks or taps, as the page's device does, once for each pause in ms before it. Each press carries its own time,
 * so a double click is one however busy the machine is, and nobody has to wait for single ones.
 */
export async function pressAt(page: Page, [x, y]: number[], pauses = [1000]) {
  if (!hands.has(page)) hands.set(page, { session: await page.context().newCDPSession(page), seconds: 0 });
  const hand = hands.get(page)!;
  const isFinger = await page.evaluate(() => navigator.maxTouchPoints > 0);
  for (const [index, pause] of pauses.entries()) {
    hand.seconds = (index === 0 ? Math.max(hand.seconds, Date.now() / 1000) : hand.seconds) + pause / 1000;
    for (const isDown of [true, false]) {
      const timestamp = hand.seconds + (isDown ? 0 : 0.02);
      if (isFinger) {
        const touch = isDown
          ? { type: 'touchStart', touchPoints: [{ x, y }] }
          : { type: 'touchEnd', touchPoints: [] };
        await hand.session.send('Input.dispatchTouchEvent', { ...touch, timestamp });
      } else {
        const mouse = {
          type: isDown ? 'mousePressed' : 'mouseReleased',
          button: 'left',
          clickCount: index + 1,
        };
        await hand.session.send('Input.dispatchMouseEvent', { ...mouse, x, y, timestamp });
      }
    }
  }
}

export const DOUBLE = [1000, 120];

/** Fails unless all of it can be seen without scrolling. Gives its middle. */
export async function expectInSight(target: Locator) {
  const middle = await target.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const x = (left + right) / 2;
    const isSeen = [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(x, y)));
    return isSeen && left >= 0 && right <= innerWidth
      ? [x, (top + bottom) / 2]
      : `cut off: ${element.outerHTML}`;
  });
  expect(middle).toEqual([expect.any(Number), expect.any(Number)]);
  return middle as number[];
}

export const press = async (target: Locator, pauses?: number[]) =>
  pressAt(target.page(), await expectInSight(target), pauses);

/** Where on the page a board that is shown whole has each spot. The bounds are its scene's. */
export async function pixelsOf(page: Page, left: number, top: number, right: number, bottom: number) {
  await page.evaluate(
    () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
  );
  const box = (await page.locator('.stage canvas').boundingBox())!;
  const scale = Math.min(box.width / (right - left), box.height / (bottom - top));
  return (x: number, y: number): [number, number] => [
    box.x + box.width / 2 + (x - (left + right) / 2) * scale,
    box.y + box.height / 2 + (y - (top + bottom) / 2) * scale,
  ];
}

/** Presses keys, once it is the player's turn. */
export async function typeKeys(page: Page, ...keys: string[]) {
  await page.locator('.controls').waitFor();
  for (const key of keys) await page.keyboard.press(key);
}
