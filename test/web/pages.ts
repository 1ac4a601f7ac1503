import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { sourceFile } from '../../src/core/text.ts';
import { parseReplay } from '../../src/referee/replay.ts';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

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
