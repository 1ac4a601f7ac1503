// Has every starter that `karst new` writes play in each seat, in and out of the sandbox, and fails at any forfeit.
// Usage: node scripts/check-starters.mjs [-n GAMES] [-j JOBS] [--no-sandbox] [WORD...]
// Words choose starters, as `rust`, `dig` or `ruby own`.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { root, step } from './tools.mjs';

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: 'string', short: 'n', default: '100' },
    jobs: { type: 'string', short: 'j' },
    'no-sandbox': { type: 'boolean' },
  },
});
const hasSandbox = process.platform === 'linux' && !values['no-sandbox'];

step(process.execPath, 'scripts/setup.mjs');
const { createJiti } = await import('jiti');
const { pMapIterable } = await import('p-map');
const source = (path) => createJiti(import.meta.url).import(join(root, 'src', path));
const { BUILT_IN_GAMES } = await source('games/index.ts');
const { hasForms, KIT_LANGUAGES } = await source('programs/kits/kit.ts');
const { FORMS } = await source('programs/cornell/forms.ts');

const folder = mkdtempSync(join(tmpdir(), 'karst-starters-'));
const stopper = new AbortController();
process.on('exit', () => {
  stopper.abort();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130));

async function karst(...args) {
  const env = {
    ...process.env,
    KARST_CACHE_DIR: join(folder, 'cache'),
    KARST_DATA_DIR: join(folder, 'data'),
  };
  const options = { cwd: folder, env, maxBuffer: 2 ** 30, signal: stopper.signal };
  return promisify(execFile)(process.execPath, [join(root, 'dist/karst.js'), ...args], options);
}

/** Gives the scores, which the sandbox must not change. */
async function play(game, bot, seat, flags) {
  // The strongest opponents think for longer than all the starters together.
  const opposite = game.seats.length > 1 ? ['--seat', String(seat), '--vs', game.bots[0].name] : [];
  const call = ['run', game.word, '--bot', bot, ...opposite, '--seeds', `1..${values.count}`];
  const { stdout, stderr } = await karst(...call, ...flags, '-j', '1', '--json');
  const { summary, games } = JSON.parse(stdout);
  const { games: played, forfeits } = summary.find((line) => line.bot === bot);
  if (forfeits > 0 || played !== Number(values.count))
    throw new Error(`${forfeits} forfeits in ${played} games:\n${stderr}`);
  return games.map(({ seats }) => seats[seat].score).join();
}

await karst('new-game', 'own');
const games = [
  ...BUILT_IN_GAMES.games.map((game) => ({ ...game, word: game.id })),
  {
    id: 'own',
    word: './own',
    source: true,
    bots: [{ name: 'random' }],
    seats: [{ name: 'first' }, { name: 'second' }],
  },
];
const starters = games
  .flatMap((game) =>
    KIT_LANGUAGES.flatMap((language) =>
      (hasForms(game, language) ? FORMS : [{}]).map(({ id: form }) => ({ game, language, form })),
    ),
  )
  .filter(({ game, language, form }) => words.every((word) => [game.id, language, form].includes(word)));
if (starters.length === 0) throw new Error(`no starter is ${words.join(' and ')}`);

const printRow = (...cells) =>
  console.log(
    cells
      .map((cell, index) => cell.padEnd(index === 1 ? 22 : 10))
      .join('')
      .trimEnd(),
  );
const places = hasSandbox ? [[], ['--sandbox']] : [[]];
let [runs, failures] = [0, 0];

/** Gives a row for each seat. */
async function check({ game, language, form }) {
  const bot = [game.id, language, form].filter(Boolean).join('-');
  await karst('new', game.word, bot, '--lang', language, ...(form ? ['--form', form] : []));
  const rows = [];
  for (const [seat, { name }] of game.seats.entries()) {
    const row = [game.id, form ? `${language} ${form}` : language, name];
    let scores;
    for (const flags of places) {
      runs++;
      try {
        const own = await play(game, bot, seat, flags);
        scores ??= own;
        if (own !== scores) throw new Error('its scores differ in the sandbox');
        row.push('ok');
      } catch (error) {
        failures++;
        console.error(`${bot}: ${error.message}`);
        row.push('FAILED');
      }
    }
    rows.push(row);
  }
  return rows;
}

printRow('game', 'starter', 'seat', 'free', hasSandbox ? 'sandbox' : '');
const concurrency = Number(values.jobs ?? availableParallelism());
for await (const rows of pMapIterable(starters, check, { concurrency, backpressure: Infinity }))
  for (const row of rows) printRow(...row);
console.log(`\n${runs - failures} of ${runs} runs of ${values.count} games had no forfeit.`);
if (!hasSandbox) console.log('The sandbox was not tried.');
process.exitCode = failures > 0 ? 1 : 0;
