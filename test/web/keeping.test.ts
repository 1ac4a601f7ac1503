import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lacksChromium, useBrowser, useStaticSite } from '../support/browser.ts';
import { ROOT } from '../support/cli.ts';
import { findGame, startMatch } from '../support/games.ts';
import { button, downloadReplay, ending, savedGame, stat, typeKeys } from './pages.ts';

const ROGUE = '#/play/rogue?seed=3&players=person';
const onTurn = (page, turn: number) => page.getByText(new RegExp(`· turn ${turn}$`)).waitFor();

describe.skipIf(lacksChromium())('what the browser keeps', () => {
  const site = useStaticSite();
  const open = useBrowser();

  async function watchLatest(page) {
    await page.goto(`${site.url}#/replay`);
    await button(page, 'Watch').first().click();
    await page.getByText('shows only what its player has seen').waitFor();
    await page.keyboard.press('End');
    await page.keyboard.press('v');
    expect(await button(page, /Whole truth|Review|Play on from here|Champion's walk/).count()).toBe(0);
    return page.getByRole('group', { name: 'Viewpoint' }).getByRole('button').allTextContents();
  }

  test('a paused Hunt is watched as its player saw it, and so is its download', async () => {
    const page = await open(`${site.url}#/play/hunt?seed=3`);
    await typeKeys(page, 'a');
    await stat(page, 'Turns', '1');
    expect(await watchLatest(page)).toEqual(["Hunter's view"]);
    expect(await page.getByRole('img', { name: /Pits:/ }).count()).toBe(0);

    const file = JSON.stringify(await downloadReplay(page));
    expect(file).not.toContain(JSON.stringify(startMatch(findGame('hunt'), { seed: 3 }).state.reveal().pits));
    await page.evaluate(() => localStorage.clear());
    site.files.set('paused.json', file);
    await page.goto(`${site.url}#/replay?url=paused.json&review=0`);
    await page.getByRole('img', { name: /as far as it is known/ }).waitFor();
    await button(page, 'Continue').click();
    await typeKeys(page);
    await stat(page, 'Turns', '1');
  });

  test("Dig at one screen: drafts outlast a reload, neither side sees the other's, and the roles swap", async () => {
    const page = await open(`${site.url}#/play/dig?n=2&k=3&p=1&players=person,person`);
    await typeKeys(page, 'Shift+ArrowUp');
    await page.reload();
    await button(page, 'I am the tunneler').click();
    await stat(page, 'Tunnel', '1 of 3');
    await typeKeys(page, 'Shift+ArrowUp', 'Enter');
    await button(page, 'I am the detector').click();
    await typeKeys(page, 'ArrowUp', 'Space');
    await button(page, 'Download the replay').click();
    await page.getByRole('dialog', { name: 'Finish the game first' }).waitFor();

    expect(await watchLatest(page)).toEqual(["Detector's view"]);
    await stat(page, 'Tunnel', '0 of 3');
    expect(await page.content()).not.toContain('"edges"');
    await button(page, 'Download the replay').click();
    await page.getByRole('dialog', { name: 'Finish the game first' }).getByLabel('Close').click();
    await button(page, 'Continue').click();
    await button(page, 'I am the detector').click();
    await button(page, 'Probe 1 crossing').click();
    await typeKeys(page, 'Enter');
    await ending(page).getByText('A match is two games').waitFor();

    const firstGame = page.url();
    await button(page, 'Swap roles for the second game').click();
    await page.getByText('Pass the screen to Player 2').waitFor();
    await page.reload();
    await button(page, 'I am the tunneler').click();
    await typeKeys(page, 'Shift+ArrowUp', 'Shift+ArrowUp', 'Enter');
    await button(page, 'I am the detector').click();
    await typeKeys(page, 'Space', 'ArrowUp', 'Space', 'Enter', 'Enter');
    await page
      .getByText('The match goes to Player 2. As Detector, Player 2 scored 1 and Player 1 scored 2.')
      .waitFor();

    expect(await ending(page).getByRole('heading').textContent()).toBe('Player 2 wins the match');
    expect(await ending(page).locator('dd').allTextContents()).toEqual(['1', '2']);

    const secondGame = page.url();
    await page.goto(firstGame);
    await button(page, 'Go to the second game').click();
    await ending(page).getByText('Player 2 wins the match').waitFor();
    expect(page.url()).toBe(secondGame);

    await button(page, 'New game').click();
    const form = await page.getByRole('dialog').textContent();
    expect(form).toMatch(/A match is two games.*Grid size \(n\).*Longest tunnel \(k\).*Rounds \(p\)/);
  });

  test('an older tab writes over no newer save, and a new game on the same seed erases none', async () => {
    const older = await open(site.url + ROGUE);
    await typeKeys(older, '.');
    await savedGame(older, 1);
    const newer = await older.context().newPage();
    await newer.goto(site.url + ROGUE);
    await typeKeys(newer, '.', '.', '.');
    await savedGame(newer, 4);
    await older.getByText('This game has gone on in another tab').waitFor();
    await older.keyboard.press('.');
    await button(older, 'Go on here').click();
    await onTurn(older, 4);
    await newer.close();

    // Another tab's save that this one has not heard of, as when it was frozen, with a move of its own not yet saved.
    await older.evaluate((key) => {
      const save = JSON.parse(localStorage[key]);
      document.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
      localStorage[key] = JSON.stringify({
        ...save,
        checksum: undefined,
        actions: Array(9).fill({ type: 'wait' }),
      });
    }, `karst.game.${ROGUE}`);
    await older.getByText('Both are kept').waitFor();
    expect(older.url()).toContain('/rogue/try-2?');
    await savedGame(older, 5);

    await button(older, 'New game').click();
    await older.getByLabel('Seed').fill('3');
    await button(older, 'Start').click();
    await onTurn(older, 0);
    await typeKeys(older, '.');
    await savedGame(older, 1);
    await savedGame(older, 9, ROGUE);
    await savedGame(older, 5, ROGUE.replace('?', '/try-2?'));
  });

  test('where storage is refused, the page says so and asks before it is left', async () => {
    const page = await open(site.url + ROGUE);
    const objects = () =>
      page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
    await typeKeys(page, '.');
    expect(await objects()).toBe(false);
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new Error('quota');
      };
    });
    await typeKeys(page, '.');
    await page.getByText('will not store the game').waitFor();
    expect(await objects()).toBe(true);
  });

  test("the release's games all open, and the home page offers each paused one behind a finished one", async () => {
    const stored = JSON.parse(readFileSync(join(ROOT, 'test/kept/files/browser-v1.json'), 'utf8'));
    const page = await open(site.url);
    await page.evaluate((items) => Object.assign(localStorage, items), stored);
    await page.reload();
    const { games } = JSON.parse(stored['karst.games']);
    expect(games[0]).toMatchObject({ game: 'rogue', isOver: true });
    await page.getByRole('region', { name: 'Rogue' }).getByRole('link', { name: 'Continue' }).waitFor();
    const offered = await page.locator('.paused a').evaluateAll((links) => links.map(({ hash }) => hash));
    expect(offered.sort()).toEqual(games.flatMap(({ link, isOver }) => (isOver ? [] : link)).sort());
    for (const { link, game, isOver } of games) {
      await page.goto(site.url + link);
      await page.getByRole('heading', { name: game }).waitFor();
      await page.locator(isOver ? '.ending' : '.controls').waitFor();
      if (game === 'dig') await stat(page, 'Rounds', /^1/);
      else
        expect((await downloadReplay(page)).actions).toEqual(
          JSON.parse(stored[`karst.game.${link}`]).actions,
        );
    }
    expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(stored);
  });
});
