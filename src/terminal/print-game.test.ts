import { expect, test } from 'vitest';
import { findGame, playBots, startMatch } from '../../test/support/games.ts';
import { recordReplay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { printGame } from './print-game.ts';

const printed = (match, names: string[], logs = []) =>
  printGame(new Timeline(recordReplay(match, names, { logs }), match.setup));

test('logs and events stand under their turns, from before the first action to after a forfeit', () => {
  const match = startMatch(findGame('dig'), { settings: { n: 1, k: 1 } });
  match.submit(JSON.parse('{"type":"dig","edges":[[[0,0],[0,1]]]}'));
  match.submit({ type: 'probe', vertices: [[1, 1]] });
  match.forfeit(1, { status: 'illegal', message: 'refused', sent: 'ok\u001b[2J' });
  const logs = [
    { turn: 0, seat: 0, text: 'loading\n' },
    { turn: 2, seat: 1, text: 'one\r\n9. ann {}\r\u001b]0;title\u0007\n' },
    { turn: 1, seat: 0, text: 'digging' },
    { turn: 3, seat: 1, text: 'stuck\n' },
    { turn: 9, seat: 7, text: 'edited\n' },
  ];
  expect(printed(match, ['ann', 'bo'], logs).split('\n\n')).toContain(
    [
      'At the start',
      '    log of ann: loading',
      '1. ann {"type":"dig","edges":[[[0,0],[0,1]]]}',
      '    log of ann: digging',
      '    event: dug',
      '2. bo {"type":"probe","vertices":[[1,1]]}',
      '    log of bo: one',
      '    log of bo: 9. ann {}\\u000d\\u001b]0;title\\u0007',
      '    event: probed {"round":1,"vertices":[[1,1]],"edges":[]}',
      '3. bo forfeits (illegal)',
      '    sent: ok\\u001b[2J',
      '    log of bo: stuck',
      '    log of seat 7: edited',
    ].join('\n'),
  );
});

test('events from before the first action are shown', () => {
  expect(printed(startMatch(findGame('rogue')), ['ann'])).toContain(
    'At the start\n    event: arrive {"depth":1',
  );
});

test('the log of a walk is shown once, and later logs keep to their turns', async () => {
  const { match } = await playBots(findGame('cavern'), ['champion']);
  const turn = match.actions.findIndex(({ path }) => path?.length > 1) + 1;
  const logs = [turn, turn + 1].map((at) => ({ turn: at, seat: 0, text: `on ${at}` }));
  const found = [...printed(match, ['ann'], logs).matchAll(/^(\d+)\. .*\n {4}log of ann: on (\d+)$/gm)];
  expect(found.map(([, shown, logged]) => `${shown} ${logged}`)).toEqual(
    logs.map((log) => `${log.turn} ${log.turn}`),
  );
});
