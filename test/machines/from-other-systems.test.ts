// Bots that were written on Windows or a Mac, or have been through an archive.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { shellWord } from '../../src/core/shell-words.ts';
import { splitCommand } from '../../src/programs/build/command-line.ts';
import { respelt } from '../../src/programs/build/file-spelling.ts';
import { prepareBot } from '../../src/programs/prepare.ts';
import { karst, karstJson, scratch } from '../support/cli.ts';
import { echo } from '../support/echo.ts';
import { lacksProgram } from '../support/needs.ts';
import { playEcho, pythonBot } from '../support/seats.ts';

const PYTHON = pythonBot();
const crlf = (text: string) => `${text}\n`.replaceAll('\n', '\r\n');
const RUN = 'set -e\ncd "$(dirname "$0")"\nif true; then\n  exec python3 b.py\nfi';
const manifest = (run: string[], build?: string[]) => ({ 'bot.json': JSON.stringify({ run, build }) });

describe.skipIf(['python3', 'g++', 'bwrap'].some(lacksProgram))('a bot', () => {
  describe.each([false, true])('with sandbox %s plays', (sandbox) => {
    it.each([
      ['a script with CRLF', ['./run.sh'], { 'run.sh': crlf(`#!/bin/bash\n${RUN}`) }, 'run.sh'],
      ['a script with CRLF and no run bit', ['run.sh'], { 'run.sh': crlf(`#!/bin/sh\n${RUN}`) }],
      ['a script with CRLF that a shell is given', ['sh', '-e', 'run.sh'], { 'run.sh': crlf(RUN) }],
      ['a script in UTF-16', ['bash', 'run.sh'], { 'run.sh': Buffer.from(`\ufeff${crlf(RUN)}`, 'utf16le') }],
      [
        'a script that calls another',
        ['./run.sh'],
        { 'run.sh': crlf('./x/go.sh'), 'x/go.sh': crlf('python3 b.py') },
      ],
      ['a script with no ending or run bit', ['./run'], { run: `#!/usr/bin/env bash\n${RUN}` }],
      ["a script for Homebrew's Python", ['./run'], { run: `#!/opt/homebrew/bin/python3\n${PYTHON}` }, 'run'],
      ['a Python script with CRLF', ['./run'], { run: crlf(`#!/usr/bin/env python3\n${PYTHON}`) }, 'run'],
      ['a name in another case', ['python3', 'B.PY'], {}],
      ['a path from Windows', ['python.exe', '.\\Src\\main.py'], { 'src/Main.py': PYTHON }],
      ['an accent as a Mac spells it', ['José.py'], { 'Jose\u0301.py': PYTHON }],
      ['by the py launcher', ['py', '-3', 'b.py'], {}],
    ])('%s', async (_, run, files, program?) => {
      const folder = scratch({ 'b.py': PYTHON, ...manifest(run), ...files });
      if (program) chmodSync(join(folder, program), 0o755);
      const played = await playEcho(folder, { confinement: { sandbox } });
      expect(played, played.stderr).toMatchObject({ status: 'ok', ending: 'found' });
    });

    it('after a build by a script with CRLF, of a program that it calls bot.exe', async () => {
      const folder = scratch({
        ...manifest(['.\\bot.exe'], ['Build.sh']),
        'build.sh': crlf('#!/bin/bash\ng++ -o bot Main.cpp'),
        'main.cpp': '#include "Lib\\Go.h"\nint main() { execlp("python3", "python3", "b.py", NULL); }',
        'lib/go.h': '#include <unistd.h>',
        'b.py': PYTHON,
      });
      const played = await playEcho(folder, { confinement: { sandbox } });
      expect(played, played.stderr).toMatchObject({ status: 'ok' });
    });

    it('as a submission that opens and imports its files in another case', async () => {
      const folder = scratch({
        'bot.mjs': `import { readFileSync } from 'node:fs';
import { type } from './Words.mjs';
readFileSync('Data\\\\Weights.txt');
export default () => ({ view }) => ({ type, shaft: view.first });`,
        'words.mjs': "export const type = 'call';",
        'data/weights.txt': '',
      });
      const played = await playEcho(folder, { confinement: { sandbox, alone: true } });
      expect(played, played.stderr).toMatchObject({ status: 'ok' });
    });
  });

  it('with CRLF stays as it is, in its own folder', async () => {
    const script = crlf(`pwd >&2\n${RUN}`);
    const folder = scratch({ 'b.py': PYTHON, 'run.sh': script, ...manifest(['./run.sh']) });
    expect(await playEcho(folder)).toMatchObject({ status: 'ok', logged: `${folder}\n` });
    expect(readFileSync(join(folder, 'run.sh'), 'utf8')).toBe(script);
  });

  it('keeps the backslash of a path in cmd:', async () => {
    const cwd = scratch({
      'py/bot.py': pythonBot({ turn: 'say({"type": "move", "room": message["view"]["exits"][0]})' }),
    });
    const { summary } = await karstJson(['run', 'hunt', '-s', '1', '--bot', 'cmd:python3 py\\bot.py'], {
      cwd,
    });
    expect(summary[0]).toMatchObject({ games: 1, forfeits: 0 });
  });

  it('that is named in the wrong case is pointed to', async () => {
    const { code, stderr } = await karst(['run', 'hunt', '--bot', 'MyBot.py'], {
      cwd: scratch({ 'mybot.py': '' }),
    });
    expect([code, stderr]).toEqual([2, 'karst: MyBot.py: no such file or folder; there is "mybot.py"\n']);
  });

  it('is told that a batch file is for Windows', async () => {
    const folder = scratch({ ...manifest(['run.bat']), 'run.bat': '@python b.py' });
    await expect(prepareBot(echo, folder)).rejects.toThrow(/runs ".\/run.bat", which only Windows can/);
  });
});

