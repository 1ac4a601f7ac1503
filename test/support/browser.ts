import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { CHROMIUM, launchChromium, serveStatically } from './chromium.ts';
import { ROOT } from './cli.ts';
import { lacks } from './needs.ts';

const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

export const lacksChromium = () => lacks('Chromium (or set KARST_CHROMIUM)', CHROMIUM !== undefined);

interface PageOptions extends BrowserContextOptions {
  /** Console errors that the test brings about on purpose. */
  expectedErrors?: RegExp;
}

/**
 * Call in a `describe`: one Chromium for its tests. The function returned opens a page with storage of its
 * own, and fails the test on a console error, an uncaught exception or a request to another host.
 */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  return async (url: string, { expectedErrors, ...options }: PageOptions = {}): Promise<Page> => {
    // Without motion nothing is drawn between moves, which spares the CPU.
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
    context.setDefaultTimeout(90_000);
    const errors: string[] = [];
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== new URL(url).hostname) errors.push(request.url());
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !expectedErrors?.test(error))).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
}

/** Call in a `describe`: dist/web as plain files, under a path as on a shared host. `files` lie beside it. */
export function useStaticSite() {
  const site = { url: '', files: new Map<string, string>() };
  beforeAll(async () => {
    const { url, close } = await serveStatically(join(ROOT, 'dist/web'), site.files);
    site.url = url;
    return close;
  });
  return site;
}

/** Fails on anything that axe rates serious or critical, and on a page wider than its window. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window)))
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'], preload: false }));
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()!.width);
}
