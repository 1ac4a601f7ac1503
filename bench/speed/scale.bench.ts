import { formatNumber } from '../../src/core/text.ts';
import { karst, printRows } from './measure.ts';

const [few, many] = [100_000, 1_000_000].map((games) =>
  karst(`run hunt --bot random --quiet -s 1 -n ${games}`),
);
const row = (
  measure: string,
  unit: string,
  large: number,
  small: number,
): Parameters<typeof printRows>[0] => [
  measure,
  `${formatNumber(large, 1)} ${unit}`,
  `${formatNumber(small, 1)} ${unit} (100,000 games)`,
  formatNumber(large / small, 2),
];
printRows(
  row('Time for 1,000,000 games of Hunt', 's', many!.ms / 1000, few!.ms / 1000),
  row('Peak memory for them', 'MB', many!.megabytes, few!.megabytes),
);
