import { describe, expect, test } from 'vitest';
import { formatInterval } from '../../src/referee/figures.ts';
import { expectAccessible, lacksChromium, useBrowser } from '../support/browser.ts';
import { karstJson, scratch } from '../support/cli.ts';
import { startServe } from '../support/online.ts';
import { button, see } from './pages.ts';
import {
  alerts,
  click,
  edited,
  editorOf,
  expectSameAtCommandLine,
  kit,
  lineOf,
  run,
  stored,
  type,
} from './workbench-pages.ts';

/** A break is the text to replace, what takes its place, and the message for the line on which that begins. */
const LANGUAGES = [
  {
    title: 'Python',
    key: 'python',
    starter: 'python/hunt/bot.py',
    improvement: [
      '        safe_exits = [',
      '        elif "pit" not in view["senses"] and self.tries[view["room"]] > 3:\n            self.safe.update(view["exits"])\n        print("safe:", len(self.safe), float("inf"))\n        safe_exits = [',
    ],
    logged: /safe: \d+ inf/,
    breaks: [
      ['self.safe.add(view["room"])', 'self.safe.add(view["room"]', /SyntaxError: '\(' was never closed/],
      [
        '        view = turn["view"]',
        '        view = turn["veiw"]',
        /KeyError: 'veiw'[\s\S]*turn has the keys 'type', 'view'/,
      ],
      ['self.tries[room] += 1', 'self.trys[room] += 1', /AttributeError.*Did you mean: 'tries'/],
      ['            self.tries[room] += 1', '          self.tries[room] += 1', /IndentationError/],
      [
        '        if not view["senses"]:',
        '        while not view["senses"]:\n            pass\n        if False:',
        /still in this loop/,
      ],
    ],
    typed: ['\nturn["view"]["se', 'senses'],
  },
  {
    title: 'TypeScript',
    key: 'code',
    starter: 'ts/hunt/bot.ts',
    improvement: [
      'view.senses.length === 0)',
      "view.senses.length === 0 || (!view.senses.includes('pit') && triesOf(view.room) > 3))",
      '    const safeExits',
      "    console.log('safe:', safe.size, Infinity);\n    const safeExits",
    ],
    logged: /safe: \d+ Infinity/,
    breaks: [
      ['safe.add(view.room);', 'safe.add(view.room;', /SyntaxError: this "\(" is never closed/],
      [
        "if (view.senses.includes('guard')) {",
        "if (view.senses.includes('guard'))",
        /a "\{" seems to be missing here/,
      ],
      ['view.exits.filter', 'view.exit.filter', /TypeError: Cannot read properties of undefined/],
      ['tries.set(room,', 'trys.set(room,', /ReferenceError: trys is not defined/],
      [
        'tries.set(view.room, triesOf(view.room) + 1);',
        'while (triesOf(view.room) < 1) {\nfor (const room of view.exits) triesOf(room);\n}',
        /still in this loop/,
      ],
    ],
    typed: ['\nview.se', 'senses'],
  },
] as const;

describe.skipIf(lacksChromium())('a whole assignment in the workbench', () => {
  const open = useBrowser();

  test.each(LANGUAGES)(
    'in $title',
    async ({ title, key, starter: file, improvement, logged, breaks, typed }) => {
      const starter = kit(file);
      const improved = edited(starter, ...improvement);
      const page = await open(`${(await startServe()).url}#/workbench/hunt`);
      await click(page, title);
      expect(await run(page, undefined, '1..60')).toBe('Played 60 games.');

      for (const [text, slip, message] of breaks) {
        const line = lineOf(improved, text);
        await run(page, edited(improved, text, slip), '1..5');
        const [alert, ...others] = await alerts(page);
        expect([alert, others]).toEqual([expect.stringMatching(message), []]);
        await click(page, `Line ${line}`);
        expect(await page.locator('.cm-activeLineGutter').first().textContent()).toBe(String(line));
      }

      await type(page, improved);
      await page.keyboard.type(typed[0]);
      await page.getByRole('option', { name: typed[1] }).waitFor();
      expect(await run(page, improved, '1..60')).toBe('Played 60 games.');
      expect(await alerts(page)).toEqual([]);
      expect(await page.getByRole('note').count()).toBe(0);
      const { games } = await expectSameAtCommandLine(page);

      // All that follows is read from storage.
      await page.reload();
      const first = await page.getByRole('option', { name: /^Version 1:/ }).textContent();
      await page.getByLabel('Compare with').selectOption(first);
      const ending = file.slice(-3);
      const cwd = scratch({ [`a${ending}`]: starter, [`b${ending}`]: improved });
      const cli = await karstJson(
        ['compare', 'hunt', `a${ending}`, `b${ending}`, '--seeds', '1..60', '-j', '1'],
        { cwd },
      );
      const comparison = page.getByRole('region', { name: 'Comparison' });
      expect(cli.b.mean).toBeGreaterThan(cli.a.mean);
      expect(await comparison.locator('.verdict').textContent()).toMatch(
        cli.verdict === 'b' ? 'B (version 7) is better.' : 'Undecided',
      );
      expect(await comparison.textContent()).toContain(formatInterval(cli.difference.ci95));
      await expectAccessible(page);

      const [{ seed, b }] = cli.widest;
      await comparison.getByRole('button', { name: `${b}: watch version 7 on seed ${seed}` }).click();
      const turn = page.getByRole('region', { name: 'This turn' });
      await page.getByRole('region', { name: 'This decision' }).waitFor();
      expect(await turn.locator('.answer').textContent()).toMatch(
        /^\{"type": "(move|shoot)", "room": \d+\}$/,
      );
      expect(await turn.locator('.message').textContent()).toMatch(/"exits": \[[\s\S]*"timeLeftMs": 10000/);
      await click(page, 'Show the whole log');
      expect(await page.getByRole('dialog').textContent()).toMatch(logged);
      await click(page, 'Close');
      await click(page, 'To the end');
      const { ending: end } = games.find((game) => game.seed === seed);
      await turn.getByText(`"ending": "${end}"`).waitFor();
      await expectAccessible(page);

      // The viewer's keys are not taken from the editor.
      await type(page, '');
      await editorOf(page).pressSequentially(' r v');
      expect((await stored(page, 'hunt'))[key]).toMatch(/ r v$/);
      await button(page, 'Results').click();
      await click(page, 'History');
      await click(page, 'Go back to version 1');
      await see(page, 'put aside, not run');
      expect((await stored(page, 'hunt'))[key]).toBeUndefined();
    },
  );
});
