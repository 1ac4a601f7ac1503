import { describe, expect, onTestFinished, test } from 'vitest';
import { hunt } from '../../src/games/hunt/game.ts';
import { printReplay, recordReplay } from '../../src/referee/replay.ts';
import { ReviewedGame } from '../../src/referee/review/findings.ts';
import { reviewGame } from '../../src/referee/review/review.ts';
import { restore, Timeline } from '../../src/referee/timeline.ts';
import { serveReplays } from '../../src/server/replays.ts';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { scratch } from '../support/cli.ts';
import { countGame } from '../support/count-game.ts';
import { findGame, playBots, verifyReplay } from '../support/games.ts';
import { startServe } from '../support/online.ts';
import { button, downloadReplay, ending, stat } from './pages.ts';

/** A game with two blunders, the second of them fatal. */
async function lostHunt(world = {}) {
  const { match } = await playBots(hunt, ['random'], { seed: 12, settings: { arrows: 3 }, ...world });
  return new Timeline(recordReplay(match, ['random']), match.setup);
}

/** Nine is best. The review of a 1 fails. */
const COUNT_REVIEW = `review: { unit: 'point', thresholds: [1, 2, 3], start: () => (turn, { say }) => {
  if (say === 1) throw new Error('<b>no value</b>');
  return { best: { say: 9 }, bestValue: 9, value: say, why: '<i>Nine</i> is more.' };
} },`;

const SMALL = { viewport: { width: 360, height: 640 } };

const decision = (page) => page.getByRole('region', { name: 'This decision' });
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** How much of the board has the colour of a hint, once it is drawn. */
const violetPixels = (page) =>
  page.locator('.stage canvas').evaluate(async (canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const isViolet = (at: number) => Math.hypot(data[at] - 207, data[at + 1] - 166, data[at + 2] - 255) < 40;
    return new Uint32Array(data.buffer).filter((_, pixel) => isViolet(4 * pixel)).length;
  });

/** It closes the review, to see the same board without the mark. */
async function expectBetterMoveDrawn(page) {
  await decision(page).getByText('Better', { exact: true }).waitFor();
  const marked = await violetPixels(page);
  await page.keyboard.press('r');
  expect(marked, page.url()).toBeGreaterThan((await violetPixels(page)) + 20);
}

