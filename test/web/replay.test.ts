import { describe, expect, test } from 'vitest';
import { formatNumber } from '../../src/core/text.ts';
import { cavern } from '../../src/games/cavern/game.ts';
import { hunt } from '../../src/games/hunt/game.ts';
import { printReplay, recordReplay } from '../../src/referee/replay.ts';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { asPeopleSaveIt } from '../support/damage.ts';
import { GAMES, playBots, startMatch } from '../support/games.ts';
import { LONG_GAMES } from '../support/long-games.ts';
import { button, downloadReplay, ending, stat } from './pages.ts';

async function botGame(game, bot: string, seed = 1) {
  const bots = game.seats.map(() => bot);
  return recordReplay((await playBots(game, bots, { seed })).match, bots);
}

describe.skipIf(lacksChromium())('the replay viewer', () => {
  const site = useStaticSite();
  const open = useBrowser();

  async function view(replay, device = {}) {
    site.files.set('game.json', printReplay(replay));
    const page = await open(`${site.url}#/replay?url=game.json`, device);
    await page.locator('.stage canvas').waitFor();
    return page;
  }

  const choose = (page, name: string, buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'application/json', buffer });

  test.each(GAMES)(
    'a game of $id from Node has the same outcome, and shows from every seat',
    async (game) => {
      const replay = await botGame(game, game.bots[1]!.name);
      const page = await view(replay);
      await page.keyboard.press('End');
      const scores = replay.outcome!.scores.map(
        (score) => game.formatScore?.(score, replay.options) ?? formatNumber(score),
      );
      await ending(page).waitFor();
      expect(await ending(page).locator('dd').allTextContents()).toEqual(scores);
      // The viewer verifies what it opens, and would say so here if any figure differed.
      expect(await page.getByRole('alert').count()).toBe(0);
      for (const viewpoint of await button(page, /'s view$/).all()) {
        await viewpoint.click();
        await page.keyboard.press('ArrowLeft');
        await ending(page).waitFor({ state: 'detached' });
      }
    },
  );

  test('it plays, pauses, steps and scrubs, and a seat sees less than the truth', async () => {
    const replay = await botGame(cavern, 'greedy');
    const page = await view(replay);
    const slider = page.getByRole('slider');
    await stat(page, 'Shortest way', String(replay.outcome!.stats[0]!.minFind));
    await expectAccessible(page);
    await button(page, 'One step on').click();
    await stat(page, 'Steps', /^1$/);
    await slider.fill('7');
    await button(page, "Explorer's view").click();
    await stat(page, 'Steps taken', /^7$/);
    expect(await page.getByText('Shortest way').count()).toBe(0);

    const box = (await slider.boundingBox())!;
    await page.mouse.click(box.x + 0.9 * box.width, box.y + box.height / 2);
    await stat(page, 'Gold', /\d/);
    await slider.fill('3');
    await stat(page, 'Steps taken', /^3$/);
    await page.getByLabel('Speed').selectOption('1');
    await button(page, 'Play').click();
    await button(page, 'Pause').click();
    await page.getByLabel('Speed').selectOption('1000');
    await button(page, 'Play').click();
    await ending(page).waitFor();

    await button(page, "Champion's walk").click();
    await page.getByText(/the champion: \d+ steps to the Orb/).waitFor();
  });

  test("bots that play in the browser's worker make the game that they make in Node", async () => {
    const page = await open(`${site.url}#/play/hunt?seed=8&players=champion`);
    expect(await downloadReplay(page)).toEqual(await botGame(hunt, 'champion', 8));
  });

  test("a dropped file shows its bot's log and forfeit as text, on a phone and after a reload", async () => {
    const match = startMatch(hunt);
    match.submit({ type: 'move', room: match.state.view(0).exits[0] });
    match.forfeit(0, { status: 'illegal', message: '<i>refused</i>', sent: '<script>' });
    const logs = [1, 2].map((turn) => ({ turn, seat: 0, text: `<b>thought ${turn}</b>\n` }));
    const text = printReplay(recordReplay(match, ['<u>mine</u>'], { logs }));
    const page = await open(`${site.url}#/replay`, PHONE);
    await page.getByText('Drop a replay here').waitFor();
    await expectAccessible(page);
    const dataTransfer = await page.evaluateHandle((json) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([json], 'mine.json'));
      return transfer;
    }, text);
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await page.getByText('Nothing is played yet.').waitFor();
    await page.reload();
    await button(page, 'To the end').tap();
    await page.getByText('<b>thought 2</b>').waitFor();
    expect(await page.getByRole('alert').textContent()).toBe(
      '<u>mine</u> forfeited on turn 2 (illegal): <i>refused</i>It sent: <script>',
    );
    await expectAccessible(page);
  });

  test('a file opens however it was saved, and a broken or edited one says what is wrong', async () => {
    const replay = await botGame(hunt, 'champion', 3);
    const page = await open(`${site.url}#/replay`);
    await choose(page, 'cut.json', Buffer.from(printReplay(replay).slice(0, 100)));
    await page
      .getByRole('alert')
      .getByText(/^cut\.json, line \d+.*not valid JSON/)
      .waitFor();
    await button(page, 'Close').click();
    await choose(page, 'wide.json', asPeopleSaveIt(printReplay(replay))['UTF-16 from PowerShell']!);
    await page.getByText(`Step 0 of ${replay.actions.length}`).waitFor();
    const actions = replay.actions.with(2, { type: 'move', room: 99 });
    await choose(page, 'edited.json', Buffer.from(printReplay({ ...replay, actions })));
    await page.getByRole('alert').getByText('action 3 is refused').waitFor();
    await page.getByText('Step 0 of 2').waitFor();
  });

  test('Back and Forward show the replay that the address names, also after a reload', async () => {
    const page = await open(`${site.url}#/replay`);
    const isOn = (seed: number) => page.getByText(`champion, seed ${seed}`).waitFor();
    for (const seed of [1, 2]) {
      await page.locator('input[type=file]').waitFor({ state: 'attached' });
      await choose(page, 'game.json', Buffer.from(printReplay(await botGame(hunt, 'champion', seed))));
      await isOn(seed);
    }
    await page.goBack();
    await isOn(1);
    await page.reload();
    await isOn(1);
    await page.goForward();
    await isOn(2);
    await page.goto(`${site.url}#/replay/opened?id=123`);
    await page.getByText(/^That replay is not in this tab/).waitFor();

    const asReleased = JSON.stringify(await botGame(hunt, 'champion', 3));
    await page.evaluate((text) => sessionStorage.setItem('karst.replay', text), asReleased);
    await page.goto(`${site.url}#/replay/opened`);
    await isOn(3);
  });

  test('Cavern names its tiles, and every move can be listed and gone back to', async () => {
    const replay = LONG_GAMES.cavern.play(450);
    const page = await view(replay);
    await page.keyboard.press('End');
    const moves = page.getByRole('log', { name: 'Moves' });
    await button(page, 'Show 200 more of the 250 earlier steps').click();
    await button(page, 'Show 50 more of the 50 earlier steps').click();
    expect(await moves.locator('code').allTextContents()).toEqual(
      replay.actions.map((action) => JSON.stringify(action)),
    );
    await moves.getByRole('button', { name: '2', exact: true }).click();
    await page.getByText(`On tile ${replay.actions[0].to}`).waitFor();

    await page.keyboard.press('v');
    await page.getByText(`On tile ${replay.actions[0].to}`).waitFor();
    const picture = () => page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL());
    await stat(page, 'Steps taken', '1');
    const named = await picture();
    await page.getByLabel('Tile ids').uncheck();
    await expect.poll(picture).not.toBe(named);
  });

  test('the longest game of Cavern is scrubbed there and back', async () => {
    const { turns, play } = LONG_GAMES.cavern;
    const page = await view(play(turns));
    await page.keyboard.press('v');
    for (const step of [turns, 54_321, 99_999]) {
      await page.getByRole('slider').fill(String(step));
      await stat(page, 'Steps taken', formatNumber(step));
    }
  });
});
