import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hunt } from '../../src/games/hunt/game.ts';
import { startGame } from '../../src/library/games.ts';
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
        'e_1005_5006_bot.kt': '',
      }),
    });
    const flags = ['--rubric', 'rubric.yaml', '--roster', 'roster.csv', '--gradebook', 'out.csv'];
    const { code, stdout, stderr } = await karst(['grade', 'hunt', '--all', 'all.zip', ...flags], { cwd });
    expect(code, stderr).toBe(0);
    expect(stderr).toContain('D: forfeited every game: exited with code 1');
    expect(stdout.split('\n').slice(1, -1)).toEqual([
      'Á,10,10,10,1,0,,1001,false',
      'B,10,10,10,1,0,,1002,true',
      'C,10,10,10,1,0,,1003,false',
      'D,0,10,0,0,1,,1004,false',
      expect.stringMatching(/^E,0,10,.*only ""bot.kt""",1005,false$/),
      'F,0,10,0,,0,nothing was handed in,1006,false',
    ]);
    expect(readFileSync(join(cwd, 'out.csv'), 'utf8')).toBe(`\ufeff${gradebook('20', '20', '20', '0')}`);
  });

  it('tells the teacher of all that could make a mark wrong, and shows a student no other marks', async () => {
    const cwd = scratch({
      'rubric.yaml': RUBRIC.replace('1..1', '1..2'),
      'roster.csv': 'name,id\nA,a001\nB,b002\nTom Hunt,hunt\n',
      'class/hunt-a001.py': BOT,
      'class/b002.py': BOT.replace(
        'view = turn["view"]',
        `$&\n        if not self.tries and view["room"] == ${startGame('hunt', 2).view().room}: import no_such_library`,
      ),
    });
    const flags = [
      '--rubric',
      'rubric.yaml',
      '--roster',
      'roster.csv',
      '--db',
      'm.db',
      '--feedback',
      'pages',
    ];
    const { stderr } = await karst(['grade', 'hunt', '--all', 'class', ...flags], { cwd });
    expect(stderr).toContain('whose ids are in its name: "hunt-a001 for Tom Hunt and A".');
    expect(stderr).toMatch(/^B: forfeited 1 of 2 games: .*No module named 'no_such_library'$/m);
    expect(stderr).toContain('Those games are kept in m.db, so if you install it, remove that file');
    expect(readFileSync(join(cwd, 'pages/B.html'), 'utf8')).toContain('add --sandbox');
    const { stdout } = await karst(['tournament', '--db', 'm.db', '--replays', 'r', '--entrant', 'B'], {
      cwd,
    });
    expect(stdout).toContain('B forfeits');
    expect(stdout).not.toContain('Tom Hunt');
  });

  it('says which of several bots played, and gives no mark where that is in doubt', async () => {
    const own = (level: number) => `${BOT}\nLEVEL = ${level}\n`;
    const cwd = scratch({
      'rubric.yaml': RUBRIC,
      'roster.csv': 'name,id\nA,a\nB,b\nC,c\nD,d\n',
      ...{ 'all/a/bot.py': own(1), 'all/a/bot (1).py': own(2) },
      ...{ 'all/b/v1/bot.py': own(1), 'all/b/v2/bot.py': own(2) },
      'all/c.zip': zipped(STARTER).subarray(0, 200),
      'all/d.py': BOT,
    });
    const grade = ['grade', 'hunt', '--rubric', 'rubric.yaml'];
    const flags = ['--roster', 'roster.csv', '--gradebook', 'out.csv', '--feedback', 'pages', '--db', 'm.db'];
    const { stderr } = await karst([...grade, '--all', 'all', ...flags], { cwd });
    const choice = 'the bot that plays is bot.py, and not bot (1).py';
    expect(stderr).toContain(`A: ${choice}`);
    expect(stderr).toContain('Handed in the starter with no change: "D".');
    const read = (name: string) => readFileSync(join(cwd, name), 'utf8');
    expect(read('out.csv')).toBe('name,id,score\nA,a,10\nB,b,\nC,c,\nD,d,10\n');
    expect(read('pages/A.html')).toContain(choice);
    expect(JSON.parse(read('pages/A.json')).output).toBe(choice);

    // For an appeal, one student's file is marked again where it lies among the others.
    expect(JSON.parse((await karst([...grade, 'all/d.py'], { cwd })).stdout).score).toBe(10);
    const games = await karst(['tournament', '--db', 'm.db', '--games', '--entrant', 'B'], { cwd });
    expect(games.stderr).toContain('"B" has no games: cannot tell whether v1/bot.py or v2/bot.py');
  });

  it('has a warning above its standings when most of it fails in one way', async () => {
    const needy = 'import no_such_module';
    const cwd = scratch({ 'a_1001_5001_a.py': needy, 'b_1002_5002_b.py': needy, 'c_1003_5003_bot.py': BOT });
    const { stderr } = await karst(['tournament', 'hunt', '.', '-n', '1', '--db', 't.db'], { cwd });
    expect(stderr).toMatch(/2 of 3 submissions failed in the same way.*No module named 'no_such_module'/);
  });
});
