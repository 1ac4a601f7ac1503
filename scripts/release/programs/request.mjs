// Asks the case's server for each "[METHOD] PATH [HEADER:VALUE | BODY]", and prints the answers.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';

/** These follow the clock, or the bytes of the app, whose code and look may change. */
const PASSING_HEADERS = ['date', 'content-length', 'transfer-encoding'];

/** The bundler names files after their content, so a path gives only their beginning and end. */
function assetPath(path) {
  const [start, end] = path.slice('/assets/'.length).split('*');
  const names = readdirSync(`${process.env.PACKAGE}/dist/web/assets`);
  return `/assets/${names.find((name) => name.startsWith(start) && name.endsWith(end))}`;
}

for (const line of process.argv.slice(2)) {
  const [, method = 'GET', path, rest] = line.match(/^(?:([A-Z]+) )?(\S+) ?(.*)$/);
  const isPost = method === 'POST';
  const [, name, value] = rest.match(/^([\w-]+):(.*)$/) ?? [];
  const asked = request({
    host: '127.0.0.1',
    port: process.env.PORT,
    method,
    path: path.includes('*') ? assetPath(path) : path,
    headers: isPost ? { 'Content-Type': 'application/json' } : name && { [name]: value },
  }).end(isPost ? rest : undefined);
  const [response] = await once(asked, 'response');
  const body = await text(response);

  console.log(`> ${line.slice(0, 100)}\n${response.statusCode}`);
  for (const header of Object.keys(response.headers).sort()) {
    if (!PASSING_HEADERS.includes(header)) console.log(`${header}: ${response.headers[header]}`);
  }
  const isAppFile = response.statusCode === 200 && !path.startsWith('/api/');
  console.log(isAppFile ? (body.match(/<meta name="karst-server"[^>]*>/)?.[0] ?? '') : body);
}
