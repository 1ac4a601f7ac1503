// Runs on Windows. Words on the command line choose checks by their names.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, begin, desk, home, isAlive, karst, paste, plays, until, write } from './desk.mjs';

const PYTHON = spawnSync('python', ['-c', 'import sys; print(sys.executable)'], {
  encoding: 'utf8',
}).stdout.trim();
const SYSTEM = join(process.env.SystemRoot, 'system32');

const checks = new Map();
const check = (name, work) => checks.set(name, work);

const starters = { python: 'pythön bot', ts: 'typescript bót' };
for (const [lang, folder] of Object.entries(starters)) {
  karst(['new', 'hunt', folder, '--lang', lang]);

  check(`new and run, for every game in ${lang}`, () => {
    for (const game of ['hunt', 'race', 'rogue', 'cavern', 'dig']) {
      const line = /^ {2}(karst run .*)$/m.exec(karst(['new', game, `${game} ${folder}`, '--lang', lang]))[1];
      const { status, stdout, stderr } = paste(`${line} --json`);
      assert.equal(status, 0, `${line}\n${stderr}`);
      const [{ games, forfeits }] = JSON.parse(stdout).summary;
      assert.ok(games >= 20 && forfeits === 0, `${line}: ${forfeits} forfeits in ${games} games\n${stderr}`);
    }
  });

  check(`compare, in ${lang}`, () => {
    const { verdict } = JSON.parse(
      karst(['compare', 'hunt', 'random', `.\\${folder}\\`, '-s', '1', '--json']),
    );
    assert.equal(verdict, 'b');
  });

  check(`replay, in ${lang}`, () => {
    karst(['run', 'hunt', '--bot', folder, '-s', '7', '--log', '--replays', `gämes of ${lang}`]);
    const file = `gämes of ${lang}\\hunt-7.json`;
    assert.match(karst(['replay', file, '--verify']), /verifies: hunt, seed 7/);
    assert.ok(karst(['replay', file]).includes(`1. ${folder}`));
  });

  check(`play --classic, against ${lang}`, () => {
    karst(['new', 'race', `rival ${folder}`, '--lang', lang]);
    // Three normal moves, as Windows ends its lines.
    const input = '\r\n0\r\n\r\n1\r\n\r\n2\r\n';
    const { status, stdout, stderr } = attempt(
      ['play', 'race', '--classic', '-s', '3', '--vs', `rival ${folder}`],
      { input },
    );
    assert.equal(status, 0, stderr);
    assert.equal(stdout.match(/moving type \(/g).length, 4);
    assert.doesNotMatch(stdout + stderr, /re-input|forfeit/);
  });
}

const inCopy = (name, files) => {
  cpSync(join(desk, starters.python), join(desk, name), { recursive: true });
  write(Object.fromEntries(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text])));
  return name;
};
const playsAlike = (bot, options) => assert.deepEqual(plays(bot, options), plays(starters.python));

check('a backslash in cmd:', () => {
  playsAlike(`cmd:python ${inCopy('py', {})}\\bot.py`);
  playsAlike(`cmd:"${PYTHON}" "${starters.python}\\bot.py"`);
  playsAlike(`cmd:python ${inCopy("O'Brien", {})}\\bot.py`);
});

check('the command that plays a game again', () => {
  write({ 'a crash/bot.py': 'raise SystemExit("out of luck")' });
  for (const bot of ['a crash\\bot.py', '.\\a crash\\', 'cmd:python "a crash\\bot.py"']) {
    const { stderr } = attempt(['run', 'hunt', '--bot', bot, '-s', '-5']);
    const line = /to play it again: (.*)/.exec(stderr)[1];
    assert.match(paste(line).stderr, /seed -5.*out of luck/, line);
  }
});

check('batch files', () => {
  const echoing = 'set A=1\nset B=2\npython "%~dp0bot.py" %*';
  playsAlike(inCopy('batch & co', { 'run.bat': echoing, 'bot.json': { run: ['run.bat', 'a b', '&'] } }));
  playsAlike(inCopy('no ending', { 'go.cmd': echoing, 'bot.json': { run: ['./go'] } }));
  playsAlike('cmd:"batch & co\\run.bat"');
  write({ 'shims/tool.cmd': '@python %*' });
  playsAlike(inCopy('by a tool', { 'bot.json': { run: ['tool', 'bot.py'] } }), { first: ['shims'] });
});

