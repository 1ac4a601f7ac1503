import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { playBatch, prepareBatch } from '../../src/arena/batch/batch.ts';
import { seedChain } from '../../src/core/seeds.ts';
import { formatNumber } from '../../src/core/text.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { findGame } from '../../test/support/games.ts';
import { medians, node, printRows } from './measure.ts';

if (!existsSync('bench/node_modules')) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: 'bench',
    stdio: [0, 2, 2],
  });
}

const batch = await prepareBatch(createSetup(findGame('hunt')), {
  bots: ['random'],
  settings: { jobs: 1 },
  wants: { result: true },
});

async function turnsASecond(games: number): Promise<number> {
  const startedAt = performance.now();
  let turns = 0;
  for await (const chunk of playBatch(batch, seedChain(1n, games))) {
    for (const played of chunk) turns += played.games[0]!.result!.turns;
  }
  return (turns * 1000) / (performance.now() - startedAt);
}

await turnsASecond(20_000);
const [ours = 0, theirs = 0] = await medians(
  5,
  () => turnsASecond(100_000),
  () => Number(node('bench/peers/boardgame-walk.cjs').stdout),
);
printRows([
  'Refereed turns a second, Hunt with `random`',
  formatNumber(ours, 0),
  `${formatNumber(theirs, 0)} (boardgame.io)`,
  formatNumber(ours / theirs, 1),
]);
