import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expectAccessible, lacksChromium, useBrowser, useStaticSite } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { asPeopleSaveIt } from '../support/damage.ts';
import { eventually } from '../support/online.ts';
import { button, see } from './pages.ts';
import { alerts, click, downloaded, editorOf, run, stored, type, unzipped } from './workbench-pages.ts';

const walker = (exit: number) =>
  `export default () => ({ view }) => ({ type: 'move', room: view.exits[${exit}] });\n`;
const shows = (page, text: string) => editorOf(page).filter({ hasText: text }).waitFor();

describe.skipIf(lacksChromium())('what the workbench stores', () => {
  const site = useStaticSite();
  const open = useBrowser();
  /** The workbench, after `prepare` has run on another page of the site. */
  const openAfter = async (prepare: () => unknown, game = 'hunt') => {
    const page = await open(`${site.url}#/replay`);
    await page.evaluate(prepare);
    await page.goto(`${site.url}#/workbench/${game}`);
    await editorOf(page).waitFor();
    return page;
  };

  test("the first release's draft opens whole", async () => {
    const page = await openAfter(() => {
      localStorage['karst.workbench'] = '{"format":1,"game":"dig"}';
      localStorage['karst.workbench.dig'] =
        '{"format":1,"code":"// mine","seeds":"3,5","seat":0,"opponent":"random","options":{"n":"6"}}';
    }, '');
    await shows(page, '// mine');
    await run(page);
    await see(page, 'Version 1, TypeScript, seeds 3,5, as tunneler against random, n=6.');
    await click(page, 'Python');
    await type(page, '# also mine');
    expect(await stored(page, 'dig')).toMatchObject({ format: 1, code: '// mine', python: '# also mine' });
  });

  test('the history and the draft of format 1 open whole', async () => {
    // As the second release stored them. The file must never be made again.
    const kept = JSON.parse(readFileSync(join(ROOT, 'test/kept/files/workbench-v1.json'), 'utf8'));
    const fill = ({ localStorage: entries, indexedDB: { name, version, versions, records } }) =>
      new Promise((done) => {
        Object.assign(localStorage, entries);
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          const ofVersions = opening.result.createObjectStore('versions', { keyPath: 'id' });
          ofVersions.createIndex('game', 'game');
          for (const one of versions) ofVersions.put(one);
          const ofRecords = opening.result.createObjectStore('records');
          for (const [id, games] of Object.entries(records)) ofRecords.put(games, id);
        };
        opening.onsuccess = () => done(opening.result.close());
      });
    // The draft is in Python, which this test need not wait for.
    const page = await open(`${site.url}#/replay`);
    await page.route(/pyodide|python_stdlib/, () => {});
    await page.evaluate(fill, kept);
    await page.goto(`${site.url}#/workbench`);
    await shows(page, '["exits"][1]');
    await button(page, 'Options (1)').waitFor();
    expect(await page.getByLabel('Seeds', { exact: true }).inputValue()).toBe('2');

    await click(page, 'History');
    expect(await page.locator('.versions b').allInnerTexts()).toEqual([
      'mean 0 in 1 game',
      'put aside, not run',
      'mean 0 in 1 game, 1 forfeit',
      'mean 1 in 2 games',
    ]);
    const files = await unzipped(page, 'Download all');
    expect(files['hunt-bot.ts']).toBe('// my TypeScript\n');
    for (const { number, language, code, run } of kept.indexedDB.versions) {
      expect(files[`version-${number}/hunt-bot.${language === 'ts' ? 'ts' : 'py'}`]).toBe(code);
      if (run) expect(JSON.parse(files[`version-${number}/run.json`])).toMatchObject(run);
    }
    await click(page, 'Version 1');
    await click(page, 'Watch seed 2');
    expect(await page.getByRole('region', { name: 'This turn' }).innerText()).toMatch(
      /It answered\s+{"type": "shoot", "room": 17}\s+It logged\s+in room 16/,
    );
  });

  test('opens a file however it was saved, and keeps what a later version stored', async () => {
    const page = await openAfter(() =>
      localStorage.setItem('karst.workbench.hunt', '{"format": 2, "later": true}'),
    );
    const pick = (name: string, buffer: Buffer) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
    await pick('bot.ts', asPeopleSaveIt(walker(0))['UTF-16 from PowerShell']);
    await eventually(async () =>
      expect(await stored(page, 'hunt')).toEqual({ format: 2, later: true, code: walker(0) }),
    );
    await pick('Bot.java', Buffer.from('class Bot {}'));
    await page.getByText(/^Bot.java is no bot for the workbench/).waitFor();
    await pick('big.ts', Buffer.alloc(2 ** 20 + 1, '\n'));
    await see(page, 'big.ts is too large: the limit is 1 MiB.');
    await pick('BOT.PY', Buffer.from('# caf\xe9\r\n', 'latin1'));
    await see(page, 'BOT.PY: some of its letters cannot be read; save it as UTF-8');
    expect(await stored(page, 'hunt')).toMatchObject({
      language: 'python',
      python: '# caf\uFFFD\n',
      code: walker(0),
    });
  });

  test('a tab follows the others until it is typed in, and then no code is lost; no link runs code', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    const tab = await page.context().newPage();
    await tab.goto(`${site.url}#/workbench/hunt?run=1&code=alert(1)`);
    await type(page, walker(0));
    await shows(tab, 'exits[0]');
    expect(tab.workers()).toEqual([]);
    await editorOf(tab).press('Escape');
    await tab.keyboard.press('Tab');
    expect(await tab.getByLabel('Seeds').evaluate((input) => input.matches(':focus'))).toBe(true);

    await type(tab, walker(1));
    await page.getByText(/^Another tab has changed this bot/).waitFor();
    await expectAccessible(page);
    await page.getByLabel('Seeds').fill('4');
    expect(await stored(page, 'hunt')).toEqual({ format: 1, code: walker(1), seeds: '4' });
    await see(tab, 'History');
    await page.reload();
    await shows(page, 'exits[0]');

    await tab.close();
    await click(page, 'Keep this code');
    await click(page, 'History');
    await see(page, '2 versions');
    expect(await unzipped(page, 'Download all')).toMatchObject({
      'hunt-bot.ts': walker(0),
      'version-1/hunt-bot.ts': walker(0),
      'version-2/hunt-bot.ts': walker(1),
    });
  });

  test('a full storage says so, offers the code, and takes it once there is room', async () => {
    const page = await openAfter(() => {
      for (let size = 2 ** 23, key = 0; size >= 1; ) {
        try {
          localStorage[key++] = 'x'.repeat(size);
        } catch {
          size /= 2;
        }
      }
    });
    await type(page, walker(2));
    expect((await alerts(page))[0]).toContain('This browser will not store your code');
    await click(page, 'Race');
    await click(page, 'Hunt');
    expect(String((await downloaded(page, 'Download')).content)).toBe(walker(2));
    page.on('dialog', (dialog) => dialog.accept());
    await page.reload();
    await shows(page, 'exits[2]');
    expect(await alerts(page)).toEqual([expect.stringContaining('will not store your code')]);
    await page.evaluate(() => localStorage.clear());
    await page.getByLabel('Seeds').fill('4');
    expect([await alerts(page), (await stored(page, 'hunt')).code]).toEqual([[], walker(2)]);
  });

  test('with all storage refused, runs are still compared and can be downloaded', async () => {
    const page = await openAfter(() => {
      const get = () => {
        throw new DOMException('denied', 'SecurityError');
      };
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
        Object.defineProperty(window, name, { get });
    });
    await run(page, walker(0), '1..3');
    await run(page, walker(1));
    await page.getByRole('region', { name: 'Comparison' }).waitFor();
    expect(await unzipped(page, 'Download all versions')).toMatchObject({
      'version-1/hunt-bot.ts': walker(0),
      'version-2/run.json': expect.stringContaining('"seed": "3"'),
    });
  });

  test('results say when the settings have changed, and any two versions can play the same games', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    await run(page, undefined, '1..2');
    await page.getByLabel('Seeds').fill('5..6');
    await page.getByText(/^These results are not for the settings above/).waitFor();
    await run(page, walker(0));
    await see(page, 'The two have not played the same seeds.');
    await click(page, 'Play version 1 on the same games');
    await page.getByText(/^On 2 seeds that both played/).waitFor();
    await click(page, 'Play both on seeds 1..20');
    await page
      .getByText(
        /^On 20 seeds that both played, A \(version 4, the code of 1\) has a mean of 0\.\d+ and B \(version 5, the code of 2\) of 0\./,
      )
      .waitFor();
    await see(page, 'A (version 4, the code of 1) is better.');
    await page.getByText(/^\d+ seeds changed$/).waitFor();

    for (let more = 0; more < 6; more++) await run(page, undefined, '1');
    await page.reload();
    await click(page, 'History');
    await click(page, 'Version 2');
    await click(page, 'Watch seed 5');
    await page.getByRole('region', { name: 'This turn' }).waitFor();
    await click(page, 'Results');
    await click(page, 'History');
    await click(page, 'Version 1');
    await click(page, 'Watch seed 1');
    await button(page, 'Play version 1 on this seed again').waitFor();

    await click(page, 'Results');
    await click(page, 'History');
    await click(page, 'Code of version 1');
    await click(page, 'Delete');
    await click(page, 'Delete for good');
    await see(page, '10 versions');
  });
});
