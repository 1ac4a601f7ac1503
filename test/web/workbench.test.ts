import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { endingsText } from '../../src/referee/endings.ts';
import { formatMean } from '../../src/referee/figures.ts';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { karstJson, ROOT, scratch } from '../support/cli.ts';
import { asPeopleSaveIt } from '../support/damage.ts';
import { GAMES } from '../support/games.ts';
import { eventually, startServe } from '../support/online.ts';

const WALKER = `export default () => ({ view }: { view: { exits: number[] } }) => {
  console.log('<i>exits', view.exits);
  return { type: 'move', room: view.exits[0] };
};
`;

const editorOf = (page) => page.getByRole('textbox', { name: "Your bot's code" });
const click = (page, name: string) => page.getByRole('button', { name, exact: true }).click();
const see = (page, text: string) => page.getByText(text, { exact: true }).waitFor();
const stored = (page, game: string) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `karst.workbench.${game}`);

async function run(page, code: string, seeds = '1..2') {
  await page.getByLabel('Seeds').fill(seeds);
  await editorOf(page).focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await page.keyboard.press('ControlOrMeta+Enter');
}

async function meanOf(page, bot: string) {
  const row = page.getByRole('table', { name: 'Mean scores' }).getByRole('row', { name: bot });
  return row.getByRole('cell').first().textContent();
}

