// The champion in both seats: on tunnels of our own making, and on the reference tunnels where they are present.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/random.ts';
import { champion } from '../../src/games/dig/bots/champion/index.ts';
import { edgesOfPath } from '../../src/games/dig/edges.ts';
import { dig } from '../../src/games/dig/game.ts';
import { DETECTOR, type Dig, type Edge, TUNNELER, type Vertex } from '../../src/games/dig/schemas.ts';
import { Match } from '../../src/referee/match.ts';
import { createSetup } from '../../src/referee/setup.ts';
import { mixedTunnels } from '../../test/support/dig-tunnels.ts';

/** The prototype's mean probes, by n,k,p. */
const PROTOTYPE = {
  '18,40,3': 73.7,
  '5,9,3': 9.5,
  '10,20,3': 27.4,
  '10,30,2': 42.0,
  '18,60,5': 78.8,
  '30,90,4': 169.8,
};
const TUNNELER_SETTING = '18,40,3';
const GAMES = 60;
const TUNNELER_GAMES = 30;

const referenceFile = join(process.env.KARST_FIXTURES ?? '../shared/fixtures', 'dig/tunnels.json');
const reference: Record<string, Vertex[][]> | undefined = existsSync(referenceFile)
  ? JSON.parse(readFileSync(referenceFile, 'utf8'))
  : undefined;

function optionsOf(setting: string): Dig['options'] {
  const [n, k, p] = setting.split(',').map(Number) as [number, number, number];
  return { n, k, p };
}

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The champion detects each tunnel, and digs those that are null. */
function play(setting: string, tunnels: readonly (Edge[] | null)[]): { probes: number; seconds: number[] } {
  const seconds = [0, 0];
  let probes = 0;
  for (const [seed, edges] of tunnels.entries()) {
    const match = new Match(createSetup(dig, optionsOf(setting)), BigInt(seed));
    const policies = dig.seats.map((_, seat) => champion.start(match.startMessage(seat)));
    while (!match.outcome) {
      const [{ seat }, began] = [match, cpuSeconds()];
      const action =
        seat === TUNNELER && edges ? { type: 'dig', edges } : policies[seat]!(match.turnMessage());
      seconds[seat]! += (cpuSeconds() - began) / tunnels.length;
      const step = match.submit(action);
      if ('refused' in step) throw new Error(`${setting}, game ${seed}: ${step.refused}`);
    }
    if (match.outcome.ending !== 'found') throw new Error(`${setting}, game ${seed}: a wrong guess`);
    probes += match.outcome.scores[DETECTOR]! / tunnels.length;
  }
  return { probes, seconds };
}

const row = (...cells: (string | number)[]): void => console.log(`| ${cells.join(' | ')} |`);

/** Gives the mean probes by setting. */
function reportDetector(title: string, tunnelsOf: (setting: string) => Vertex[][]): Map<string, number> {
  console.log(`### Detector, ${title}\n`);
  row('n,k,p', 'prototype', 'champion', 'ratio', 'CPU s a game');
  row('---', '---', '---', '---', '---');
  const means = new Map<string, number>();
  let product = 1;
  for (const [setting, prototype] of Object.entries(PROTOTYPE)) {
    const { probes, seconds } = play(setting, tunnelsOf(setting).map(edgesOfPath));
    row(
      setting,
      prototype,
      probes.toFixed(1),
      (probes / prototype).toFixed(3),
      seconds[DETECTOR]!.toFixed(2),
    );
    means.set(setting, probes);
    product *= probes / prototype;
  }
  console.log(`\nGeometric mean of the ratios: ${(product ** (1 / means.size)).toFixed(3)} (target: 0.9).\n`);
  return means;
}

const sets = new Map<string, Map<string, number>>();
if (reference)
  sets.set(
    'reference',
    reportDetector('reference tunnels', (setting) => reference[setting]!),
  );
const generated = (setting: string): Vertex[][] => mixedTunnels(optionsOf(setting), GAMES, new Random(2025));
sets.set('generated', reportDetector('generated tunnels', generated));

const { probes, seconds } = play(TUNNELER_SETTING, new Array(TUNNELER_GAMES).fill(null));
console.log(`### Tunneler, ${TUNNELER_SETTING}\n`);
row('against', 'their probes', "the champion's", 'ratio (target: 1.15)', 'CPU s a game');
row('---', '---', '---', '---', '---');
for (const [name, means] of sets) {
  const usual = means.get(TUNNELER_SETTING)!;
  row(
    `${name} tunnels`,
    usual.toFixed(1),
    probes.toFixed(1),
    (probes / usual).toFixed(3),
    seconds[TUNNELER]!.toFixed(2),
  );
}
