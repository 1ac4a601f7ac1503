import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { playBatch } from '../../src/arena/batch/batch.ts';
import { planBatch } from '../../src/arena/batch/request.ts';
import { seedChain } from '../../src/core/seeds.ts';
import { formatNumber } from '../../src/core/text.ts';
import { findGame } from '../../src/games/index.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { medians, node, printRows } from './measure.ts';

if (!existsSync('bench/node_modules')) {
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: 'bench',
    stdio: [0, 2, 2],
  });
}

const plan = await planBatch(createSetup(findGame('hunt')), { bots: ['random'], keep: { results: true } });

async function turnsASecond(games: number): Promise<number> {
  const startedAt = performance.now();
  let turns = 0;
  for await (const chunk of playBatch(plan, seedChain(1n, games), 1)) {
    for (const { result } of chunk.games) turns += result.turns;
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
  'at least 50',
]);
