// `npm run check:devices` plays full-sized games on every device, and keeps a picture of each one's middle and end.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { optionsForPeople } from '../../src/core/options.ts';
import { usualBots } from '../../src/referee/daily.ts';
import { Session } from '../../src/referee/session.ts';
import {
  lacksChromium,
  PHONE_ON_ITS_SIDE,
  SMALL_PHONE,
  useBrowser,
  useStaticSite,
} from '../support/browser.ts';
import { findGame, startMatch } from '../support/games.ts';
import { handsOn } from './hands.ts';
import { button, ending, expectInSight, savedGame, see } from './pages.ts';

const PICTURES = process.env.KARST_PICTURES;
const DEVICES = { keys: {}, mouse: {}, 'touch-360': SMALL_PHONE, 'touch-844': PHONE_ON_ITS_SIDE };

const WORLDS = PICTURES
  ? ['hunt', 'race', 'dig', 'cavern', 'rogue'].map((id) => [id, 'champion', {}, Object.keys(DEVICES)])
  : [
      ['hunt', 'champion', {}, ['touch-360']],
      ['race', 'pathfinder', { height: 7, width: 7 }, ['touch-844']],
      ['dig', 'champion', { n: 3, k: 5, p: 2 }, ['touch-360']],
    ];
const CASES = WORLDS.flatMap(([id, bot, settings, devices]) =>
  devices.map((device) => ({ id, bot, settings, device })),
);

describe.skipIf(lacksChromium())('whole games', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test.each(CASES)(
    '$id is played to its end by $device',
    async ({ id, bot, settings, device }) => {
      const game = findGame(id);
      const seed = 3 + Object.keys(DEVICES).indexOf(device);
      const occupants = usualBots(game).map((rival) => ({ name: rival ?? bot, bot: rival ?? bot }));
      const session = new Session(
        startMatch(game, { seed, settings: optionsForPeople(game, settings) }),
        occupants,
      );
      const { match } = session;
      const mine = usualBots(game).indexOf(null);
      const page = await open(
        `${site.url}#/play/${id}?${new URLSearchParams({ seed, ...settings })}`,
        DEVICES[device],
      );
      const hands = handsOn(page, device === 'keys');
      const picture = (name) =>
        PICTURES && page.screenshot({ path: join(PICTURES, `${id}-${device}-${name}.png`) });
      await page.locator('.controls').waitFor();

      for (let made = 0; !match.outcome; ) {
        const { action } = session.advise();
        if (match.seat !== mine) {
          session.act(action);
          continue;
        }
        // A hero who never opens the pack meets an end soon enough.
        for (const step of game.splitAction?.(action) ?? [
          action.type === 'use' ? { type: 'wait' } : action,
        ]) {
          if (occupants.length > 1) await page.locator('.my-turn .controls').waitFor();
          if (++made === { hunt: 2, dig: 3, race: 4 }[id] || made === 90) await picture('middle');
          await hands[id](step, match);
          if (
            ['rogue', 'race'].includes(id) &&
            (await page.getByText(/Do it again if|Press again to/).count())
          )
            await hands[id](step, match);
          expect(session.act(step)).not.toHaveProperty('refused');
        }
      }
      await ending(page).waitFor();
      await picture('end');
      expect(await savedGame(page, match.actions.length)).toMatchObject({ outcome: match.outcome });
      for (const part of [
        page.locator('.stage'),
        ending(page).getByRole('heading'),
        button(page, 'Play another'),
      ])
        await expectInSight(part);
    },
    PICTURES && 900_000,
  );

  test('on a phone held either way, each board and all its controls are in sight, and so is a replay; help names the number pad', async () => {
    const page = await open(site.url, SMALL_PHONE);
    for (const id of ['hunt', 'race', 'dig', 'cavern', 'rogue', 'hunt?players=champion&']) {
      await page.goto(`${site.url}#/play/${id.includes('?') ? id : `${id}?`}seed=3`);
      await page.getByRole('heading', { name: id.split('?')[0] }).waitFor({ state: 'attached' });
      await page.locator('.controls, .transport').waitFor();
      for (const { viewport } of [PHONE_ON_ITS_SIDE, SMALL_PHONE]) {
        await page.setViewportSize(viewport);
        const parts = page.locator('.stage, .stats, .tip, .transport, :is(.controls, .pack, .tools) button');
        for (const part of await parts.all()) await expectInSight(part);
        expect((await page.locator('.stage').boundingBox())!.height).toBeGreaterThan(170);
      }
      if (id.startsWith('hunt')) continue;
      await page.keyboard.press('?');
      await see(page.getByRole('dialog'), 'number pad');
      await page.keyboard.press('Escape');
    }
  });
});
