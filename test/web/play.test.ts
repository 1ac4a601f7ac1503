import { describe, expect, test } from 'vitest';
import { cavern } from '../../src/games/cavern/game.ts';
import { pathOf } from '../../src/games/cavern/schemas.ts';
import { hunt } from '../../src/games/hunt/game.ts';
import { rogue } from '../../src/games/rogue/game.ts';
import { expectAccessible, lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { playBots, startMatch, verifyReplay } from '../support/games.ts';
import { ARROWS } from './hands.ts';
import { button, downloadReplay, ending, pixelsOf, press, see, stat } from './pages.ts';

describe.skipIf(lacksChromium())('playing in the browser', () => {
  const site = useStaticSite();
  const open = useBrowser();

  async function play(address: string, device = {}) {
    const page = await open(`${site.url}#/play/${address}`, device);
    await page.locator('.stage canvas').waitFor();
    return page;
  }

  /** The finished game, once Node has played it again to the same outcome. */
  async function finished(page) {
    await ending(page).waitFor();
    const replay = await downloadReplay(page);
    expect(verifyReplay(replay)).toBeNull();
    return replay;
  }

  test('Hunt is won by keys, across a reload, and can be begun again', async () => {
    const { match } = await playBots(hunt, ['champion'], { seed: 3, settings: { pits: 2 } });
    const page = await play('hunt?PITS=2&seed=3');
    expect(new URL(page.url()).hash).toBe('#/play/hunt?seed=3&players=person&pits=2');
    await expectAccessible(page);
    for (const [turn, { type, room }] of match.actions.entries()) {
      if (turn === 1) await page.reload();
      await stat(page, 'Turns', String(turn));
      await page.keyboard.type(`${type === 'shoot' ? 's' : ''}${room}\n`);
    }
    expect((await finished(page)).outcome).toEqual(match.outcome);
    await expectAccessible(page);
    await button(page, 'Same seed').click();
    await stat(page, 'Turns', /^0$/);
  });

  test('Cavern is walked by keys to the Orb, warns of giving up, and is left by the exit', async () => {
    const { match: guide } = await playBots(cavern, ['shortest'], { seed: 1 });
    const match = startMatch(cavern, { seed: 1 });
    const page = await play('cavern?seed=1');
    await expectAccessible(page);
    for (const action of guide.actions) {
      const { phase, at, neighbors } = match.state.view(0);
      if (phase !== 'find') break;
      const { row, col } = neighbors.find(({ id }) => id === pathOf(action)[0]);
      await page.keyboard.press(
        ARROWS[row === at.row ? (col > at.col ? 'E' : 'W') : row > at.row ? 'S' : 'N'],
      );
      match.submit(action);
    }
    await press(button(page, 'Give up'));
    await page.getByText('giving up here scores 0').waitFor();
    await expectAccessible(page);
    await button(page, 'Head out').click();
    await see(page, 'You are on the exit. Press Leave.');
    await press(button(page, 'Leave'));
    const { outcome } = await finished(page);
    expect(outcome).toMatchObject({ ending: 'escaped', stats: [{ steps: match.actions.length }] });
  });

  test('Race is played to its end against a bot, by a tap and then by hints', async () => {
    const page = await play('race?seed=2&height=7&width=7&players=person,pathfinder', PHONE);
    await button(page, 'Rush').tap();
    await button(page, /up to \d+ cells/)
      .first()
      .waitFor();
    await expectAccessible(page);
    await button(page, /up to \d+ cells/)
      .first()
      .tap();
    for (;;) {
      await page.locator('.ending, .tools button:enabled:has-text("Hint")').waitFor();
      if (await ending(page).isVisible()) break;
      await page.keyboard.press('!');
      await button(page, 'Play it').tap();
    }
    const { actions, outcome, seats } = await finished(page);
    expect([actions[0].type, outcome.ending, seats]).toEqual(['rush', 'treasure', ['You', 'pathfinder']]);
  });

  test('two people share Race, and each click moves the one whose turn it is', async () => {
    const page = await play('race?seed=2&height=9&width=9&players=person,person');
    const at = await pixelsOf(page, -0.7, -0.9, 9.7, 9.7);
    await page.mouse.click(...at(4.5, 4.5));
    await page.getByText('H: Player 2, to move').waitFor();
    await page.keyboard.type('p\n');
    await page.getByText('E: Player 1, to move').waitFor();
    expect((await downloadReplay(page)).actions.map(({ type }) => type)).toEqual(['move', 'teleport']);
  });

  test('two people share Dig: the tunnel is dragged, hidden, probed and guessed', async () => {
    const page = await play('dig?n=3&k=5&p=1&players=person,person', {
      viewport: { width: 900, height: 640 },
    });
    const margin = 0.4 + 3 / 22;
    const at = await pixelsOf(page, -margin, -margin, 3 + margin, 3 + margin);
    await page.mouse.move(...at(1, 3));
    await page.mouse.down();
    for (const [x, y] of [
      [1, 2],
      [2, 2],
      [2, 1],
    ])
      await page.mouse.move(...at(x, y));
    await page.mouse.up();
    await button(page, 'Hide the tunnel').click();
    await page.getByText('Not yet: the tunnel must run from row 0 to row 3').waitFor();
    await page.mouse.click(...at(2, 0.5));
    await page.keyboard.press('Enter');

    await button(page, 'I am the detector').waitFor();
    expect(await page.locator('canvas').count()).toBe(0);
    await page.keyboard.press('Space');
    await stat(page, 'Tunnel', '0 of 5');
    await page.mouse.click(...(await pixelsOf(page, -margin, -margin, 3 + margin, 3 + margin))(1, 2));
    await button(page, 'Probe 1 crossing').click();
    await stat(page, 'Tunnel', '2 of 5');
    await expectAccessible(page);
    for (const key of ['ArrowRight', 'Space', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
    expect((await finished(page)).outcome).toMatchObject({ ending: 'found', scores: [1, 1] });
  });

  test('Rogue is set up in the dialog, and the kata is played by keys until the hero dies', async () => {
    const page = await play('rogue?seed=1');
    await page.keyboard.press('i');
    await page.getByRole('dialog', { name: 'Your pack' }).getByText('Healing potion').waitFor();
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    await button(page, 'New game').click();
    await page.getByLabel('Monsters').fill('30');
    await button(page, 'Start').click();
    await page.getByRole('alert').getByText('only with rules=kata').waitFor();
    await expectAccessible(page);
    await page.getByLabel('Rules').selectOption('kata');
    await page.getByLabel('Seed').fill('5');
    await button(page, 'Start').click();
    await page.getByText('The kata · turn 0').waitFor();

    const match = startMatch(rogue, { seed: 5, settings: { rules: 'kata', monsters: 30 } });
    for (let turn = 0; !match.outcome; turn++) {
      const dir = 'NESW'[turn % 4];
      match.submit({ type: 'move', dir });
      await page.keyboard.press(ARROWS[dir]);
    }
    await page.getByText('A new game begins').waitFor();
    await page.getByText('The kata · turn 0').waitFor();
    await page.getByRole('link', { name: 'Look at the last one' }).click();
    expect((await finished(page)).outcome).toEqual({ ...match.outcome, ending: 'died' });
  });

  test('a save as the first release wrote it goes on, and one from a newer Karst is left as it is', async () => {
    const link = '#/play/hunt?seed=3&players=person';
    const save = {
      ...{ format: 1, game: 'hunt', rulesVersion: 1, seed: '3', seats: ['You'], outcome: null, bots: [null] },
      options: { pits: 3, bats: 3, arrows: null, deadlyGuard: false, maxTurns: null },
      actions: [{ type: 'move', room: 7 }],
    };
    const index = { format: 1, games: [{ link, game: 'hunt', seed: '3', turns: 1, isOver: false }] };
    const page = await open(site.url);
    const store = (key: string, value: object) =>
      page.evaluate(
        ([name, text]) => localStorage.setItem(name, text),
        [`karst.${key}`, JSON.stringify(value)],
      );
    await store('games', index);
    await store(`game.${link}`, save);
    await page.reload();
    await page.getByRole('link', { name: 'Continue' }).click();
    await stat(page, 'Room', /^7$/);

    await store(`game.${link}`, { ...save, format: 2 });
    await page.reload();
    await page.getByRole('alert').getByText('needs a newer Karst').waitFor();
    expect(await page.evaluate((key) => localStorage.getItem(key), `karst.game.${link}`)).toContain(
      '"format":2',
    );
  });

  test('a move is animated, unless the user asks for less motion', async () => {
    const picturesOfAMove = async (reducedMotion) => {
      const page = await play('hunt?seed=3', { reducedMotion, viewport: { width: 700, height: 500 } });
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 600_000);
      await page.keyboard.press('a');
      await stat(page, 'Turns', '1');
      const pictures = new Set();
      for (let frame = 0; frame < 3; frame++) {
        await page.clock.runFor(20);
        pictures.add(await page.locator('.stage canvas').evaluate((canvas) => canvas.toDataURL()));
      }
      await page.close();
      return pictures.size;
    };
    expect(await picturesOfAMove('no-preference')).toBe(3);
    expect(await picturesOfAMove('reduce')).toBe(1);
  });
});