describe.skipIf(lacksChromium())('a review in the browser', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('finds what Node finds, and goes from mistake to mistake by key, list and chart', async () => {
    const timeline = await lostHunt();
    const reviewed = new ReviewedGame(timeline, reviewGame(timeline.recording, 0));
    const [first, second] = reviewed.marks().map(({ moment }) => reviewed.findingAt(moment)!);
    const served = await serveReplays([timeline], { reviewSeat: 0 });
    onTestFinished(() => served.close());
    const page = await open(served.url, { ...PHONE, ...SMALL });
    await page.getByText(reviewed.summary()).waitFor();
    const chart = page.getByRole('slider', { name: 'Chance of winning over the game' });
    const isAt = (moment: number) => expect.poll(() => chart.getAttribute('aria-valuenow')).toBe(`${moment}`);

    await button(page, 'Whole truth').tap();
    await button(page, 'Next mistake').tap();
    await isAt(first.moment);
    const text = (await decision(page).textContent()).toLowerCase();
    for (const part of [first.heading, first.played, first.better.words, first.why])
      expect(text).toContain(part.toLowerCase());
    expect(await button(page, "Hunter's view").getAttribute('aria-pressed')).toBe('true');
    await expectAccessible(page);

    await page.keyboard.press(']');
    await isAt(second.moment);
    expect(await page.locator('.move', { hasText: first.verdict }).locator('small').textContent()).toBe(
      `${first.turn}`,
    );
    await page.keyboard.press('p');
    await isAt(first.moment);
    await button(page, `Turn ${second.turn}, ${second.verdict}`).tap();
    await isAt(second.moment);
    const plot = (await page.locator('.chart-plot').boundingBox())!;
    const xOf = (moment: number) => plot.x + (plot.width * moment) / timeline.moves.length;
    await page.touchscreen.tap(xOf(first.moment) + 8, plot.y + 5);
    await isAt(first.moment);
    await page.mouse.move(xOf(1), plot.y + 5);
    await page.mouse.down();
    await page.mouse.move(xOf(4), plot.y + 5);
    await isAt(4);
    await page.keyboard.press(']');
    await expectBetterMoveDrawn(page);
  });

  test('the better move is drawn on the boards of the other four games', async () => {
    const games = [
      { id: 'race', seed: 3, turns: 3 },
      { id: 'dig', seed: 4, turns: 2, settings: { n: 3 }, seat: 1 },
      { id: 'cavern', seed: 2, turns: 2 },
      { id: 'rogue', seed: 23, turns: 12 },
    ];
    const page = await open(`${site.url}#/replay`, SMALL);
    for (const { id, turns, seat = 0, ...world } of games) {
      const game = findGame(id);
      const bots = game.seats.map(() => 'random');
      const { match } = await playBots(game, bots, world);
      const start = restore({ ...match, actions: match.actions.slice(0, turns) });
      site.files.set(`${id}.json`, printReplay(recordReplay(start, bots)));
      await page.goto(`${site.url}#/replay?url=${id}.json&review=${seat}`);
      await page.getByRole('heading', { name: game.title, exact: true }).waitFor();
      await page.getByRole('region', { name: 'What it cost' }).getByRole('button').first().click();
      await expectBetterMoveDrawn(page);
    }
  });

  test('a person and a bot play on from a turn, and no saved game is touched', async () => {
    const map = hunt.maps.print((await lostHunt()).setup.options, 12n);
    const { replay } = await lostHunt({ map });
    site.files.set('game.json', printReplay(replay));
    const page = await open(`${site.url}#/play/hunt?seed=12`, SMALL);
    await button(page, /^Walk to/)
      .first()
      .click();
    await stat(page, 'Turns', /^1$/);
    await page.goto(`${site.url}#/replay?url=game.json`);
    await page.getByRole('slider').fill('4');
    await expect.poll(async () => Object.keys(await stored(page))).toContain('karst.games');
    const { 'karst.games': _, 'karst.preferences': __, ...paused } = await stored(page);

    await page.keyboard.press('Enter');
    expect(await page.getByLabel('Or your own bot').inputValue()).toBe(
      'karst run hunt --from hunt-12.json --turn 5 --bot BOT',
    );
    await button(page, 'Let it play').click();
    await page.getByText('From turn 5, champion played on.').waitFor();
    const finished = await downloadReplay(page);
    expect(finished).toMatchObject({ map, seats: ['random then champion'] });
    expect(finished.actions.slice(0, 4)).toEqual(replay.actions.slice(0, 4));
    expect(finished.outcome.ending).toBe('won');
    expect(verifyReplay(finished)).toBeNull();

    await button(page, 'Back to the game before').click();
    await button(page, 'Play on from here').click();
    await button(page, 'Play on myself').click();
    await button(page, 'Hint').waitFor();
    await page.reload();
    await stat(page, 'Turns', /^4$/);
    const { options, actions } = replay;
    expect(await downloadReplay(page)).toMatchObject({ map, options, actions: actions.slice(0, 4) });
    expect(await stored(page)).toMatchObject(paused);

    const link = page.url();
    await page.goto(`${site.url}#/replay`);
    await page.getByRole('listitem').filter({ hasText: 'taken over' }).getByLabel('Remove').click();
    await button(page, 'Remove it').click();
    await page.goto(link);
    await page.getByRole('alert').getByText('this browser does not have it').waitFor();
  });

  test("a game of one's own is reviewed from its ending, and its worker can fail or be ended", async () => {
    const game = countGame({ seats: 2, versions: 2 }).replace(
      'export default {',
      `export default { ${COUNT_REVIEW}`,
    );
    const { url } = await startServe('--game', scratch({ 'game.ts': game }));
    const page = await open(`${url}#/play/count?players=champion,person`, SMALL);
    const say = async (number: number) => {
      await button(page, 'Enter').waitFor();
      await page.keyboard.type(`{"say": ${number}}\n`);
      await ending(page).waitFor();
    };
    await say(4);
    await page.keyboard.press('r');
    await button(page, 'Next mistake').click();
    expect(await decision(page).textContent()).toMatch(/Blunder, which cost 5 points.*<i>Nine<\/i> is more/);

    // A worker that never gets the game's code is at work until it is ended.
    await page.route('**/api/games/*', () => {});
    const workers = () => page.workers().filter((worker) => worker.url().includes('review')).length;
    await button(page, 'First').click();
    await page.getByRole('progressbar').waitFor();
    await expect.poll(workers).toBe(1);
    await button(page, 'Cancel').click();
    await expect.poll(workers).toBe(0);
    await page.keyboard.press('r');
    await expect.poll(workers).toBe(1);
    await page.goto(`${url}#/replay`);
    await expect.poll(workers).toBe(0);

    await page.unrouteAll({ behavior: 'ignoreErrors' });

    const drop = async (rulesVersion: number) => {
      const saved = {
        format: 1,
        game: 'count',
        rulesVersion,
        options: {},
        seed: '1',
        seats: ['mine', 'yours'],
      };
      const buffer = Buffer.from(JSON.stringify({ ...saved, actions: [{ say: 1 }], outcome: null }));
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    };
    await drop(2);
    await button(page, 'Review').click();
    await page
      .getByRole('alert')
      .getByText(/^The review failed: .*<b>no value<\/b>/)
      .waitFor();

    // The first version has no review, and scores what is said and not twice that.
    await drop(1);
    await page.getByRole('alert').waitFor({ state: 'detached' });
    await button(page, 'To the end').click();
    expect(await button(page, 'Review').count()).toBe(0);
    await page.keyboard.press('Enter');
    await button(page, 'Play on myself').click();
    await say(3);
    expect(await ending(page).locator('dd').allTextContents()).toEqual(['1', '3']);
    await button(page, 'Again from turn 2').click();
    await say(5);
    expect(await ending(page).locator('dd').allTextContents()).toEqual(['1', '5']);
  });
});
