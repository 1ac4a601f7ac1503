import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hunt } from '../../src/games/hunt/game.ts';
import { kitFiles } from '../../src/programs/kits/kit.ts';
import { karst, scratch } from '../support/cli.ts';
import { tarred, zipped } from '../support/hand-ins.ts';
import { lacksProgram } from '../support/needs.ts';

const RUBRIC = `secret: a phrase for the tests
tests: [{ name: A, seeds: 1..1, measure: finished, thresholds: [{ atLeast: 1, points: 10 }] }]`;
const STARTER = Object.fromEntries(kitFiles(hunt, 'python', 'bot'));
const BOT = STARTER['bot.py']!;

describe.skipIf(['python3', 'bwrap', 'zip', 'tar'].some(lacksProgram))('a download', () => {
  it('is marked as it is, and its gradebook filled in', async () => {
    const gradebook = (...marks: string[]) =>
      `Student,ID,Section,Hunt (7)\nPoints Possible,,,20.00\n${['Á', 'B', 'C', 'D', 'E', 'F'].map((name, at) => `${name},100${at + 1},X,${marks[at] ?? ''}\n`).join('')}`;
    const cwd = scratch({
      'rubric.yaml': RUBRIC,
      'roster.csv': gradebook(),
      'all.zip': zipped({
        'a_1001_5001_my bot.py': BOT.replace('if __name__ == "__main__":\n    ', ''),
        'b_LATE_1002_5002_hunter-1.py': BOT,
        'b_LATE_1002_5003_karst-1.py': STARTER['karst.py']!,
        'c_1003_5004_hunt.zip': zipped({ 'in.tgz': tarred(STARTER, '-z'), 'report.pdf': '' }),
        'd_1004_5005_bot.py': 'raise SystemExit(1)',
        'e_1005_5006_bot.rb': '',
      }),
    });
    const flags = ['--rubric', 'rubric.yaml', '--roster', 'roster.csv', '--gradebook', 'out.csv'];
    const { code, stdout, stderr } = await karst(['grade', 'hunt', '--all', 'all.zip', ...flags], { cwd });
    expect(code, stderr).toBe(0);
    expect(stdout.split('\n').slice(1, -1)).toEqual([
      'Á,10,10,10,1,0,,1001,false',
      'B,10,10,10,1,0,,1002,true',
      'C,10,10,10,1,0,,1003,false',
      'D,0,10,0,0,1,,1004,false',
      expect.stringMatching(/^E,0,10,.*only ""bot.rb""",1005,false$/),
      'F,0,10,0,,0,nothing was handed in,1006,false',
    ]);
    expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe(`\ufeff${gradebook('20', '20', '20', '0')}`);
  });

  it('has a warning above its standings when most of it fails in one way', async () => {
    const needy = 'import no_such_module';
    const cwd = scratch({ 'a_1001_5001_a.py': needy, 'b_1002_5002_b.py': needy, 'c_1003_5003_bot.py': BOT });
    const { stderr } = await karst(['tournament', 'hunt', '.', '-n', '1', '--db', 't.db'], { cwd });
    expect(stderr).toMatch(/2 of 3 submissions failed in the same way.*No module named 'no_such_module'/);
  });
});
