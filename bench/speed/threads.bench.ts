import { formatNumber } from '../../src/core/text.ts';
import { karst, printRows } from './measure.ts';

// Each thread compiles the champion for itself, which weighs on a short batch.
printRows(row(60), row(600));

function row(games: number): Parameters<typeof printRows>[number] {
  const [two = 0, one = 0] = [2, 1].map(
    (jobs) => karst(`run cavern --bot champion --quiet -s 1 -n ${games} --jobs ${jobs}`).ms / 1000,
  );
  return [
    `${games} games of Cavern with \`champion\`, \`--jobs 2\``,
    `${formatNumber(two, 1)} s`,
    `${formatNumber(one, 1)} s (\`--jobs 1\`)`,
    formatNumber(one / two, 2),
  ];
}
