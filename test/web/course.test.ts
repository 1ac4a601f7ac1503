// The student's and the teacher's whole way, through nginx with TLS. KARST_SHOTS names a folder for screenshots.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { expectAccessible, lacksChromium, PHONE, useBrowser } from '../support/browser.ts';
import { karst, scratch } from '../support/cli.ts';
import { makeCourse, RUBRIC } from '../support/course.ts';
import { call, editSettings, handIn, until, zipOf } from '../support/course-site.ts';
import { lacksProgram } from '../support/needs.ts';
import { startNginx } from '../support/nginx.ts';
import { hunter } from '../support/shell-bots.ts';
import { button } from './pages.ts';

/** Chromium takes any such name for loopback, and Karst does not. */
const HOST = 'karst.localhost';
const MARKUP = '<img src=x onerror=alert(1)>';
const ROSTER = `name,id\nAda Lovelace,101\nGrace Hopper,102\n${MARKUP},103\n`;

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function choose(
  page: Page,
  name: string,
  files: string | { name: string; mimeType: string; buffer: Buffer },
) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(files);
}

const confirm = async (page: Page, name: string) => {
  await button(page, name).click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
};
const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();

describe.skipIf(lacksChromium() || ['bwrap', 'nginx', 'openssl'].some(lacksProgram))(
  'a course behind nginx',
  () => {
    const open = useBrowser();

    it.each([
      ['desktop', {}],
      ['phone', PHONE],
    ])('on a %s', async (size, device) => {
      const settings = { deadline: '2099-01-01 12:00', timeZone: 'Europe/Berlin' };
      const { folder, students, teacher, serve } = await makeCourse({
        roster: ROSTER,
        rubric: RUBRIC,
        settings,
      });
      const [ada, grace, third] = students;
      const site = await serve();
      const proxy = await startNginx(HOST, site.port);
      editSettings(folder, { url: proxy.url });
      await until(async () => (await call(site.url, '/teacher', teacher)).json.url);
      const visit = (path: string) =>
        open(`${proxy.url}#/course${path}`, {
          ...device,
          ignoreHTTPSErrors: true,
          permissions: ['clipboard-read', 'clipboard-write'],
          expectedErrors: /status of 401/,
        });
      const look = async (page: Page, name: string) => {
        await expectAccessible(page);
        if (process.env.KARST_SHOTS)
          await page.screenshot({
            path: join(process.env.KARST_SHOTS, `${size}-${name}.png`),
            fullPage: true,
          });
      };

      const own = await visit(`/me/${ada!.secret}`);
      await shows(own, ada!.pseudonym);
      expect(own.url()).not.toContain(ada!.secret);
      await choose(own, 'Choose a folder', join(scratch({ ...hunter('bot', 1), 'bot/.git/x': '' }), 'bot'));
      await shows(own, 'It played 2 games without a forfeit.');
      await shows(own, '3 of 3');
      await own.evaluate((markup) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([`raise SystemExit("${markup}")`], 'bot.py'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      }, MARKUP);
      await shows(own, 'Version 1 is the one that counts.');
      expect(await own.locator('.output').first().innerText()).toBe(MARKUP);
      await look(own, 'rejected');
      await link(own, 'Workbench').click();
      await button(own, 'Hand in').click();
      await shows(own, 'Ada Lovelace');
      await look(own, 'workbench');
      await button(own, 'Hand it in').click();
      await own.getByRole('heading', { name: 'Version 3 Accepted Counts' }).waitFor();
      await button(own, /^Version 1/).click();
      await button(own, 'Make it count').click();
      await own.getByRole('heading', { name: 'Version 1 Accepted Counts' }).waitFor();

      const to = `https://localhost:${proxy.port}/#/course/me/${grace!.secret}`;
      const cwd = scratch({ 'bot.zip': Buffer.from(zipOf(hunter('bot', 1))) });
      expect((await karst(['submit', 'bot.zip', '--to', to], { cwd })).stderr).toContain('cannot trust');
      expect(
        (
          await karst(['submit', 'bot.zip', '--to', to], {
            cwd,
            env: { NODE_EXTRA_CA_CERTS: proxy.certificate },
          })
        ).code,
      ).toBe(0);
      await handIn(site.url, third!.secret, { 'bot.cpp': `#error ${MARKUP}` });

      const desk = await visit(`/teacher/${teacher}`);
      await desk.getByLabel('Show').selectOption({ label: 'Stuck (1)' });
      expect(await desk.getByRole('table', { name: 'Students' }).locator('tbody tr').innerText()).toMatch(
        /<img src=x.*Not accepted.*#error <img/s,
      );
      await look(desk, 'students');
      await button(desk, 'Add a student').click();
      await desk.getByLabel('Name').fill('Mei Chen');
      await desk.getByLabel('Id', { exact: true }).fill('104');
      await button(desk, 'Add').click();
      await desk.getByLabel('An extension until').fill('2099-01-08T12:00');
      await button(desk, 'Grant it').click();
      await shows(desk, 'They have until Thu 8 Jan 2099, 12:00 CET');
      await confirm(desk, 'Drop');
      await button(desk, 'Take them back').waitFor();
      await link(desk, 'All students').click();
      expect(await downloaded(desk, 'All links')).toContain(`${proxy.url}#/course/me/${ada!.secret}`);
      await button(desk, 'Rounds').click();
      await button(desk, 'Start a round').click();
      await shows(desk, 'Choose a name for its games');
      await confirm(desk, 'Play the final');
      await desk.getByRole('option', { name: /Round 2, a final/ }).waitFor({ state: 'attached' });
      await button(desk, 'Grace Hopper').waitFor();
      await look(desk, 'rounds');
      await button(desk, 'Grace Hopper').click();
      await link(desk, 'Watch').click();
      await button(desk, 'Back').click();
      await button(desk, 'Close').click();
      await button(desk, 'Marks').click();
      await shows(desk, 'yours to give');
      await choose(desk, 'Give a newer roster', {
        name: 'now.csv',
        mimeType: 'text/csv',
        buffer: Buffer.from('id;name;score\n102;Grace Hopper;\n101;Ada Lovelace;\n'),
      });
      await shows(desk, 'Read 2 students');
      expect(await downloaded(desk, 'Gradebook')).toBe(
        'id;name;score\n102;Grace Hopper;10\n101;Ada Lovelace;10\n',
      );
      await look(desk, 'marks');
      // It plays 30 games a bot, which once is enough for.
      if (size === 'desktop' || process.env.KARST_SHOTS) {
        await button(desk, 'Copies').click();
        await button(desk, 'Compare the bots').click();
        await button(desk, 'Ada Lovelace and Grace Hopper').click();
        await look(desk, 'copies');
        await button(desk, 'Close').click();
      }

      await own.reload();
      await own.getByRole('img', { name: /^Rank by round: \d in round 1, \d in round 2$/ }).waitFor();
      const games = own.getByRole('region', { name: 'Rounds' }).getByRole('listitem');
      await games.nth(5).waitFor();
      const results = await games.locator('.tag').allInnerTexts();
      expect(results).toEqual(results.toSorted());
      await look(own, 'student');
      await games.first().getByRole('link').click();
      await own.locator('.stage canvas').waitFor();
      await button(own, 'Back').click();
      await link(own, 'Standings').click();
      await own.locator('tr.own').waitFor();
      await look(own, 'standings');

      const hall = await visit('');
      await shows(hall, 'Final standings');
      expect(await hall.locator('main').innerText()).not.toMatch(/Lovelace|Hopper/);
      await link(hall, 'Projector').click();
      await hall.getByRole('listitem').filter({ hasText: grace!.pseudonym }).waitFor();
      await look(hall, 'projector');

      await button(desk, 'Students').click();
      await link(desk, 'Ada Lovelace').click();
      await button(desk, 'Show its files').click();
      await desk.getByRole('dialog').locator('.output').waitFor();
      await look(desk, 'files');
      await button(desk, 'Close').click();
      await confirm(desk, 'Replace the link');
      await shows(desk, 'The old link is dead');
      await look(desk, 'one-student');
      await link(own, 'My bot').click();
      await shows(own, 'This link does not work');
      await desk.bringToFront();
      await button(desk, 'Copy their link').click();
      await own.getByLabel('Paste your link').fill(await desk.evaluate(() => navigator.clipboard.readText()));
      await button(own, 'Open').click();
      await own.getByRole('heading', { name: 'Ada Lovelace' }).waitFor();

      const otherTab = await own.context().newPage();
      await otherTab.goto(`${proxy.url}#/course/me`);
      await button(otherTab, 'have it forget').click();
      await own.reload();
      await own.getByLabel('Paste your link').waitFor();

      expect(proxy.logs()).toContain('POST /api/course/me/hand-ins');
      for (const secret of [teacher, ...students.map((one) => one.secret)])
        expect(proxy.logs() + site.log()).not.toContain(secret);
    });
  },
);
