import { describe, expect, test } from 'vitest';
import { endingsText } from '../../src/referee/endings.ts';
import { lacksChromium, PHONE, useBrowser, useStaticSite } from '../support/browser.ts';
import { karstJson, scratch } from '../support/cli.ts';
import { lacksFirefox, openInFirefox } from '../support/firefox.ts';
import { GAMES } from '../support/games.ts';
import { startServe } from '../support/online.ts';
import { alerts, click, edited, expectSameAtCommandLine, kit, lineOf, run } from './workbench-pages.ts';

const STARTER = kit('python/hunt/bot.py');
const SAFE = 'safe_exits or view["exits"]';
const WANDERER = edited(
  STARTER,
  'import karst',
  'import random\nimport karst',
  `self.least_tried(${SAFE})`,
  `random.choice(${SAFE})`,
);

describe.skipIf(lacksChromium())('Python in the workbench', () => {
  const site = useStaticSite();
  const open = useBrowser();

  test('is fetched from a static host when chosen, and plays each starter as the command line does', async () => {
    const page = await open(`${site.url}#/workbench/hunt`, { ...PHONE, expectedErrors: /404/ });
    await run(page, undefined, '1');
    const fetched = () =>
      page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    expect((await fetched()).join()).not.toMatch(/pyodide|python/);

    let release: () => void;
    const held = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/*.wasm', (route) => held.then(() => route.fulfill({ status: 404 })), { times: 1 });
    await click(page, 'Python');
    await page.getByText(/^Fetching Python: 4 of 13 MB$/).waitFor();
    release();
    await page.getByText(/Python could not be fetched: the site has no .*wasm \(HTTP 404\)/).waitFor();
    await click(page, 'Try again');

    for (const { title } of GAMES) {
      await click(page, title);
      if (await page.getByLabel('Against').count()) await page.getByLabel('Against').selectOption('random');
      expect(await run(page, undefined, '7')).toBe('Played 1 game.');
      expect(await page.locator('.run-status').textContent()).toContain('Python');
      expect(await alerts(page)).toEqual([]);
      expect((await expectSameAtCommandLine(page)).summary[0].forfeits).toBe(0);
    }
  });

  test('behaves as a process does, and says where the command line may differ', async () => {
    const page = await open(`${site.url}#/workbench/hunt`);
    await click(page, 'Python');
    const note = () => page.getByRole('note').textContent();

    // Nothing of this is left for the next run.
    await run(page, `import random\nrandom.seed = 5\n${STARTER}`, '1..12');
    expect((await alerts(page))[0]).toContain("TypeError: 'int' object is not callable");
    await run(page, WANDERER);
    await expectSameAtCommandLine(page);
    expect(await page.getByRole('note').count()).toBe(0);

    const counting = edited(
      STARTER,
      'class Bot',
      'TRIES = Counter()\nclass Bot',
      'tries = Counter()',
      'tries = TRIES',
    );
    await run(page, counting);
    expect(await note()).toContain('keeps something from one game to the next');
    await expectSameAtCommandLine(page);
    await run(
      page,
      edited(
        counting,
        '        self.safe.add',
        '        assert sum(TRIES.values()) < 40\n        self.safe.add',
      ),
    );
    expect((await expectSameAtCommandLine(page)).summary[0].endings).toMatchObject({
      crash: expect.any(Number),
      won: expect.any(Number),
    });

    const unordered = edited(STARTER, SAFE, `[int(name) for name in {str(room) for room in ${SAFE}}]`);
    await run(page, unordered);
    expect(await note()).toMatch(new RegExp(`another order.*See line ${lineOf(unordered, SAFE)}\\.$`));
    await run(page, edited(unordered, '{str', 'sorted({str', '}]', '})]'));
    expect(await page.getByRole('note').count()).toBe(0);
    await expectSameAtCommandLine(page);

    const byHand = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        print('{"type": "ready"}', flush=True)
    elif message["type"] == "turn":
        print(json.dumps({"type": "move", "room": message["view"]["exits"][-1]}), flush=True)
`;
    await run(page, byHand, '1..3');
    await expectSameAtCommandLine(page);

    const faults = [
      [
        edited(STARTER, 'self.tries[room])', '1 / 0)'),
        /^Line 28: ZeroDivisionError.*\n[\s\S]*called from line 25, in turn/,
      ],
      [
        edited(STARTER, 'view = turn', 'input()\n        view = turn'),
        /^Line 14: The program waits for input/,
      ],
      [edited(STARTER, 'karst.play(Bot)', 'pass'), /ended before it had answered[\s\S]*karst.play\(Bot\)/],
      [
        `import numpy\n${STARTER}`,
        /^Line 1: ModuleNotFoundError: No module named 'numpy'\n[\s\S]*standard library/,
      ],
      [
        edited(STARTER, 'return {"type": "move"', '{"type": "move"'),
        /must be a dict, not None; is a "return" missing/,
      ],
      [edited(STARTER, 'view = turn', 'return {1}\n        view = turn'), /^Cannot send the answer \{1\}/],
      [edited(STARTER, 'view = turn["view"]', 'return self.turn(turn)'), /^Line 14: RecursionError/],
      [
        edited(STARTER, '__init__', '_init_'),
        /^Line 9: TypeError[\s\S]*needs "def __init__\(self, start\):"/,
      ],
      [
        edited(STARTER, 'turn(self, turn)', 'turn(turn)'),
        /^Line 13: TypeError[\s\S]*needs "def turn\(self, turn\):"/,
      ],
      [edited(STARTER, 'view = turn["view"]', 'exit()'), /^Line 14: SystemExit/],
    ];
    for (const [code, message] of faults) {
      await run(page, code, '1');
      expect((await alerts(page))[0]).toMatch(message);
    }
  });
});

test.skipIf(lacksFirefox())('in Firefox both languages play, and their faults have lines', async () => {
  const page = await openInFirefox(`${(await startServe()).url}#/workbench/hunt`);
  let version = 0;
  const play = async (name: string, code: string) => {
    await page.waitForSelector('input[type=file]');
    await page.evaluate(
      (name, code) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([code], name));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      name,
      code,
    );
    await page.waitForFunction(
      (code) => {
        document.querySelector('dialog .primary')?.click();
        return localStorage['karst.workbench.hunt']?.includes(JSON.stringify(code));
      },
      {},
      code,
    );
    await page.click('.run-form .primary');
    const over = new RegExp(`\\. Version ${++version},`).source;
    await page.waitForFunction(
      (over) => document.querySelector('.run-status')?.textContent.match(over),
      {},
      over,
    );
    return page.$eval('.run-pane', ({ textContent }) => textContent);
  };

  const cwd = scratch({ 'bot.py': WANDERER });
  const { summary } = await karstJson(['run', 'hunt', '--bot', 'bot.py', '--seeds', '1..20', '-j', '1'], {
    cwd,
  });
  expect(await play('bot.py', WANDERER)).toContain(`Endings: ${endingsText(summary[0].endings)}.`);
  expect(await play('bot.py', edited(STARTER, 'view = turn["view"]', 'while True: pass'))).toContain(
    'Line 14: The bot was still in this loop',
  );
  expect(
    await play('bot.ts', edited(kit('ts/hunt/bot.ts'), 'leastTried(view.exits)', 'leastTried(view.exit)')),
  ).toMatch(/Line 8: TypeError.*called from line 15/);
});
