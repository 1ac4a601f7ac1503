import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { split } from 'shlex';
import { expect } from 'vitest';
import { karstJson, ROOT, scratch } from '../support/cli.ts';
import { button } from './pages.ts';

export const kit = (file: string) => readFileSync(join(ROOT, 'kits', file), 'utf8');

export const editorOf = (page) => page.getByRole('textbox', { name: "Your bot's code" });
export const click = (page, name: string) => button(page, name).click();
export const stored = (page, game: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `karst.workbench.${game}`);
export const alerts = (page) => page.getByRole('alert').allInnerTexts();

/** Each piece must be there, so that a starter that changes cannot leave a test with nothing to do. */
export function edited(code: string, ...edits: string[]) {
  for (let at = 0; at < edits.length; at += 2) {
    expect(code).toContain(edits[at]);
    code = code.replace(edits[at], () => edits[at + 1]);
  }
  return code;
}

export const lineOf = (code: string, text: string) => code.slice(0, code.indexOf(text)).split('\n').length;

export async function type(page, code: string) {
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
}

/** Does `act`, and waits until there are results of another version. */
export async function untilNewVersion(page, act: () => Promise<unknown>) {
  const heading = () => document.querySelector('.run-status .dim')?.textContent;
  const before = await page.evaluate(heading);
  await act();
  await page.waitForFunction(`(${heading})() !== ${JSON.stringify(before)}`);
}

export async function startRun(page, code?: string, seeds?: string) {
  if (seeds) await page.getByLabel('Seeds', { exact: true }).fill(seeds);
  await (code === undefined ? editorOf(page).focus() : type(page, code));
  await untilNewVersion(page, () => page.keyboard.press('ControlOrMeta+Enter'));
}

/** Gives the status line of the finished run. */
export async function run(page, code?: string, seeds?: string) {
  await startRun(page, code, seeds);
  return page.locator('.run-status b', { hasText: /\.$/ }).textContent();
}

export async function downloaded(page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
}

export async function unzipped(page, name: string) {
  const files = Object.entries(unzipSync((await downloaded(page, name)).content));
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes).toString()]));
}

/** The latest run's games, against those of the command that the page names, with the file that it gives. */
export async function expectSameAtCommandLine(page) {
  const { name, content } = await downloaded(page, 'Download the code');
  await button(page, /^Options/).click();
  const command = await page.getByLabel('The same games on the command line').inputValue();
  await click(page, 'Done');
  const theirs = await karstJson(split(command).slice(1), { cwd: scratch({ [name]: content }) });

  await click(page, 'History');
  const runs = Object.entries(await unzipped(page, 'Download all')).filter(([path]) =>
    path.endsWith('run.json'),
  );
  await click(page, 'Results');
  const { games } = JSON.parse(runs.at(-1)[1]);
  expect(games.map(({ seed, outcome }) => [seed, outcome.ending, outcome.scores, outcome.stats])).toEqual(
    theirs.games.map(({ seed, ending, seats }) => [
      seed,
      ending,
      seats.map(({ score }) => score),
      seats.map(({ stats }) => stats),
    ]),
  );
  return theirs;
}