describe.skipIf(lacksChromium())('the workbench', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('a bot can import imagine, and scores as at the command line', async () => {
    const code = readFileSync(join(ROOT, 'examples/search/bot.ts'), 'utf8');
    const page = await open(`${(await startServe()).url}#/workbench/hunt`);
    await run(page, code, '7..9');
    await see(page, 'Played 3 games.');
    const cwd = scratch({ 'bot.ts': code });
    const { summary } = await karstJson(['run', 'hunt', '--bot', 'bot.ts', '--seeds', '7..9', '-j', '1'], {
      cwd,
    });
    expect(summary[0].mean).toBeGreaterThan(0);
    expect(await meanOf(page, 'Your bot')).toBe(formatMean(summary[0].mean));
  });

  test('scores the starter as karst run scores its download, and a bad seed opens its replay', async () => {
    const page = await open(`${(await startServe()).url}#/workbench/hunt`);
    await page.getByLabel('Seeds').fill('1..12');
    await click(page, 'Run');
    await see(page, 'Played 12 games.');
    await expectAccessible(page);

    const [download] = await Promise.all([page.waitForEvent('download'), click(page, 'Download the code')]);
    const file = join(scratch(), download.suggestedFilename());
    await download.saveAs(file);
    const cli = (bot: string) => karstJson(['run', 'hunt', '--bot', bot, '--seeds', '1..12', '--jobs', '1']);
    const own = await cli(file);
    expect(own.summary[0].forfeits).toBe(0);
    expect(await meanOf(page, 'your bot')).toBe(formatMean(own.summary[0].mean));
    expect(await meanOf(page, 'careful')).toBe(formatMean((await cli('careful')).summary[0].mean));
    await see(page, `Endings: ${endingsText(own.summary[0].endings)}.`);

    const lost = own.games.find(({ seats }) => seats[0].score === 0);
    const worst = page.getByRole('button', { name: /^Watch seed/ }).first();
    expect(await worst.textContent()).toBe(lost.seed);
    await worst.press('Enter');
    await see(page, `your bot, seed ${lost.seed}`);
    await page.goBack();
    await page.locator('.u-over').click({ position: { x: 5, y: 50 } });
    await see(page, 'your bot, seed 1');
  });

  test.each(GAMES.map(({ id }) => id))('plays the starter of %s from static files', async (game) => {
    const page = await open(`${site.url}#/workbench/${game}`, PHONE);
    await page.getByLabel('Seeds').fill('7');
    if (await page.getByLabel('Against').count()) await page.getByLabel('Against').selectOption('random');
    await click(page, 'Run');
    await page.getByRole('button', { name: 'Watch seed 7' }).waitFor();
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
  });

  test('an endless loop is stopped, shows how far it got, and the next run works', async () => {
    const page = await open(`${site.url}#/workbench/dig`);
    await page.getByLabel('Your seat').selectOption('Tunneler');
    const started = page.waitForEvent('worker').then(() => page.waitForEvent('console'));
    await run(page, "export default () => () => { console.log('before'); console.count('in'); for (;;); };");
    await started;
    await click(page, 'Stop');
    await see(page, 'Stopped after 0 games.');
    expect(await page.getByRole('log').textContent()).toBe('turn 1: before\n');
    await eventually(() => expect(page.workers()).toHaveLength(0));
    await run(page, 'export default () => () => ({});');
    await see(page, 'Played 2 games.');
  });

  test('an endless loop that nobody stops times out, and the next seed is played', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    await page.clock.install();
    const started = page.waitForEvent('console');
    await run(page, "export default () => () => { console.count('in'); for (;;); };");
    await started;
    await eventually(async () => {
      await page.clock.fastForward(12_000);
      expect(await page.getByRole('cell', { name: 'timeout' }).count()).toBe(2);
    });
    expect(await page.getByRole('alert').first().textContent()).toContain('Is it in an endless loop?');
  });

  test('each kind of error is named, with its line', async () => {
    const page = await open(`${(await startServe()).url}#/workbench/hunt`, {
      expectedErrors: /Content Security|Refused/,
    });
    const cases = [
      ['\n\nconst a: number = ;', /^Line 3: SyntaxError: Unexpected token$/],
      ['const a = 1;\nconst a = 2;', /^Line 2: SyntaxError: .*already been declared/],
      ["\nimport fs from 'node:fs';\nfs;", /^Line 2: .*can import only types and "karst", and not "node:fs"/],
      ['export const bot = 1;', /^The file must have a function as its default export/],
      ['export default () => 1;', /must return a function for the turns/],
      [
        'type A = {\n  a: 1;\n};\nexport default () => (turn) => turn.no.such;',
        /^Line 4: TypeError.*Seed 1, turn 1, and 1 other seed$/,
      ],
      [
        "export default () => () => new Promise(() => {\n  setTimeout(() => JSON.parse('{'));\n});",
        /^Line 2: SyntaxError/,
      ],
      [
        'export default () => () => {};',
        /refused 3 times in a row: the answer must be an object, not undefined/,
      ],
      ["export default () => () => ({ type: 'move' });", /"room" is missing/],
      ["export default () => () => fetch('index.html');", /Failed to fetch/],
    ];
    for (const [code, error] of cases) {
      await run(page, code);
      await eventually(async () =>
        expect(await page.getByRole('alert').first().textContent()).toMatch(error),
      );
    }
    await run(page, WALKER, '1..1001');
    await see(page, 'The workbench plays at most 1,000 seeds; karst run plays more');
  });

  test('code outlasts a reload and follows other tabs, and no link runs it', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    await run(page, WALKER);
    await page.getByRole('log').filter({ hasText: 'turn 1: <i>exits [' }).waitFor();
    expect(await stored(page, 'hunt')).toEqual({ format: 1, code: WALKER, seeds: '1..2' });

    const tab = await page.context().newPage();
    await tab.goto(`${site.url}#/workbench/hunt?run=1&code=alert(1)`);
    await editorOf(tab).filter({ hasText: '<i>exits' }).waitFor();
    await expectAccessible(tab);
    expect(tab.workers()).toEqual([]);
    await editorOf(tab).press('Escape');
    await tab.keyboard.press('Tab');
    expect(await tab.getByLabel('Seeds').evaluate((input) => input.matches(':focus'))).toBe(true);
    await click(tab, 'Go back to the starter');
    await click(tab, 'Replace it');
    await editorOf(page).filter({ hasText: 'export default bot' }).waitFor();
  });

  test('opens a file however it was saved, and keeps what a later version stored', async () => {
    const page = await open(`${site.url}#/replay`);
    await page.evaluate(() => localStorage.setItem('karst.workbench.hunt', '{"format": 2, "later": true}'));
    await page.goto(`${site.url}#/workbench/hunt`);
    const buffer = asPeopleSaveIt(WALKER)['UTF-16 from PowerShell'];
    await editorOf(page).waitFor();
    await page.locator('input[type=file]').setInputFiles({ name: 'bot.ts', mimeType: 'text/plain', buffer });
    await eventually(async () =>
      expect(await stored(page, 'hunt')).toEqual({ format: 2, later: true, code: WALKER }),
    );
  });
});
