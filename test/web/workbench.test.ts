import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { endingsText } from '../../src/referee/endings.ts';
import { formatMean } from '../../src/referee/figures.ts';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { karstJson, ROOT, scratch } from '../support/cli.ts';
import { GAMES } from '../support/games.ts';
import { eventually, startServe } from '../support/online.ts';
import { button, see } from './pages.ts';
import {
  alerts,
  click,
  edited,
  expectSameAtCommandLine,
  kit,
  run,
  startRun,
  untilNewVersion,
} from './workbench-pages.ts';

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
    expect(await run(page, code, '7..9')).toBe('Played 3 games.');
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
    await see(page, `Version 1, seed ${lost.seed}`);
    await click(page, 'Show it on a page of its own');
    await see(page, `your bot, seed ${lost.seed}`);
    await page.goBack();
    await see(page, `Version 1, seed ${lost.seed}`);
    await page.goBack();
    await page.locator('.u-over').click({ position: { x: 5, y: 50 } });
    await see(page, 'Version 1, seed 1');
  });

  test('plays the starter of each game from static files', async () => {
    const page = await open(`${site.url}#/workbench`, PHONE);
    for (const { title } of GAMES) {
      await click(page, title);
      await page.getByLabel('Seeds').fill('7');
      if (await page.getByLabel('Against').count()) await page.getByLabel('Against').selectOption('random');
      await click(page, 'Run');
      await page.getByRole('button', { name: 'Watch seed 7' }).waitFor();
      expect(await alerts(page)).toEqual([]);
    }
  });

  test('Stop says where a slow turn is, shows how far it got, and the next run works', async () => {
    const page = await open(`${site.url}#/workbench/dig`);
    await page.getByLabel('Your seat').selectOption('Tunneler');
    await click(page, 'Options');
    await page.getByLabel('A slow turn').selectOption('Allow the whole clock');
    await click(page, 'Done');
    await startRun(page, "export default () => () => {\nconsole.log('before');\nfor (;;); };", '1..2');
    await page
      .getByText(/^Seed 1, turn 1: the bot has thought for \d+ s. It is in the loop on line 3.$/)
      .waitFor();
    // Another tab sees what this one would after a crash.
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.getByText(/^The bot was last seen in the loop on line 3/).waitFor();
    await tab.close();
    await click(page, 'Stop');
    await see(page, 'Stopped after 0 games.');
    expect((await alerts(page))[0]).toMatch(/^Line 3: The bot was still in this loop when you stopped it/);
    expect(await page.getByRole('log').textContent()).toBe('turn 1: before\n');
    await eventually(() => expect(page.workers()).toHaveLength(0));
    expect(await run(page, 'export default () => () => ({});')).toBe('Played 2 games.');
  });

  test('a bot that never answers ends the run, or with the whole clock forfeits until it has thrice', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    await page.clock.install();
    const hurryTo = (status: string) =>
      eventually(async () => {
        await page.clock.fastForward(12_000);
        expect(await page.getByText(status).count()).toBe(1);
      });
    await startRun(page, 'export default () => () => new Promise(() => {});');
    await hurryTo('Stopped after 0 games.');
    expect((await alerts(page))[0]).toMatch(/^The bot had not answered after 5 s on one turn/);
    await untilNewVersion(page, () => click(page, 'Run with the whole clock'));
    await hurryTo('Stopped after 3 games.');
    expect(await page.getByRole('cell', { name: 'timeout' }).count()).toBe(3);
  });

  test('each kind of error is named, with its line', async () => {
    const page = await open(`${(await startServe()).url}#/workbench/hunt`, {
      expectedErrors: /Content Security|Refused/,
    });
    const cases = [
      ['\n\nconst a: number = ;', /^Line 3: SyntaxError: Unexpected token\n/],
      ['const a = 1;\nconst a = 2;', /^Line 2: SyntaxError: .*already been declared/],
      ["\nimport fs from 'node:fs';\nfs;", /^Line 2: .*can import only types and "karst", and not "node:fs"/],
      ['export const bot = 1;', /^The file must have a function as its default export/],
      ['export default () => 1;', /must return a function for the turns/],
      [
        'type A = {\n  a: 1;\n};\nexport default () => (turn) => turn.no.such;',
        /^Line 4: TypeError[\s\S]*Seed 1, turn 1, and 1 other seed: 2$/,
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
      await run(page, code, '1..2');
      expect((await alerts(page))[0]).toMatch(error);
    }
    await run(
      page,
      "export default ({ botSeed }) => () => {\n  throw new Error('abcde'[botSeed % 5]);\n};",
      '1..30',
    );
    expect(await alerts(page)).toHaveLength(5);

    await page.getByLabel('Seeds', { exact: true }).fill('1..1001');
    await click(page, 'Run');
    await see(page, 'The workbench plays at most 1,000 seeds; karst run plays more');
    await page.getByLabel('Seeds', { exact: true }).fill('1..3,2');
    await click(page, 'Run');
    await see(page, 'Seed 2 is listed more than once');
  });

  test('top-level variables last as long as at the command line', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    const tries = 'const tries = new Map<number, number>();\n';
    const counting = tries + edited(kit('ts/hunt/bot.ts'), tries, '');
    const crashing = edited(
      counting,
      'safe.add(view.room);',
      'if (triesOf(view.room) > 9) throw new Error(); safe.add(view.room);',
    );
    const endings = [];
    for (const code of [counting, crashing, `export const reusable = false;\n${counting}`]) {
      await run(page, code, '1..12');
      endings.push(JSON.stringify((await expectSameAtCommandLine(page)).summary[0].endings));
      if (code === counting) expect(await page.getByRole('note').textContent()).toContain('keeps something');
    }
    expect(new Set(endings).size).toBe(3);
    expect(await page.getByRole('note').count()).toBe(0);
    await run(page, edited(kit('ts/hunt/bot.ts'), 'triesOf(b) < triesOf(a)', 'Math.random() < 0.5'), '1..20');
    expect(await page.getByRole('note').textContent()).toContain('Math.random');
  });

  test('a turn shows the very message that the bot got, and a log says what it leaves out', async () => {
    const page = await open(`${site.url}#/workbench/cavern`);
    const echoing = edited(
      kit('ts/cavern/bot.ts'),
      '({ view, events }) => {',
      "(turn) => {\nconst { view, events } = turn;\nconsole.log(JSON.stringify(turn));\nif (seen.size === 3 && !turn.error) return { type: 'move', to: -1 };",
    );
    await run(page, echoing, '2');
    await page.getByText(/^An answer was refused, and the bot was asked again/).waitFor();
    await button(page, 'Watch seed 2').first().click();
    const turn = page.getByRole('region', { name: 'This turn' });
    for (const [heading, count] of [
      ['Turn 4', 2],
      ['Turn 5', 1],
    ]) {
      await turn.getByRole('heading', { name: heading }).waitFor();
      const logged = (await turn.locator('.logged').textContent()).trim().split('\n');
      const shown = await turn.locator('.message').allTextContents();
      expect(shown.map((text) => JSON.stringify(JSON.parse(text)))).toEqual(logged);
      expect(shown).toHaveLength(count);
      await click(page, 'One step on');
    }

    await click(page, 'Hunt');
    await run(page, "export default () => { for (let n = 1; n <= 30250; n++) console.log('<i>', n); };", '1');
    await see(page, '30,101 earlier lines not shown.');
    await click(page, 'Show the whole log');
    const whole = await page.getByRole('log', { name: 'The whole log' }).textContent();
    expect(whole.slice(0, 14)).toBe('turn 1: <i> 1\n');
    expect(whole.slice(-4000)).toMatch(/<i> 30000\n.*50 lines left out here.*\nturn 1: <i> 30051\n/);
  });
});
