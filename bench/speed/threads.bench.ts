import { formatNumber } from '../../src/core/text.ts';
import { karst, medians, printRows } from './measure.ts';

const seconds = (jobs: number) => (): number =>
  karst(`run cavern --bot champion --quiet -s 1 -n 60 --jobs ${jobs}`).ms / 1000;

const [two = 0, one = 0] = await medians(3, seconds(2), seconds(1));
printRows([
  '60 games of Cavern with `champion`, `--jobs 2`',
  `${formatNumber(two, 1)} s`,
  `${formatNumber(one, 1)} s (\`--jobs 1\`)`,
  formatNumber(one / two, 2),
  'at least 1.8',
]);
