import { formatNumber } from '../../src/core/text.ts';
import { medians, node, printRows } from './measure.ts';

const [ours = 0, bare = 0] = await medians(
  31,
  () => node('dist/karst.js', '--version').ms,
  () => node('-e', '0').ms,
);
printRows([
  '`karst --version`',
  `${formatNumber(ours, 0)} ms`,
  `${formatNumber(bare, 0)} ms (\`node -e 0\`)`,
  formatNumber(ours / bare, 2),
  'at most 2.5',
]);
