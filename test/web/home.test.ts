import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { GAMES } from '../support/games.ts';

describe.skipIf(lacksChromium())('the home page', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('shows every game with its rules, in under 100 kB gzipped', async () => {
    const page = await open(site.url);
    for (const { title, summary, rules } of GAMES) {
      const card = await page.getByRole('region', { name: title }).textContent();
      for (const text of [summary, ...rules]) expect(card).toContain(text);
    }
    await page.waitForLoadState('networkidle');
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    let bytes = 0;
    for (const url of new Set([site.url, ...urls]))
      bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    expect(urls.filter((url) => /\.(js|woff2)$/.test(url)).length).toBeGreaterThan(3);
    expect(bytes).toBeLessThan(100_000);
    await expectAccessible(page);
  });

  test('on a phone, a tap starts a game, which the page then offers to continue, among at most five', async () => {
    const page = await open(site.url, PHONE);
    const hunt = page.getByRole('region', { name: 'Hunt' });
    await hunt.getByRole('link', { name: 'Play', exact: true }).tap();
    await page
      .getByRole('button', { name: /Walk to/ })
      .first()
      .tap();
    const link = page.url();
    await page.getByRole('link', { name: 'Games' }).tap();
    await hunt.waitFor();
    await expectAccessible(page);
    await hunt.getByRole('link', { name: 'Continue' }).tap();
    await page.getByText(/You walk into room/).waitFor();
    expect(page.url()).toBe(link);

    await page.getByRole('link', { name: 'Games' }).tap();
    for (const [count, more] of [
      [5, []],
      [6, ['and 1 more']],
    ]) {
      const seeds = Array.from({ length: count }, (_, seed) => String(seed));
      const games = seeds.map((seed) => ({ link: `#/play/hunt?seed=${seed}`, game: 'hunt', seed, turns: 1 }));
      await hunt.waitFor();
      await page.evaluate(
        (index) => localStorage.setItem('karst.games', index),
        JSON.stringify({ format: 1, games }),
      );
      await page.reload();
      await hunt.waitFor();
      const listed = await hunt.getByLabel('Paused games').getByRole('link').allTextContents();
      expect(listed).toEqual([...seeds.slice(0, 5).map((seed) => `seed ${seed}, paused on turn 1`), ...more]);
    }
  });

  test('a bad address is named, as text, and leads back', async () => {
    const page = await open(site.url);
    for (const [address, cause] of [
      ['<b>nowhere', 'there is no page "<b>nowhere"'],
      ['play/chess', 'unknown game "chess"'],
      ['play/hunt?seed=abc', 'the seed "abc" is not a whole number'],
      ['play/hunt?pits=-1', '"pits" must be at least 0'],
      ['play/hunt?pits=19', 'safe'],
      ['play/race?players=person', 'race takes 2 players, not 1'],
      ['play/race?players=person,nobody', 'unknown race bot "nobody"'],
      ['replay?url=https://example.invalid/game.json', 'is not on this site'],
    ]) {
      await page.goto(`${site.url}#/${address}`);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    await page.getByRole('link', { name: 'Back to the games' }).click();
    await page.getByRole('heading', { name: 'Five cave games' }).waitFor();
  });
});
