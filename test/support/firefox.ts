import { launch } from 'puppeteer-core';
import { onTestFinished } from 'vitest';
import { lacks, programPath } from './needs.ts';

const FIREFOX = process.env.KARST_FIREFOX ?? programPath('firefox');

export const lacksFirefox = () => lacks('Firefox (or set KARST_FIREFOX)', Boolean(FIREFOX));

/** By Puppeteer, as Playwright drives only its own build of Firefox. */
export async function openInFirefox(url: string) {
  const browser = await launch({ browser: 'firefox', executablePath: FIREFOX, timeout: 120_000 });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(90_000);
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(url);
  return page;
}
