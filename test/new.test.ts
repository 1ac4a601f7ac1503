import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { split } from 'shlex';
import { describe, expect, it } from 'vitest';
import { karst, karstJson, scratch } from './support/cli.ts';

describe('karst new', () => {
  it.each(["Zoë's bot 1", 'random'])(
    'writes a bot in %s, and prints a command that plays it',
    async (name) => {
      const cwd = scratch();
      const { stdout } = await karst(['new', 'Hunt', name, '--lang', 'TypeScript'], { cwd });
      expect(readdirSync(join(cwd, name))).toEqual([
        'README.md',
        'bot.json',
        'bot.ts',
        'karst.ts',
        'tsconfig.json',
      ]);
      const command = split(stdout.match(/^ {2}karst (.*)/m)[1]);
      const { summary, games } = await karstJson([...command, '-s', '1', '-j', '1'], { cwd });
      expect(summary).toMatchObject([{ bot: name, games: 20, forfeits: 0 }]);
      expect(games.some(({ ending }) => ending === 'won')).toBe(true);
    },
  );

  it('prints a command for each seat', async () => {
    const { stdout } = await karst(['new', 'dig', 'b', '--lang', 'rb'], { cwd: scratch() });
    expect(stdout.match(/karst .*/g)).toEqual([
      'karst run dig --bot b --seat tunneler -n 20',
      'karst run dig --bot b --seat detector -n 20',
    ]);
  });

  it.each([
    [['hunt', 'b'], 'choose a language: --lang ts, python, java, cpp, ruby or rust'],
    [
      ['hunt', 'b', '--lang', 'cobol'],
      'unknown language "cobol"; choose ts, python, java, cpp, ruby or rust',
    ],
    [['hunt', 'b', '--lang', 'java', '--form', 'temple'], '--form is only for cavern with --lang java'],
    [
      ['cavern', 'b', '--lang', 'java', '--form', 'x'],
      'unknown form "x"; choose pollack, pollack-flee, pollack-hunt, divermax, divermin, divermin-graph, mcdiver, temple, indiana or tennessee',
    ],
    [
      ['hunt', '.', '--lang', 'python'],
      'bot.py: this file exists, so nothing was written; choose another folder',
    ],
    [
      ['hunt', 'bot.py', '--lang', 'python'],
      'bot.py: cannot make the folder: a file is in the way of the folder',
    ],
  ])('refuses %j and changes nothing', async (args, message) => {
    const cwd = scratch({ 'bot.py': 'my work' });
    expect(await karst(['new', ...args], { cwd })).toMatchObject({ code: 2, stderr: `karst: ${message}\n` });
    expect(readdirSync(cwd)).toEqual(['bot.py']);
    expect(readFileSync(join(cwd, 'bot.py'), 'utf8')).toBe('my work');
  });
});
