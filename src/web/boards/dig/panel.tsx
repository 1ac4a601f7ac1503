import type { VNode } from 'preact';
import { type Line, span } from '../../../core/picture.ts';
import { formatNumber, plural } from '../../../core/text.ts';
import { roundReports } from '../../../games/dig/presenter/wording.ts';
import { edgeKey } from '../../../games/dig/world/edges.ts';
import { type Notebook, probeCount } from '../../../games/dig/world/notebook.ts';
import { INK } from '../../art/brush.ts';
import { Stat } from '../frame.tsx';
import { Legend, type Sample } from '../legend.tsx';

const EDGES_READ_OUT = 40;

export function describeTown({ options: { n }, found }: Notebook): string {
  const streets = found.slice(0, EDGES_READ_OUT).map((edge) => edgeKey(edge).replace(' ', ' to '));
  return `Streets from 0 to ${n} each way. ${plural(found.length, 'block')} of tunnel found. ${streets.join('; ')}`;
}

export function logOf(notebook: Notebook): Line[] | undefined {
  return notebook.rounds.length > 0 ? roundReports(notebook).map((report) => [span(report)]) : undefined;
}

/** `length` is that of the tunnel, or of as much of it as is known or drawn. */
export function Figures({
  notebook,
  length = 0,
}: {
  readonly notebook: Notebook;
  readonly length?: number;
}): VNode {
  const { options, rounds } = notebook;
  return (
    <>
      <Stat label="Tunnel" tone={length > options.k ? 'danger' : 'lamp'} share={length / options.k}>
        {formatNumber(length)} <small>of {formatNumber(options.k)}</small>
      </Stat>
      <Stat label="Rounds" share={rounds.length / options.p} tone="frost">
        {rounds.length} <small>of {options.p}</small>
      </Stat>
      <Stat label="Probes">{formatNumber(probeCount(notebook))}</Stat>
    </>
  );
}

export function DigLegend({
  notebook: { tunnel, rounds, guess, correct },
}: {
  readonly notebook: Notebook;
}): VNode {
  const entries: [Sample, string][] = [];
  if (rounds.length > 0) {
    entries.push(
      [{ color: '#fff0c4', shape: 'disc' }, 'a hit'],
      [{ color: '#8fa3bf', shape: 'ring' }, 'a miss, numbered by round'],
      [{ color: INK.lamp, shape: 'line' }, 'tunnel, found'],
    );
    if (!guess) entries.push([{ color: INK.lamp, shape: 'ring' }, 'it goes on from here']);
  }
  if (tunnel && !correct) entries.push([{ color: '#e09a48', shape: 'dots' }, 'tunnel, not found']);
  if (guess && !correct) entries.push([{ color: INK.danger, shape: 'cross' }, 'a wrong guess']);
  return <Legend entries={entries} />;
}
