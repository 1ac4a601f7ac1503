import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { karst, scratch } from '../support/cli.ts';

const BOT = 'export default () => ({ act: (view) => ({ type: "move", room: view.exits[0] }) });';
const WORK = { 'class/ada.ts': BOT, 'class/bo/src/bot.ts': BOT, 'class/cy.zip': 'zip', 'kit/plan.ts': '' };
const RUBRIC = ['--rubric', 'r.yaml', '--no-sandbox'];
const ONE_GAME = 'game: hunt\ntests: [{ name: Wins, count: 1, thresholds: [{ atLeast: 1, points: 1 }] }]';
const CLASS = ['grade', 'hunt', '--all', 'class', ...RUBRIC];
const OVER = 'would write over this file';

test.each([
  [[...CLASS, '--out', 'class/ada.ts'], `--out ${OVER}`],
  [[...CLASS, '--out', 'class/cy.zip'], `--out ${OVER}`],
  [[...CLASS, '--kit', 'kit', '--out', 'kit/plan.ts'], `--out ${OVER}`],
  [[...CLASS, '--roster', 'r.csv', '--gradebook', 'class/bo/src/bot.ts'], `--gradebook ${OVER}`],
  [[...CLASS, '--feedback', 'class/bo'], 'this is a submission, so --feedback needs another folder'],
  [['grade', 'hunt', 'class/bo', ...RUBRIC, '--out', 'class/bo/src/bot.ts'], `--out ${OVER}`],
  [['grade', 'hunt', 'class/bo/', ...RUBRIC, '--out', 'class/bo/src/bot.ts'], `--out ${OVER}`],
  [['tournament', 'hunt', 'class', '--report', 'class/ada.ts'], `--report ${OVER}`],
  [['tournament', 'hunt', 'class', '--replays', 'class/bo'], 'so --replays needs another folder'],
  [['similar', 'hunt', 'class', '--report', 'class/ada.ts'], `--report ${OVER}`],
])('case %#: an output that is a submission is refused, and the work is kept', async (words, cause) => {
  const cwd = scratch({ ...WORK, 'r.yaml': ONE_GAME, 'r.csv': 'name,id\nada,1\n' });
  expect(await karst(words, { cwd })).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  for (const [name, text] of Object.entries(WORK)) expect(readFileSync(join(cwd, name), 'utf8')).toBe(text);
  expect(readdirSync(join(cwd, 'class/bo'))).toEqual(['src']);
});

test('outputs among the submissions may be written again', async () => {
  const cwd = scratch({ 'class/bot.ts': BOT, 'r.yaml': ONE_GAME });
  for (let run = 0; run < 2; run++) {
    const words = [...CLASS, '--out', 'class/marks.csv', '--feedback', 'class/pages'];
    expect(await karst(words, { cwd })).toMatchObject({ code: 0 });
  }
  expect(readdirSync(join(cwd, 'class/pages'))).toEqual(['bot.html', 'bot.json']);
});