describe('a command', () => {
  it.each([
    ['python py\\bot.py', ['python', 'py\\bot.py']],
    ['"C:\\Program Files\\x.exe" "my bots\\" -v', ['C:\\Program Files\\x.exe', 'my bots\\', '-v']],
    ["python C:\\O'Brien\\a.py D'Arcy", ['python', "C:\\O'Brien\\a.py", "D'Arcy"]],
    ["python 'my bot.py' --name='a b' \"\"", ['python', 'my bot.py', '--name=a b', '']],
    ['node -e "f(\\"x\\")" \\\\host\\share', ['node', '-e', 'f("x")', '\\\\host\\share']],
  ])('on Windows: %s', (line, words) => expect(splitCommand(line, 'win32')).toEqual(words));

  it('on Windows is refused with an open quote', () =>
    expect(() => splitCommand('python "a b', 'win32')).toThrow(/quotation mark is not closed/));

  it('keeps bare words and doubtful names, and parts a class path as this system does', () => {
    const folder = scratch({ bot: '', 'a.py': '', 'A.py': '', 'lib/x.jar': '' });
    const words = ['java', '-cp', '.;Lib\\x.jar:y', 'Bot', 'A.PY'];
    expect(respelt(words, folder)).toEqual(['java', '-cp', '.:lib/x.jar:y', 'Bot', 'A.PY']);
  });

  it.each([
    ['-5', '-5'],
    ['Zoë', 'Zoë'],
    ['my bot', '"my bot"'],
    ['py\\bot.py', '"py\\bot.py"'],
    ['.\\my bot\\', '".\\my bot/"'],
    ['a=1,2', '"a=1,2"'],
    ['@seeds', '"@seeds"'],
    ['cmd:python "my bot.py"', `"cmd:python 'my bot.py'"`],
    ["$it's", "'$it''s'"],
  ])('is quoted for Windows: %s', (word, quoted) => expect(shellWord(word, 'windows')).toBe(quoted));

  it.each(['unix', 'any'])('for %s shells reaches a program as it is', (shells) => {
    const words = ['a b', "it's", '$HOME', '`id`', 'a\\', '"', '*', '', '~', 'x;y', 'hi!'];
    const line = ['printf', '%s\\n', ...words].map((word) => shellWord(word, shells)).join(' ');
    expect(execFileSync('bash', ['--norc', '-c', line], { encoding: 'utf8' })).toBe(`${words.join('\n')}\n`);
  });
});
