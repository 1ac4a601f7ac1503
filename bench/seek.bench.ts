// How long the replay viewer keeps the page busy in the longest legal games, beside games of 100 turns.
import { printReplay } from '../src/referee/replay.ts';
import { launchChromium, serveStatically } from '../test/support/chromium.ts';
import { LONG_GAMES } from '../test/support/long-games.ts';

const SHORT = 100;
/** As shares of the game. Each step back is the worst case for a seat's memory, which is then made anew. */
const SEEKS = [0.99, 0.97, 0.95, 0.93, 0.91, 0.5, 0.9];

const files = new Map<string, string>();
const site = await serveStatically('dist/web', files);
const browser = await launchChromium();

async function measure(replayText: string) {
  files.set('game.json', replayText);
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (wanted: string) =>
    (await tools.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)!.value;
  const busyMs = async (work: () => Promise<unknown>) => {
    const before = await metric('TaskDuration');
    await work();
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    return 1000 * ((await metric('TaskDuration')) - before);
  };
  const open = await busyMs(async () => {
    await page.goto(`${site.url}#/replay?url=game.json`);
    await page.locator('.stage canvas').waitFor({ timeout: 0 });
  });
  const seeks = [];
  for (let viewpoint = 0; viewpoint < 2; viewpoint++) {
    const times = [];
    for (const share of SEEKS)
      times.push(await busyMs(() => page.getByRole('slider').evaluate(seekTo, share)));
    seeks.push(times.sort((a, b) => a - b)[SEEKS.length >> 1]!);
    if (viewpoint === 0) await page.keyboard.press('v');
  }
  await tools.send('HeapProfiler.collectGarbage');
  const megabytes = (await metric('JSHeapUsedSize')) / 1e6;
  await page.close();
  return { open, seeks, megabytes };
}

function seekTo(slider: HTMLInputElement, share: number): void {
  slider.valueAsNumber = Math.round(share * Number(slider.max));
  slider.dispatchEvent(new Event('input'));
}

console.log(
  '| Game | Turns | Opens in | Memory | Seek in the truth | Seek in a view |\n|---|---|---|---|---|---|',
);
for (const [id, { turns, play }] of Object.entries(LONG_GAMES)) {
  const replay = play(turns);
  const [short, long] = [await measure(printReplay(play(SHORT))), await measure(printReplay(replay))];
  const seeks = long.seeks.map(
    (ms, index) => `${ms.toFixed(0)} ms (${(ms / short.seeks[index]!).toFixed(1)}×)`,
  );
  const cells = [
    id,
    replay.actions.length,
    `${(long.open / 1000).toFixed(1)} s`,
    `${long.megabytes.toFixed(0)} MB`,
  ];
  console.log(`| ${[...cells, ...seeks].join(' | ')} |`);
}
await browser.close();
site.close();
