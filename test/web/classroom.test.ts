import { copyFileSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { recordReplay } from '../../src/referee/replay.ts';
import { Timeline } from '../../src/referee/timeline.ts';
import { serveReplays } from '../../src/server/replays.ts';
import { expectAccessible, lacksChromium, PHONE, SMALL_PHONE, useBrowser } from '../support/browser.ts';
import { karst, scratch, startKarst } from '../support/cli.ts';
import { column, startDigServer } from '../support/dig-client.ts';
import { findGame, playBots } from '../support/games.ts';
import { eventually, startServe } from '../support/online.ts';
import { holdFile, runIn } from '../support/tournament-files.ts';
import { see } from './pages.ts';

/** Holds a tournament up in its second game, until the file `gate` is there. */
const gatedBot = (gate: string) => `import { existsSync, writeFileSync } from 'node:fs';
const gate = ${JSON.stringify(gate)};
export default () => {
  const waits = existsSync(gate + '.near');
  writeFileSync(gate + (waits ? '.reached' : '.near'), '');
  return async () => {
    while (waits && !existsSync(gate)) await new Promise((go) => setTimeout(go, 20));
    return { type: 'move', dir: 'N' };
  };
};`;

describe.skipIf(lacksChromium())('pages that the command line opens', () => {
  const open = useBrowser();

  test('the projector follows a live game of Dig, and only under its secret', async () => {
    const server = await startDigServer('--view');
    const [, url] = await server.printed(/^projector view.*: (\S+)\n/m);
    const page = await open(url, { expectedErrors: /status of 404/ });
    await page.clock.install();
    await page.reload();
    await see(page, 'Waiting for a Tunneler');
    await server.dig(column(1), '<img src=x>');
    await see(page, 'Waiting for a Detector');
    const detector = await server.join('Detector', 'Moles');
    await see(page, 'Round 1 of 3');
    await page.getByRole('heading', { name: '<img src=x>' }).waitFor();
    await page
      .getByRole('timer')
      .last()
      .filter({ hasText: /^1:[0-5]\d$/ })
      .waitFor();
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
    await server.detect(detector, [
      [1, 1],
      [1, 2],
    ]);
    await see(page, 'Score: 2');
    await server.dig(column(2), 'Next');
    await page.clock.runFor(7000);
    expect(await page.locator('.verdict').textContent()).toContain('Score: 2');
    await page.clock.resume();
    await see(page, 'Waiting for a Detector');
    expect(page.url()).toMatch(/#\/projector$/);
    await page.getByRole('button', { name: 'Hide the tunnel' }).press('Enter');
    await page.waitForURL(/hidden$/);
    await page.reload();
    await page.getByRole('button', { name: 'Hide the tunnel', pressed: true }).waitFor();
    await page.getByRole('row', { name: '<img src=x> Moles 2' }).waitFor();
    await expectAccessible(page);

    await see(page, 'Waiting for a Detector');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 30_000);
    const finish = async (name: string, probes: number[][]) => {
      await server.detect(await server.join('Detector', name), probes, column(2));
      await page.getByRole('row', { name: `Next ${name} ${probes.length}` }).waitFor();
    };
    await finish('Quick', [[0, 0]]);
    await server.dig(column(2), 'Next');
    await finish('Quicker', []);
    expect(await page.locator('.verdict').textContent()).toContain('Score: 1');
    await page.clock.resume();
    await see(page, 'Score: 0');

    await page.goto(`${url}x`);
    await page.getByRole('alert').filter({ hasText: 'This is not the address' }).waitFor();
  });

  test('a tournament is live while it runs, and its replays open once the seeds are revealed', async () => {
    const folder = scratch({ 'class/broken/bot.json': '{' });
    const [db, gate] = [join(folder, 'class.db'), join(folder, 'gate')];
    const flags = [
      '--db',
      db,
      '-n',
      '2',
      '--bot',
      'random',
      '--bot',
      'pathfinder',
      '--no-sandbox',
      '--time-limit',
      '0',
    ];
    writeFileSync(join(folder, 'class/gated.mjs'), gatedBot(gate));
    const { url, output } = await startServe('--db', db);
    const page = await open(`${url}#/tournament`, { ...SMALL_PHONE, expectedErrors: /status of 503/ });
    await see(page, /is not there yet/);
    expect(output.stderr).toContain('is not there yet');
    const run = startKarst([
      'tournament',
      'race',
      join(folder, 'class'),
      ...flags,
      '--set',
      'maxTurns=40',
      '--jobs',
      '1',
    ]);
    await eventually(() => expect(existsSync(`${gate}.reached`)).toBe(true));

    await page.getByRole('region', { name: 'In progress' }).getByText(/gated/).first().waitFor();
    await see(page, /^\d+ of 12 games played$/);
    await see(page, /^broken is not playing/);
    expect(await page.getByRole('link', { name: /^Watch game/ }).count()).toBe(0);
    expect(await (await fetch(`${url}api/tournament`)).json()).toMatchObject({ seeds: null, salt: null });
    const [played] = await (await fetch(`${url}api/tournament/games`)).json();
    expect(played.seed).toBeNull();
    expect((await fetch(`${url}api/tournament/replays/${played.id}`)).status).toBe(404);

    writeFileSync(gate, '');
    expect((await run.finished).code).toBe(0);
    expect(existsSync(`${db}.playing`)).toBe(false);
    await see(page, 'Final, after 12 games');
    await page.getByRole('button', { name: /pathfinder against random$/ }).press('Enter');
    await eventually(async () =>
      expect(await page.getByRole('link', { name: /^Watch game/ }).count()).toBe(4),
    );
    await expectAccessible(page);
    const outOfSight = await page
      .locator('.stacks tbody :is(td, th, a)')
      .evaluateAll(
        (cells) =>
          cells.filter((cell) => !cell.checkVisibility() || cell.getBoundingClientRect().right > innerWidth)
            .length,
      );
    expect(outOfSight).toBe(0);
    const all = await (await fetch(`${url}api/tournament/games?entrant=pathfinder&opponent=random`)).json();
    const ownScores = all.map(({ seats }) => seats.find(({ bot }) => bot === 'pathfinder').score);
    for (const [result, score] of [
      ['lost', 0],
      ['tied', 0.5],
      ['won', 1],
    ]) {
      await page.getByLabel('Result').selectOption(result);
      const count = ownScores.filter((own) => own === score).length;
      await eventually(async () => expect(await page.locator('.game-list tbody tr').count()).toBe(count));
    }
    await page.getByLabel('Result').selectOption('(any)');
    await page
      .getByRole('link', { name: /^Watch game/ })
      .first()
      .click();
    await see(page, /^(pathfinder and random|random and pathfinder), seed/);
  });

  test('an open page follows its file through a rerun and a replacement', async () => {
    const [db, other] = [join(scratch(), 't.db'), join(scratch(), 't.db')];
    holdFile(db, []).close();
    const { url } = await startServe('--db', db);
    const page = await open(`${url}#/tournament?entrant=bo`, { ...PHONE, expectedErrors: /status of 503/ });
    await see(page, 'Unfinished: the entrants are not built yet');
    runIn(db, 'ada:1 bo:2');
    runIn(db, 'ada:1 bo:3');
    await see(page, 'Final, after 6 games');
    await see(page, 'changed after reveal');
    const marked = page.getByRole('rowheader').filter({ hasText: 'changed after reveal' });
    expect(await marked.getByRole('button').allTextContents()).toEqual(['bo']);
    await expectAccessible(page);

    runIn(other, ['cy:1 di:2', 2], { game: 'race' });
    copyFileSync(other, db);
    await see(page, '2 of 6 games played');
    await eventually(async () => expect(await page.locator('.game-list tbody tr').count()).toBe(2));
    expect(await page.getByRole('link', { name: /^Watch game/ }).count()).toBe(0);
    rmSync(db);
    await see(page, /cannot be read\. Waiting/);
    runIn(db, 'ada:1!');
    await see(page, 'No games: too few entrants can play');
  });

  test('the games of a batch are shown one after another', async () => {
    const played = await Promise.all(
      [1, 2, 3].map((seed) => playBots(findGame('hunt'), ['careful'], { seed })),
    );
    const site = await serveReplays(
      played.map(({ match }) => new Timeline(recordReplay(match, ['careful']), match.setup)),
    );
    onTestFinished(() => site.close());
    const page = await open(site.url);
    await see(page, 'careful, seed 1');
    await page.getByRole('button', { name: 'Next game' }).click();
    await see(page, 'careful, seed 2');
    await page.getByRole('button', { name: '2 of 3' }).click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Watch game 3' }).click();
    await page.reload();
    await see(page, 'careful, seed 3');
  });
});

test('karst serve names a --db that holds no tournament', async () => {
  const db = join(scratch({ 'notes.db': 'These are only notes.' }), 'notes.db');
  expect(await karst(['serve', '--port', '0', '--db', db])).toEqual({
    code: 2,
    stdout: '',
    stderr: `karst: ${db}: not a Karst tournament file\n`,
  });
});
