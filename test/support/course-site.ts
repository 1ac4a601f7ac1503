// A course's site as its users reach it. The benchmark uses this too, so it has nothing of vitest's.
import { spawn } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { parseDocument } from 'yaml';
import { packageFile } from '../../src/system/paths.ts';

/** Starts `karst course serve`, behind the words of `before`. */
export async function startSite(folder: string, args: string[] = [], env = {}, before: string[] = []) {
  const port = args.includes('--port') ? [] : ['--port', '0'];
  const command = [...before, process.execPath, packageFile('dist', 'karst.js'), 'course', 'serve', folder];
  const child = spawn(command[0]!, [...command.slice(1), ...port, ...args], {
    env: { ...process.env, ...env },
  });
  let log = '';
  const ended = new Promise((done) => child.on('exit', done));
  const url = await new Promise<string>((found, fail) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        log += text;
        const address = /listening on (\S+)\n/.exec(log)?.[1];
        if (address) found(address);
      });
    }
    child.on('close', () => fail(new Error(`the site ended: ${log}`)));
  });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url, port: new URL(url).port, pid: child.pid!, log: () => log, stop };
}

export const secretOf = (link: string) => link.split('/').at(-1)!.trim();

export function linksIn(csv: string) {
  const rows = parse<Record<'name' | 'id' | 'pseudonym' | 'link', string>>(csv, { columns: true, bom: true });
  return rows.map((row) => ({ ...row, secret: secretOf(row.link) }));
}

/** With a body it is a POST. */
export async function call(url: string, path: string, secret?: string, body?: object | string, headers = {}) {
  const response = await fetch(`${url}api/course${path}`, {
    method: body === undefined ? 'GET' : 'POST',
    headers: { ...headers, ...(secret !== undefined && { Authorization: `Bearer ${secret}` }) },
    body: typeof body === 'string' || body instanceof Uint8Array ? (body as BodyInit) : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('Content-Type')?.includes('json');
  return { status: response.status, text, json: isJson ? JSON.parse(text) : undefined };
}

export function zipOf(files: Record<string, string | Uint8Array>) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
}

export async function until<Value>(look: () => Value | Promise<Value>, ms = 100) {
  for (; ; await sleep(ms)) {
    const value = await look();
    if (value) return value as NonNullable<Exclude<Value, false>>;
  }
}

/** The version, once its check has ended. */
export function checked(url: string, secret: string, version: number, everyMs = 100) {
  return until(async () => {
    const { json, status, text } = await call(url, `/me/hand-ins/${version}`, secret);
    if (status !== 200) throw new Error(text);
    return !['waiting', 'checking'].includes(json.state) && json;
  }, everyMs);
}

export async function handIn(url: string, secret: string, files: Record<string, string>) {
  const { json, status, text } = await call(url, '/me/hand-ins?name=bot.zip', secret, zipOf(files));
  if (status !== 201) throw new Error(text);
  return checked(url, secret, json.version);
}

export function editSettings(folder: string, changes: Record<string, unknown>) {
  const path = join(folder, 'course.yaml');
  const document = parseDocument(readFileSync(path, 'utf8'));
  for (const [key, value] of Object.entries(changes)) document.set(key, value);
  writeFileSync(path, String(document));
}
