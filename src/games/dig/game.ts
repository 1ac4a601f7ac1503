import type { Game } from '../../core/game.ts';
import { formatNumber } from '../../core/text.ts';
import { bots } from './bots/index.ts';
import { encoding } from './encoding.ts';
import { imagine } from './imagine.ts';
import { presenter } from './presenter/index.ts';
import { review } from './review/index.ts';
import { DigState, missedScore } from './rules.ts';
import { DETECTOR, type Dig, schemas } from './schemas.ts';
import { tunnels } from './world/all-tunnels.ts';

const CLOCK_MS = 120_000;

export const dig: Game<Dig> = {
  id: 'dig',
  title: 'Dig',
  summary: 'Hide a tunnel under the streets, or find one with as few probes as you can.',
  rules: [
    'The Tunneler digs in secret from the bottom row of a street grid to the top row: one path of at most k blocks that never meets itself.',
    "The Detector has p rounds to probe intersections. A probe shows the tunnel's edges at that spot.",
    'Then the Detector must draw the whole tunnel exactly. The score is the number of probes, or infinity for a wrong guess.',
    'The Detector wants a low score, and the Tunneler a high one. In a match each side plays both roles.',
  ],
  credit: `Dennis Shasha's "Dig That!", from the Heuristic Problem Solving course at New York University.`,
  rulesVersion: 1,
  endings: ['found', 'missed'],
  seats: [
    { name: 'tunneler', better: 'high', clock: CLOCK_MS },
    { name: 'detector', better: 'low', clock: CLOCK_MS, failures: ['missed'] },
  ],
  decidingSeat: DETECTOR,
  openSeat: DETECTOR,
  schemas,
  bots,
  presenter,
  tunnels,
  review,
  encoding,
  start: (options) => new DigState(options),
  imagine,
  scoreRange: (options) => ({ min: 0, max: missedScore(options) }),
  formatScore: (score, options) => (score === missedScore(options) ? 'infinity' : formatNumber(score)),
};
