import { symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch } from '../../test/support/cli.ts';
import { findGame, playBots } from '../../test/support/games.ts';
import { connect, LOOPBACK } from '../../test/support/online.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { recordReplay } from '../referee/replay.ts';
import { Timeline } from '../referee/timeline.ts';
import { onlineGames } from './online/rooms.ts';
import { serveReplays } from './replays.ts';
import { openSite } from './site.ts';

async function startSite() {
  const folder = scratch({
    'web/index.html': '<head></head>',
    'web/assets/a-1.js': 'code',
    'web-not/kept.txt': 'kept',
  });
  symlinkSync(join(folder, 'web-not'), join(folder, 'web/link'));
  const address = { ...LOOPBACK, allowHost: ['Karst.test'] };
  const site = await openSite(address, [onlineGames(BUILT_IN_GAMES)], join(folder, 'web'));
  onTestFinished(() => site.close());
  const port = Number(new URL(site.url).port);
  // Not fetch, which would tidy the path and set Host itself.
  const get = (path, headers = {}) =>
    new Promise((done, fail) => {
      request({ host: '127.0.0.1', port, path, headers }, async (response) =>
        done({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', fail)
        .end();
    });
  return { url: site.url, port, get };
}

describe('the site', () => {
  test('serves its assets, under a policy that allows no inline or foreign code', async () => {
    const { get } = await startSite();
    const home = await get('/');
    expect(home).toMatchObject({
      status: 200,
      body: '<head><meta name="karst-server" content="online"></head>',
    });
    expect(home.headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
    );
    expect(home.headers['content-security-policy']).not.toMatch(/blob:|http|\*/);
    expect((await get('/assets/a-1.js')).headers['content-type']).toMatch(/^text\/javascript/);
  });

  test.each([
    '/../web-not/kept.txt',
    '/%2e%2e/web-not/kept.txt',
    '/..%2fweb-not%2fkept.txt',
    '/..\\web-not\\kept.txt',
    '/link/kept.txt',
    '/assets',
    '/index.html%00',
    '/%',
  ])('does not serve %s', async (path) => {
    expect([400, 404]).toContain((await (await startSite()).get(path)).status);
  });

  test.each([
    [{ host: 'localhost:1' }, 200],
    [{ host: '[::1]:1' }, 200],
    [{ host: 'karst.test', origin: 'https://karst.test' }, 200],
    [{ host: 'localhost:1', origin: 'http://localhost:1' }, 200],
    [{ host: 'other.test' }, 403],
    [{ host: 'localhost.other.test' }, 403],
    [{ host: 'other.test@localhost' }, 403],
    [{ host: 'other.test', origin: 'http://other.test' }, 403],
    [{ host: 'localhost:1', origin: 'http://localhost:2' }, 403],
    [{ origin: 'http://other.test' }, 403],
    [{ origin: 'null' }, 403],
  ])('answers a request or a socket with %j by %i', async (headers, status) => {
    const { url, get } = await startSite();
    expect((await get('/', headers)).status).toBe(status);
    const answer = await connect(url, { headers }).then(() => 'open', String);
    expect(answer).toMatch(status === 200 ? 'open' : '403');
  });

  test('says so when its port is taken', async () => {
    const { port } = await startSite();
    await expect(openSite({ ...LOOPBACK, port }, [])).rejects.toThrow(/the port is in use/);
  });
});

test('given replays are served under their secret, and only there', async () => {
  const { match } = await playBots(findGame('dig'), ['random', 'simple']);
  const replay = recordReplay(match, ['random', 'simple']);
  const site = await serveReplays([new Timeline(replay, match.setup)]);
  onTestFinished(() => site.close());
  const api = site.url.replace('#', 'api');
  expect(await (await fetch(api)).json()).toMatchObject([{ game: 'dig', seed: '1', ending: 'found' }]);
  expect(await (await fetch(`${api}/0`)).json()).toEqual(replay);
  for (const url of [`${api}/1`, `${api}x`, `${api}x/0`]) expect((await fetch(url)).status).toBe(404);
});

test('each replay is listed with the seat whose review it opens with', async () => {
  const { match } = await playBots(findGame('dig'), ['random', 'simple']);
  const timeline = new Timeline(recordReplay(match, ['random', 'simple']), match.setup);
  const site = await serveReplays([timeline, timeline], { reviewSeat: [1, 0] });
  onTestFinished(() => site.close());
  const entries = await (await fetch(site.url.replace('#', 'api'))).json();
  expect(entries).toMatchObject([{ reviewSeat: 1 }, { reviewSeat: 0 }]);
});
