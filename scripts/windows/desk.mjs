// A student's folder on Windows, and Karst as it is called there.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const KARST = fileURLToPath(new URL('../../dist/karst.js', import.meta.url));

export const home = mkdtempSync(join(tmpdir(), 'Zoë Müller '));
export const desk = join(home, 'My cavé bots');
mkdirSync(desk);

/** With CRLF, as Notepad would. */
export function write(files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(desk, name)), { recursive: true });
    const text = typeof content === 'string' ? content : JSON.stringify(content, null, 2);
    writeFileSync(join(desk, name), `${text}\n`.replaceAll('\n', '\r\n'));
  }
}

write({ 'bin/karst.cmd': `@"${process.execPath}" "${KARST}" %*` });

/** `first` are folders of the desk that come before the PATH. */
function optionsWith({ first = [], path = process.env.PATH, input = '' } = {}) {
  const others = Object.entries(process.env).filter(([name]) => name.toUpperCase() !== 'PATH');
  const env = {
    ...Object.fromEntries(others),
    PATH: [...[...first, 'bin'].map((folder) => join(desk, folder)), path].join(';'),
    KARST_CACHE_DIR: join(home, 'cache'),
    KARST_DATA_DIR: join(home, 'data'),
  };
  return { cwd: desk, env, input, encoding: 'utf8', timeout: 300_000 };
}

export const attempt = (args, options) => spawnSync(process.execPath, [KARST, ...args], optionsWith(options));

export const begin = (args) => spawn(process.execPath, [KARST, ...args], optionsWith());

/** A line as it is pasted into cmd. */
export const paste = (line) => spawnSync(line, { ...optionsWith(), shell: true });

export function karst(args, options) {
  const { status, stdout, stderr } = attempt(args, options);
  assert.equal(status, 0, `karst ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** Plays five games of Hunt without a forfeit, and gives their scores. */
export function plays(bot, options) {
  const { games } = JSON.parse(karst(['run', 'hunt', '--bot', bot, '-s', '1', '-n', '5', '--json'], options));
  const seats = games.map(({ seats: [seat] }) => seat);
  assert.deepEqual(
    seats.map(({ status }) => status),
    Array(5).fill('ok'),
    JSON.stringify(seats[0]),
  );
  return seats.map(({ score }) => score);
}

export async function until(what, isSo) {
  for (let tries = 0; tries < 300 && !isSo(); tries++) await sleep(100);
  assert.ok(isSo(), `waited in vain until ${what}`);
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