check('a built bot.exe', () => {
  const build = `@copy "${process.execPath}" bot.exe`;
  const player = `require('child_process').spawnSync('python', ['bot.py'], { stdio: 'inherit' })`;
  for (const [index, word] of ['./bot', 'bot', 'bot.exe', '.\\bot.exe'].entries()) {
    const manifest = { build: ['build.cmd'], run: [word, '-e', player] };
    playsAlike(inCopy(`built ${index}`, { 'build.cmd': build, 'bot.json': manifest }));
  }
});

check('the py launcher, and the alias that only leads to the Store', () => {
  write({
    'store/python3.cmd': '@echo Python was not found 1>&2\n@exit /b 9009',
    'launcher/py.cmd': `@if "%~1"=="-3" ("${PYTHON}" %2 %3) else "${PYTHON}" %*`,
  });
  const alone = { first: ['store', 'launcher'], path: SYSTEM };
  playsAlike(starters.python, alone);
  playsAlike(`cmd:py -3 "${starters.python}\\bot.py"`, alone);
  const { status, stderr } = attempt(['run', 'hunt', '--bot', starters.python], {
    first: ['store'],
    path: SYSTEM,
  });
  assert.equal(status, 2);
  assert.match(stderr, /install Python 3 \(winget/);
});

check('a virtual environment', () => {
  assert.equal(spawnSync(PYTHON, ['-m', 'venv', '--without-pip', join(desk, 'venv')]).status, 0);
  write({ 'venv/Lib/site-packages/installed.py': '' });
  const code = readFileSync(join(desk, starters.python, 'bot.py'), 'utf8');
  playsAlike(inCopy('with a package', { 'bot.py': `import installed\n${code}` }), {
    first: ['venv/Scripts'],
  });
});

for (const [how, last, flags] of [
  ['exits', 'pass', []],
  [
    'runs out of time',
    'input(); print(\'{"type": "ready"}\', flush=True); time.sleep(600)',
    ['--time-limit', '500'],
  ],
  ['loses Karst', 'time.sleep(600)', ['--time-limit', '0']],
]) {
  check(`the children of a bot that ${how}`, async () => {
    const sleeper = `subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"], stdin=-3, stdout=-3, stderr=-3)`;
    const note = `open("pid.new", "w").write(str(${sleeper}.pid)); os.rename("pid.new", "pid")`;
    // The child's own parent is gone at once.
    write({
      [`${how}/parent.py`]: `import os, subprocess, sys\n${note}`,
      [`${how}/bot.py`]: `import subprocess, sys, time\nsubprocess.run([sys.executable, "parent.py"])\n${last}`,
    });
    const running = begin(['run', 'hunt', '--bot', how, '-s', '1', ...flags]);
    await until('it has a child', () => existsSync(join(desk, how, 'pid')));
    const pid = Number(readFileSync(join(desk, how, 'pid'), 'utf8'));
    if (how === 'loses Karst') {
      assert.ok(isAlive(pid));
      running.kill();
    }
    await until('the child has ended', () => !isAlive(pid));
  });
}

check('a tournament, or a plain word on why there can be none', () => {
  for (const folder of Object.values(starters))
    cpSync(join(desk, folder), join(desk, 'class', folder), { recursive: true });
  const call = ['tournament', 'hunt', 'class', '--no-sandbox', '-n', '3', '--db', 'cläss.db'];
  for (const { status, stdout, stderr } of [attempt(call), attempt(call)]) {
    assert.doesNotMatch(stderr, /^\s+at /m);
    if (status === 0) assert.ok(stdout.includes(starters.ts));
    else assert.match(stderr, /needs the package libsql, whose native part does not load/);
    assert.deepEqual(
      readdirSync(desk).filter((name) => name.endsWith('.lock')),
      [],
    );
    if (status !== 0) return 'SQLite does not load here';
  }
});

console.log(`Node ${process.versions.node} on ${process.platform}, in ${desk}`);
const words = process.argv.slice(2);
for (const [name, work] of checks) {
  if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
  try {
    const remark = await work();
    console.log(`ok      ${name}${remark ? ` (${remark})` : ''}`);
  } catch (error) {
    console.log(`FAILED  ${name}\n${error.message.replace(/^/gm, '        ')}`);
    process.exitCode = 1;
  }
}
rmSync(home, { recursive: true, force: true, maxRetries: 5 });
