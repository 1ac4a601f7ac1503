import { expect, test } from 'vitest';
import { startMatch } from '../../../../test/support/games.ts';
import { recordReplay } from '../../../referee/replay.ts';
import { restore } from '../../../referee/timeline.ts';
import { dig } from '../game.ts';
import { edgesOfPath } from './edges.ts';
import { VERBATIM_PROBE_BYTES } from './short-actions.ts';

function play(points: number) {
  const match = startMatch(dig, { settings: { n: 1, p: 2 } });
  const edges = edgesOfPath([
    [0, 0],
    [0, 1],
  ]);
  const far = Array.from({ length: points }, (_, at) => [-9e15, -9e15 + Math.min(at, 3000)]);
  match.submit({ type: 'dig', edges });
  match.submit({ type: 'probe', vertices: [[0, 0], [-2, 0], ...far] });
  match.submit({ type: 'probe', vertices: [far[0], [1, 1]] });
  match.submit({ type: 'guess', edges });
  return { match, actions: recordReplay(match, ['a', 'b']).actions };
}

test('probes that would crowd a replay are recorded shorter, with the same outcome', () => {
  const { match, actions } = play(700_000);
  expect(match.outcome.scores).toEqual([3004, 3004]);
  expect(JSON.stringify(actions).length).toBeLessThan(14 * 3004);
  expect(restore({ setup: match.setup, seed: match.seed, actions }).outcome).toEqual(match.outcome);
});

test('fewer are recorded as they were played', () => {
  const { match, actions } = play(4000);
  expect(actions).toEqual(match.actions);
});

test('probes are kept as they were up to the last byte of the limit', () => {
  const { state } = startMatch(dig, { settings: { n: 1, p: 3 } });
  const probe = (vertices) => state.act({ type: 'probe', vertices });
  state.act({
    type: 'dig',
    edges: edgesOfPath([
      [0, 0],
      [0, 1],
    ]),
  });
  // Such a point takes 38 bytes with its comma, and a list one more. The second list takes 19.
  probe(Array((VERBATIM_PROBE_BYTES - 1 - 19) / 38).fill([-9e15, -9e15]));
  probe([[1_000_000, 1_000_000]]);
  expect(state.actionsForReplay()).toBeUndefined();
  probe([]);
  expect(state.actionsForReplay()).toHaveLength(4);
});
