import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { expectAccessible, lacksChromium, PHONE, useBrowser } from '../support/browser.ts';
import { karstJson, scratch } from '../support/cli.ts';
import { shellBot } from '../support/shell-bots.ts';
import { runIn } from '../support/tournament-files.ts';

const NAMES = ['<script>', '"><img src=x onerror=alert(1)>', '=1+1', '&amp;', '__proto__'];

describe.skipIf(lacksChromium())('the report', () => {
  const open = useBrowser();

  it.each([
    ['hunt', ['Standings', 'The class', 'How the games ended', 'Did not play', 'Check the result']],
    [
      'dig',
      ['Standings', 'The class', 'Wins, ties and losses', 'Cross table', 'Did not play', 'Check the result'],
    ],
  ])('of %s is one page with charts, in which names stay text', async (game, sections) => {
    const cwd = scratch({
      ...Object.assign({}, ...NAMES.map((name) => shellBot(`class/${name}`, 'exit 1'))),
      'class/<b>/bot.json': '{"build": ["sh", "-c", "echo \'</pre><h1>\'; exit 1"], "run": ["sh"]}',
    });
    const flags = ['--no-sandbox', '--seeds', '1', '--bot', 'random', '--report', 'report.html', '-j', '1'];
    const { standings } = await karstJson(['tournament', game, 'class', ...flags], { cwd });
    const page = await open(pathToFileURL(join(cwd, 'report.html')).href, PHONE);

    expect(await page.locator('h2').allTextContents()).toEqual(sections);
    const table = page.getByRole('group', { name: 'Standings' });
    const shown = await table.locator('tbody th').allTextContents();
    expect(shown.sort()).toEqual([...NAMES, 'random (built-in)'].sort());
    expect(await table.locator('circle').count()).toBe(standings.length);
    expect(await page.locator('pre').first().textContent()).toBe('</pre><h1>\n');
    expect(await page.locator('script, img, b, link, [src], [href]').count()).toBe(0);
    await expectAccessible(page);
  });

  it('marks a row that changed after the reveal, however long its name', async () => {
    const [cwd, name] = [scratch(), 'b'.repeat(80)];
    for (const run of [`ada:1 ${name}:2`, `ada:1 ${name}:3`]) runIn(join(cwd, 't.db'), run, { game: 'race' });
    await karstJson(['tournament', '--db', 't.db', '--report', 'report.html'], { cwd });
    const page = await open(pathToFileURL(join(cwd, 'report.html')).href, PHONE);
    const table = page.getByRole('group', { name: 'Standings' });
    expect(await table.locator('tbody th').allInnerTexts()).toEqual(['ada', `${name}\nchanged after reveal`]);
    expect(await page.getByText('A new tournament on fresh seeds').count()).toBe(1);
    await expectAccessible(page);
  });
});
