// Works out both seats' mixed strategies for a small setting of Dig, and puts them among the champion's books.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import './setup.mjs';
import { root } from './tools.mjs';

const USAGE = 'Usage: npm run dig-book -- N K P     with N from 1 to 6, K from N up, and P from 2 to 4';
const FOLDER = join(root, 'src/games/dig/bots/champion/book');
const EFFORT = { searches: 48, tries: 50, games: 250 };
/** The champion must list all that fit its reports, and the time grows with their number. */
const MOST_TUNNELS = 12_000;

function refuse(message) {
  console.error(message);
  process.exit(2);
}

const setting = process.argv.slice(2).map(Number);
const [n, k, p] = setting;
if (setting.length !== 3 || !setting.every(Number.isInteger) || n < 1 || n > 6 || k < n || p < 2 || p > 4)
  refuse(USAGE);

const { createJiti } = await import('jiti');
const load = (file) => createJiti(import.meta.url).import(join(FOLDER, file));
const { walkTunnels } = await load('../../../world/all-tunnels.ts');
if (walkTunnels(n, k).count > MOST_TUNNELS)
  refuse(`n=${n} and k=${k} give over ${MOST_TUNNELS} tunnels, which is too many.`);
const { TunnelList } = await load('tunnel-list.ts');
const { meanProbes } = await load('plan.ts');
const { writeBook } = await load('write-book.ts');

const list = new TunnelList(n, k);
const book = writeBook(list, p, EFFORT, (search, { detector }) => {
  const costs = meanProbes(list, detector);
  const mean = costs.reduce((sum, cost) => sum + cost) / costs.length;
  const figures = `${Math.max(...costs).toFixed(2)} probes on the worst tunnel, ${mean.toFixed(2)} over all ${costs.length}`;
  console.log(`Search ${search} of ${EFFORT.searches}: ${figures}`);
});
const file = join(FOLDER, 'books.json');
writeFileSync(file, `${JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), [setting]: book })}\n`);
console.log(`The book for ${setting} is in ${file}.`);
