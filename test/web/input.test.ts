import { describe, expect, test } from 'vitest';
import { lacksChromium, SMALL_PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { findGame, playBots, startMatch } from '../support/games.ts';
import { scene } from '../support/rogue.ts';
import { crossingsOf } from './hands.ts';
import { button, DOUBLE, downloadReplay, ending, press, pressAt, resume, savedGame } from './pages.ts';

const played = async (page) => (await downloadReplay(page)).actions;

/** A game of Cavern in which the Orb has just been lifted. */
async function atTheOrb() {
  const cavern = findGame('cavern');
  const match = startMatch(cavern, { seed: 1 });
  for (const action of (await playBots(cavern, ['shortest'], { seed: 1 })).match.actions)
    if (match.state.phase === 'find') match.submit(action);
  return match;
}

describe.skipIf(lacksChromium())('input in the browser', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test.each([
    ['click', {}],
    ['tap', SMALL_PHONE],
  ])('a double %s acts once in Hunt, Dig and Cavern, but quick steps all count', async (_, device) => {
    const page = await open(`${site.url}#/play/hunt?seed=3`, device);
    await press(button(page, /Room 7$/), DOUBLE);
    expect(await played(page)).toEqual([{ type: 'move', room: 7 }]);

    await page.goto(`${site.url}#/play/dig?seed=3&n=2&k=3&p=1&players=simple,person`);
    await press(button(page, 'Pass this round'), DOUBLE);
    await page.getByText('Nothing is marked').waitFor();
    await pressAt(page, (await crossingsOf(page, 2))([0, 0]), DOUBLE);
    await press(button(page, 'Probe 1 crossing'), DOUBLE);
    await press(button(page, 'Make the guess'), DOUBLE);
    await page.getByText('again guesses anyway').waitFor();
    expect((await savedGame(page, 2)).outcome).toBeNull();

    await resume(page, site.url, await atTheOrb());
    await press(button(page, 'Give up'), DOUBLE);
    await page.getByText('giving up here scores 0').waitFor();
    expect(await ending(page).count()).toBe(0);
    await press(button(page, 'Give up'), DOUBLE);
    await ending(page).getByText('Defeat').waitFor();

    await resume(page, site.url, startMatch(findGame('rogue'), { map: ['@....'] }));
    await press(button(page, /^east/), [1000, 120, 120]);
    expect(await played(page)).toHaveLength(3);
  });

  test('a held key does not walk on in Hunt, confirm a warning, wait under blows or play for the other person', async () => {
    const page = await open(`${site.url}#/play/hunt?seed=3`);
    const hold = async (key: string) => {
      await page.locator('.controls').waitFor();
      for (let stroke = 0; stroke < 3; stroke++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    await hold('a');
    expect(await played(page)).toHaveLength(1);
    await resume(page, site.url, startMatch(findGame('rogue'), { map: ['@.:'] }));
    await hold('ArrowRight');
    await page.getByText('Do it again if you mean it').waitFor();
    expect(await played(page)).toHaveLength(1);
    await resume(page, site.url, scene('@K', {}, 2).match);
    await page.keyboard.press('ArrowRight');
    await hold('.');
    expect(await played(page)).toHaveLength(2);

    await page.goto(`${site.url}#/play/race?seed=3&players=person,person`);
    await page.getByText("Player 1's turn").waitFor();
    await hold('ArrowUp');
    await page.getByText('That way is blocked').waitFor();
    await hold('ArrowDown');
    await press(button(page, /^west/), DOUBLE);
    expect(await played(page)).toEqual(['S', 'W'].map((dir) => ({ type: 'move', dir })));
  });

  test("Rogue's pack keeps its letters to itself, and the number pad moves", async () => {
    const page = await open(site.url);
    await resume(page, site.url, startMatch(findGame('rogue'), { map: ['.....\n@a...\n.....'] }));
    for (const key of ['Numpad6', 'i']) await page.keyboard.press(key);
    await page.getByRole('dialog', { name: 'Your pack' }).waitFor();
    await page.keyboard.press('a');
    const isAt = (row, col) =>
      page.getByRole('img', { name: `You are at row ${row}, column ${col}.` }).waitFor();
    // With Num Lock on, the key sends the digit that would otherwise throw a knife.
    const padTwo = { key: '2', code: 'Numpad2' };
    await page.evaluate((key) => document.dispatchEvent(new KeyboardEvent('keydown', key)), padTwo);
    await page.keyboard.press('Numpad5');
    expect(await played(page)).toEqual([
      { type: 'move', dir: 'E' },
      { type: 'use', item: 'a' },
      { type: 'move', dir: 'S' },
      { type: 'wait' },
    ]);
    for (const [key, row, col] of [
      ['PageUp', 1, 2],
      ['Home', 0, 1],
      ['End', 1, 0],
      ['PageDown', 2, 1],
    ]) {
      await page.keyboard.press(key);
      await isAt(row, col);
    }
  });

  test("a hint in Cavern plays one step of its walk, and Race keeps the keys of the bot's turn", async () => {
    const page = await open(site.url);
    const match = await atTheOrb();
    await resume(page, site.url, match);
    await page.keyboard.press('!');
    await page.getByText('only the first step').waitFor();
    await button(page, 'Play it').click();
    expect((await played(page)).slice(match.actions.length)).toMatchObject([{ type: 'move' }]);

    await page.goto(`${site.url}#/play/race?seed=3&players=person,random`);
    await page.getByText('Your turn').waitFor();
    await page.locator('.controls').waitFor();
    await page.evaluate(async () => {
      for (const key of ['ArrowDown', 'ArrowLeft', 'p', 'Enter'])
        await document.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
    });
    expect((await savedGame(page, 6)).actions.filter((_, turn) => turn % 2 === 0)).toEqual([
      { type: 'move', dir: 'S' },
      { type: 'move', dir: 'W' },
      { type: 'teleport' },
    ]);
  });
});
