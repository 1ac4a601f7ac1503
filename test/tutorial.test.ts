import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { karst, ROOT, scratch } from './support/cli.ts';
import { lacksProgram } from './support/needs.ts';

it.skipIf(lacksProgram('python3'))(
  'the tutorial, followed to the letter, prints what it quotes and gives a bot that beats greedy',
  async () => {
    const cwd = scratch();
    const botFile = join(cwd, 'mybot/bot.py');
    const page = readFileSync(join(ROOT, 'docs/tutorial.md'), 'utf8');
    let lastCommand = [];
    let printed = '';

    for (const [, language, code] of page.matchAll(/^```(sh|python|text)\n([\s\S]*?)^```/gm)) {
      if (language === 'text') {
        for (const quoted of code.split('…\n')) expect(printed).toContain(quoted);
        continue;
      }
      if (language === 'python') {
        const method = new RegExp(`^    def ${code.match(/def (\w+)/)[1]}\\(.*\\n(        .*\\n)+`, 'm');
        const before = readFileSync(botFile, 'utf8');
        expect(before).toMatch(method);
        writeFileSync(botFile, before.replace(method, code));
        continue;
      }
      for (const line of code.trim().split('\n')) {
        lastCommand = line.split(' ').slice(1);
        const isVerdict = lastCommand[0] === 'compare';
        const {
          code: exit,
          stdout,
          stderr,
        } = await karst(isVerdict ? [...lastCommand, '--json'] : lastCommand, { cwd });
        printed = stdout;
        expect(exit, stderr).toBe(0);
        expect(stderr).not.toContain('forfeit');
        if (isVerdict) expect(JSON.parse(stdout).verdict).toBe('b');
      }
    }
    expect(lastCommand.slice(0, 4)).toEqual(['compare', 'cavern', 'greedy', 'mybot']);
  },
);
