import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { expectAccessible, lacksChromium, PHONE, useBrowser } from '../support/browser.ts';
import { karstJson, scratch } from '../support/cli.ts';
import { shellBot } from '../support/shell-bots.ts';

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
});
