import { execFileSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KARST, karst, karstJson, scratch, startKarst } from '../support/cli.ts';
import { startServe } from '../support/online.ts';
import { hunter } from '../support/shell-bots.ts';
import { runIn } from '../support/tournament-files.ts';

describe('a submission that changed after the reveal', () => {
  it('is marked in each form, with a command that plays on fresh seeds', async () => {
    const files = { ...hunter("it's here/ada", 1), ...hunter("it's here/bo", 2), "it's here/torn.zip": 'PK' };
    const cwd = scratch({ ...files, 't-fresh.db': 'taken' });
    const args = [
      'tournament',
      'hunt',
      "it's here",
      '--no-sandbox',
      '-j',
      '1',
      '--db',
      't.db',
      '--salt',
      'x',
    ];
    args.push('--seeds', '1..2', '--set', 'pits=2', '--bot', 'random', '--time-limit', '90000');
    const first = await karst(args, { cwd });
    expect(first.stdout + first.stderr).not.toMatch(/\*|fresh/);
    appendFileSync(join(cwd, "it's here/bo/bot.sh"), '# a table of answers\n');

    const { stdout, stderr } = await karst(args, { cwd });
    expect(stdout.match(/^.*\*.*$/gm)).toEqual([
      expect.stringMatching(/^ +\d +bo .* \*$/),
      '* Changed or came after the seeds were revealed, so its author may have known them.',
    ]);
    const csv = await karst(['tournament', '--db', 't.db', '--csv'], { cwd });
    const rows = csv.stdout
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    expect(rows[0]!.slice(-2)).toEqual(['error', 'changedAfterReveal']);
    const marks = Object.fromEntries(rows.slice(1).map((cells) => [cells[1], cells.at(-1)]));
    expect(marks).toEqual({ ada: 'false', bo: 'true', random: 'false', torn: '' });

    const [, command] = stderr.match(/on fresh seeds:\n {2}(.*)\n/)!;
    expect(csv.stderr).toContain(command);
    const script = `karst() { "${process.execPath}" "${KARST}" "$@" --json; }; ${command}`;
    const fresh = JSON.parse(execFileSync('sh', ['-c', script], { cwd, encoding: 'utf8', stdio: 'pipe' }));
    expect(fresh).toMatchObject({ games: 6, options: { pits: 2 }, timeLimitMs: 90_000, sandbox: false });
    expect(fresh.standings.map((row) => row.changedAfterReveal)).toEqual([false, false, false]);
    expect([fresh.salt, ...fresh.seeds].filter((secret) => ['x', '1', '2'].includes(secret))).toEqual([]);
    expect(readFileSync(join(cwd, 't-fresh.db'), 'utf8')).toBe('taken');
    expect(readdirSync(cwd)).toContain('t-fresh-2.db');
  });
});

describe('a served file', () => {
  const ask = (url: string, route = '') => fetch(`${url}api/tournament${route}`);
  const json = async (url: string, route = '') => (await ask(url, route)).json();

  it('is followed when it is deleted and made anew, moved over or copied over', async () => {
    const [db, other] = ['t.db', 'other.db'].map((name) => join(scratch(), name)) as [string, string];
    runIn(db, 'old:1');
    const finished = join(scratch(), 'finished.db');
    copyFileSync(db, finished);
    runIn(other, ['new:1', 2]);
    const { url } = await startServe('--db', db);
    const replacements = [
      () => copyFileSync(other, db),
      () => renameSync(other, db),
      async () => {
        rmSync(db);
        await expect.poll(async () => (await ask(url)).status).toBe(503);
        runIn(db, ['new:1', 2]);
      },
    ];
    for (const replace of replacements) {
      copyFileSync(finished, db);
      await expect.poll(async () => (await json(url)).stage).toBe('final');
      expect((await ask(url, '/replays/1')).status).toBe(200);
      await replace();
      expect((await ask(url, '/replays/1')).status).toBe(404);
      expect(await json(url, '/games')).toMatchObject(Array(2).fill({ seed: null, seats: [{ bot: 'new' }] }));
      await expect
        .poll(() => json(url))
        .toMatchObject({ stage: 'playing', games: 2, seeds: null, salt: null });
    }
  });

  it('is not final while a changed entrant builds, and Ctrl-C leaves no log to spoil the next file', async () => {
    const cwd = scratch(hunter('class/ada', 1));
    const args = ['tournament', 'hunt', 'class', '--no-sandbox', '-n', '1', '-j', '1', '--db', 't.db'];
    await karstJson(args, { cwd });
    const { url } = await startServe('--db', join(cwd, 't.db'));
    expect(await json(url)).toMatchObject({ stage: 'final' });
    writeFileSync(join(cwd, 'class/ada/bot.json'), '{"build": ["sleep", "600"], "run": ["sh", "bot.sh"]}');
    const { child, finished } = startKarst(args, { cwd });
    await expect.poll(() => json(url), { timeout: 120_000 }).toMatchObject({ stage: 'building', games: 1 });
    child.kill('SIGINT');
    await finished;
    expect([child.signalCode, readdirSync(cwd).sort()]).toEqual(['SIGINT', ['class', 't.db']]);
  });
});
