import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { droppedOf, handIn, packed } from './uploads.ts';

afterEach(() => vi.unstubAllGlobals());

const MIB = 2 ** 20;
/** A real File costs too much to make by the ten thousand. */
const fileOf = (text = '') => ({ size: text.length, arrayBuffer: async () => Buffer.from(text) });
const picked = (paths: string[], text = '') => paths.map((path) => ({ path, file: fileOf(text) }));
const numbered = (folder: string, count: number) => Array.from({ length: count }, (_, n) => `${folder}/${n}`);

async function namesIn(upload: Promise<File>) {
  const zip = new Uint8Array(await (await upload).arrayBuffer());
  const names = [];
  unzipSync(zip, { filter: ({ name }) => !names.push(name.slice(2)) });
  return names.sort();
}

/** What a browser gives for a drop of these files' folders. As in Chromium, a folder is read 100 entries at a time. */
function drop(paths: string[]) {
  const entriesIn = (folder: string, inside: string[]) => {
    const byName = new Map<string, string[]>();
    for (const [name, ...rest] of inside.map((path) => path.split('/')))
      if (!byName.get(name)?.push(rest.join('/'))) byName.set(name, [rest.join('/')]);
    return [...byName].map(([name, below]) => ({
      name,
      fullPath: `${folder}/${name}`,
      isFile: below[0] === '',
      isDirectory: below[0] !== '',
      file: (done) => done(fileOf()),
      createReader() {
        const left = entriesIn(`${folder}/${name}`, below);
        return { readEntries: (done) => done(left.splice(0, 100)) };
      },
    }));
  };
  return droppedOf({ items: entriesIn('', paths).map((entry) => ({ webkitGetAsEntry: () => entry })) });
}

test('an environment of any size takes no file of the bot with it', async () => {
  const own = ['bot/bot.py', 'bot/weights.txt'];
  const paths = [own[0], 'bot/env/pyvenv.cfg', ...numbered('bot/env/lib', 30_001), own[1]];
  expect(await namesIn(packed(await drop(paths), MIB))).toEqual(own);
});

test('a dropped folder is walked up to its 30,001st file, which is enough to refuse it', async () => {
  const walked = (count: number) => drop(numbered('bot', count));
  expect(await walked(30_001)).toHaveLength(30_001);
  const cutShort = await walked(30_002);
  expect(cutShort).toHaveLength(30_001);
  await expect(packed(cutShort, MIB)).rejects.toThrow('more than 10,000 files');
});

test('a folder gives the same files whether it is dropped or chosen, and only clutter is left out', async () => {
  const folders = fc.array(
    fc.constantFrom('src', 'é ', '__proto__', '.git', 'VENV', 'target', 'node_modules'),
    { maxLength: 3 },
  );
  const path = fc
    .tuple(folders, fc.constantFrom('a.py', 'pyvenv.cfg', 'CACHEDIR.TAG'))
    .map((parts) => ['bot', ...parts.flat()].join('/'));
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(path), async (others) => {
      const paths = ['bot/bot.py', ...others];
      const isClutter = (one: string) =>
        /\/(\.git|VENV)\//.test(one) ||
        paths.some(
          (sign) => /^bot\/.+\/(pyvenv|CACHEDIR)/.test(sign) && one.startsWith(sign.replace(/[^/]+$/, '')),
        );
      const wanted = paths.filter((one) => !isClutter(one)).sort();
      expect(await namesIn(packed(picked(paths), MIB))).toEqual(wanted);
      expect(await namesIn(packed(await drop(paths), MIB))).toEqual(wanted);
    }),
    { numRuns: 50 },
  );
});

test('10,000 files are read to be packed, and one more is refused unless it is a package', async () => {
  // Zipping them takes seconds, so the last cannot be read.
  const last = { path: 'bot/last', file: { size: 0, arrayBuffer: () => Promise.reject(new Error()) } };
  const most = [...picked(numbered('bot', 9999)), last];
  await expect(packed([...most, ...picked(['bot/node_modules/x'])], MIB)).rejects.toThrow(
    'bot/last cannot be read',
  );
  await expect(packed([...most, ...picked(['bot/x'])], MIB)).rejects.toThrow('more than 10,000 files');
});

test('a file may have just the limit, and a folder ten times that before it is packed', async () => {
  const pack = (path: string, bytes: number) => packed(picked([path], 'x'.repeat(bytes)), 1024);
  expect(await pack('bot.py', 1024)).toMatchObject({ name: 'bot.py', size: 1024 });
  await expect(pack('bot.py', 1025)).rejects.toThrow('That is too large');
  expect(await namesIn(pack('mine/bot.py', 10_240))).toEqual(['mine/bot.py']);
  await expect(pack('mine/bot.py', 10_241)).rejects.toThrow('"bot.py" has 10 KiB');
});

test.each([
  [14, { version: 1 }],
  [15, { message: expect.stringContaining('The server does not answer') }],
])('a hand-in is sent 15 times under one key, to a site that is down for %i', async (failures, outcome) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const keys = [];
  vi.stubGlobal('location', { pathname: '/' });
  vi.stubGlobal('fetch', async (_, { headers }) => {
    if (keys.push(headers['Idempotency-Key']) <= failures) throw new TypeError('down');
    return { ok: true, json: async () => ({ version: 1 }) };
  });
  const sent = handIn(new File([''], 'bot.py')).catch((error) => error);
  await vi.runAllTimersAsync();
  expect(await sent).toMatchObject(outcome);
  expect([keys.length, new Set(keys).size]).toEqual([15, 1]);
});
