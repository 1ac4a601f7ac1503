import { describe, expect, test } from 'vitest';
import { expectAccessible, lacksChromium, useBrowser, useStaticSite } from '../support/browser.ts';
import { findGame, playBots, startMatch } from '../support/games.ts';
import { poisonedByASnake } from '../support/rogue.ts';
import { button, ending, resume, stat } from './pages.ts';

const colourOfEnding = (page) =>
  ending(page)
    .getByRole('heading')
    .evaluate((title) => getComputedStyle(title).color);

describe.skipIf(lacksChromium())('what a player is told', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('Hunt states its goal and lights only what is sensed; its tips follow the play and can be skipped', async () => {
    const page = await open(`${site.url}#/play/hunt?seed=6`);
    const [tip, senses] = [
      page.getByLabel('Tip', { exact: true }),
      page.getByLabel('What you sense here').locator('li'),
    ];
    await page.getByText('Track the guard by his stench').waitFor();
    expect(await senses.allTextContents()).toEqual(['No rustling', 'No stench', 'No wind']);
    await tip.getByText('every room next door is safe').waitFor();
    await button(page, /Room 8$/).click();
    await tip.getByText('Rustling means bats').waitFor();
    expect(await senses.allTextContents()).toEqual(['Bats next door', 'No stench', 'No wind']);
    await button(page, 'Skip the tips').click();
    await page.reload();
    await stat(page, 'Turns', '1');
    expect(await tip.count()).toBe(0);
    await page.keyboard.press('?');
    await button(page, 'Show the tips again').click();
    await tip.waitFor();
  });

  test("today's game ends with a line to share; moves are heard until the sound is off; a loss is no win", async () => {
    const page = await open(site.url, { timezoneId: 'Pacific/Auckland' });
    await page.clock.setFixedTime(new Date('2027-03-04T20:00:00Z'));
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      window.notes = 0;
      OscillatorNode.prototype.start = function (when) {
        window.notes++;
        start.call(this, when);
      };
    });
    await page.reload();
    await page.getByRole('region', { name: 'Hunt' }).getByRole('link', { name: "Today's game" }).click();
    const { match } = await playBots(findGame('hunt'), ['champion'], { seed: 20270305 });
    const notes = () => page.evaluate(() => window.notes);
    let heard = 0;
    for (const [turn, { type, room }] of match.actions.entries()) {
      await stat(page, 'Turns', String(turn));
      if (turn === 1) {
        await expect.poll(notes).toBeGreaterThan(0);
        await button(page, 'Turn the sound off').click();
        heard = await notes();
      }
      await page.keyboard.type(`${type === 'shoot' ? 's' : ''}${room}\n`);
    }
    expect(await page.getByLabel('Your result, to share').inputValue()).toBe(
      `Karst Hunt 2027-03-05 ★ shot the guard after ${match.actions.length} turns\n${site.url}#/play/hunt?seed=20270305`,
    );
    await ending(page).getByText('Victory').waitFor();
    await expectAccessible(page);
    expect(await notes()).toBe(heard);
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    const ofAWin = await colourOfEnding(page);

    await page.reload();
    await button(page, 'Turn the sound on').waitFor();
    await resume(page, site.url, (await playBots(findGame('hunt'), ['random'], { seed: 1 })).match);
    await ending(page).getByText('Defeat').waitFor();
    expect(await colourOfEnding(page)).not.toBe(ofAWin);
    expect(await page.getByLabel('Your result, to share').count()).toBe(0);
  });

  test("a snake's poison is shown, the kata starts again, and Cavern's sum comes out", async () => {
    const page = await open(site.url);
    await resume(page, site.url, poisonedByASnake());
    await stat(page, 'Poisoned', /of 24/);
    await page.getByText('Poison is draining your health. Press 1 to drink a potion.').waitFor();
    await page.keyboard.press('1');
    await stat(page, 'Health', /of 24/);

    const settings = { rules: 'kata', roam: false, spawn: false };
    await resume(page, site.url, startMatch(findGame('rogue'), { seed: 2, settings, map: ['@D'] }));
    await page.keyboard.press('ArrowRight');
    await page
      .getByRole('alert')
      .getByText(/^Killed by a dragon\..*A new game begins/)
      .waitFor();
    await page.getByRole('link', { name: 'Look at the last one' }).click();
    await ending(page).getByText('Slain').waitFor();

    await resume(page, site.url, (await playBots(findGame('cavern'), ['greedy'], { seed: 42 })).match);
    const sum = (await ending(page).textContent())!
      .replaceAll(',', '')
      .match(/(\d+) gold × ([\d.]+) = (\d+)/)!;
    expect([Math.floor(Number(sum[1]) * Number(sum[2])), sum[3]]).toEqual([24_497, '24497']);
  });
});
