import { describe, expect, test } from 'vitest';
import { expectAccessible, lacksChromium, useBrowser } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import { countGame } from '../support/count-game.ts';
import { startServe } from '../support/online.ts';
import { button, ending } from './pages.ts';
import { run } from './workbench-pages.ts';

describe.skipIf(lacksChromium())("a game of one's own in the browser", () => {
  const open = useBrowser();
  const serve = async (game: object) =>
    (await startServe('--game', scratch({ 'game.ts': countGame(game) }))).url;
  const say = async (page, number: number) => {
    await page.getByText(/^An action is/).waitFor();
    await page.keyboard.type(`{"say": ${number}, "q?": "!"}\n`);
  };

  test('is on the home page, and is played against its bot and watched again in the plain view', async () => {
    const page = await open(await serve({ seats: 2 }));
    await page
      .getByRole('region', { name: 'Count' })
      .getByRole('link', { name: 'Play', exact: true })
      .click();
    await say(page, 4);
    await expect.poll(() => ending(page).textContent()).toContain('first scores 4, second scores 1');
    await expectAccessible(page);
    await button(page, 'Replay').click();
    await button(page, 'To the end').click();
    await page.getByText('{"scores":[4,1]}').waitFor();
  });

  test('shows the mover the result, and no hint for the rival, before the screen changes hands', async () => {
    const url = await serve({ seats: 2, view: '{ version: 70 + scores.length }' });
    const page = await open(`${url}#/play/count?players=person,person`);
    await say(page, 4);
    await button(page, 'Hide this and hand over').waitFor();
    expect(await page.locator('.stage').textContent()).toMatch(/view of first.*"version":71/);
    expect(await button(page, 'Hint').isDisabled()).toBe(true);
    await page.keyboard.press('Enter');
    await button(page, 'I am the second').click();
    await page.getByText('The view of second').waitFor();
  });

  test('has a starter in each language of the workbench', async () => {
    const page = await open(`${await serve({})}#/workbench/count`);
    await button(page, 'Run').click();
    await page.getByText('Played 20 games.').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    await button(page, 'Python').click();
    expect(await run(page)).toBe('Played 20 games.');
    await page.getByText(/^On 20 seeds that both played/).waitFor();
    expect(await page.getByRole('table', { name: 'Seeds that changed' }).count()).toBe(0);
  });

  test('names its own mistake', async () => {
    const page = await open(`${await serve({ act: 'null.x;' })}#/play/count`);
    await say(page, 4);
    expect(await page.getByRole('alert').textContent()).toMatch(/game\.ts: act threw/);
  });
});
