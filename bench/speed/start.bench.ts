import { formatNumber } from '../../src/core/text.ts';
import { medians, node, printRows } from './measure.ts';

const ONE_GAME = 'run hunt --bot random -s 1';

const [version = 0, game = 0, bare = 0] = await medians(
  31,
  () => node('dist/karst.js', '--version').ms,
  () => node('dist/karst.js', ...ONE_GAME.split(' ')).ms,
  () => node('-e', '0').ms,
);
const row = (line: string, ms: number): Parameters<typeof printRows>[0] => [
  `\`karst ${line}\``,
  `${formatNumber(ms, 0)} ms`,
  `${formatNumber(bare, 0)} ms (\`node -e 0\`)`,
  formatNumber(ms / bare, 2),
];
printRows(row('--version', version), row(ONE_GAME, game));
