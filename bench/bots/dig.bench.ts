// The champion, beside `simple`, on usual tunnels: the reference set where it is present, or else a generated one.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { meanOf } from '../../src/core/playouts.ts';
import { Random } from '../../src/core/random.ts';
import { champion } from '../../src/games/dig/bots/champion/index.ts';
import { simple } from '../../src/games/dig/bots/simple.ts';
import type { Vertex } from '../../src/games/dig/schemas.ts';
import { edgesOfPath } from '../../src/games/dig/world/edges.ts';
import { mixedTunnels } from '../../test/support/dig-tunnels.ts';
import { optionsOf, probesFor, tunnelOf } from './dig-games.ts';
import { FIRST_SEED, meanWithInterval, printHead, printRow, seedsOf, timed } from './table.ts';

/** By n,k,p: the games on each tunnel. */
const GAMES = { '5,9,3': 10, '10,20,3': 5, '10,30,2': 10, '18,40,3': 2, '18,60,5': 2, '30,90,4': 1 };
const TUNNELS = 60;
const TUNNELER = { setting: '18,40,3', games: 30 };

const referenceFile = join(process.env.KARST_FIXTURES ?? '../shared/fixtures', 'dig/tunnels.json');
const reference: Record<string, Vertex[][]> | undefined = existsSync(referenceFile)
  ? JSON.parse(readFileSync(referenceFile, 'utf8'))
  : undefined;

console.log(`### Detector, ${reference ? 'reference' : 'generated'} tunnels\n`);
printHead('n,k,p', 'simple', 'champion', "The champion's CPU s a game");
for (const [setting, games] of Object.entries(GAMES)) {
  const options = optionsOf(setting);
  const paths = reference?.[setting] ?? mixedTunnels(options, TUNNELS, new Random(FIRST_SEED));
  const [probes, ms] = timed(() =>
    paths.map((path, index) =>
      meanOf(
        seedsOf(games).map((seed) => probesFor(champion, options, edgesOfPath(path), seed + games * index)),
      ),
    ),
  );
  const plain = meanOf(paths.map((path) => probesFor(simple, options, edgesOfPath(path), FIRST_SEED)));
  printRow(
    setting,
    plain.toFixed(1),
    meanOf(probes).toFixed(1),
    (ms / 1000 / games / paths.length).toFixed(3),
  );
}

const options = optionsOf(TUNNELER.setting);
const [tunnels, ms] = timed(() => seedsOf(TUNNELER.games).map((seed) => tunnelOf(champion, options, seed)));
console.log(`\n### Tunneler, ${TUNNELER.setting}, ${(ms / 1000 / tunnels.length).toFixed(2)} CPU s a game\n`);
const paid = tunnels.map((edges, index) => probesFor(champion, options, edges, FIRST_SEED + index));
console.log(`Its tunnels cost its own Detector ${meanWithInterval(paid)} probes.`);
