import assert from 'node:assert/strict';
import { once } from 'node:events';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { root } from '../tools.mjs';
import { runIn, whileServing } from './installed.mjs';

const HTTP = /http:\S+/;

/** Between them these start each kind of thread and process, and read each folder of the package. */
export async function useMainCommands(karst) {
  const [{ seats }] = (await karst.json('run cavern -s 42 --par')).games;
  assert.ok(seats[0].score > 0 && seats[0].stats.par.bound >= seats[0].stats.gold);
  await karst.run('new hunt class/one --lang ts');
  await karst.run('new hunt class/two --lang python');
  const { standings } = await karst.json('tournament hunt class --seeds 1..3 --db class.db');
  assert.deepEqual(
    standings.map(({ games, forfeits }) => [games, forfeits]),
    [
      [3, 0],
      [3, 0],
    ],
  );
  copyFileSync(join(root, 'src/games/hunt/bots/careful.ts'), join(karst.folder, 'class/three.ts'));
  const { pairs } = await karst.json('similar hunt class --code-only');
  assert.ok(pairs.some(({ a, b, code }) => a === 'three' && b === 'careful' && code === 1));
  await karst.run('new-game own');
  assert.match(await karst.run('check ./own'), /No check failed/);
  await karst.serve('serve --port 0', HTTP, async (url) => {
    const page = await (await fetch(url)).text();
    const assets = [...page.matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => new URL(path, url));
    assert.ok(assets.length > 0);
    for (const asset of assets) assert.equal((await fetch(asset)).status, 200, `${asset}`);
  });
}

/** It goes on from `useMainCommands`, and fails if the help lists a command that neither has tried. */
export async function useOtherCommands(karst) {
  await playAndReview(karst);
  await mark(karst);
  await runCourse(karst);
  await playOnWorker(karst);
  await joinDigServer(karst);
  const listed = [...(await karst.run('help')).matchAll(/^ {2}([a-z][a-z-]*) {2}/gm)].map(([, name]) => name);
  assert.deepEqual([...karst.tried].sort(), listed.sort());
}

async function playAndReview(karst) {
  assert.match(await karst.run('list'), /cavern[\s\S]+rogue/);
  assert.ok((await karst.json('doctor')).ok);
  assert.equal(JSON.parse(await karst.run('map hunt -s 4')).guard, 19);
  await karst.run('play hunt -s 4 --classic --save lost.json', 'm\n10\nm\n9\nm\n12\n');
  assert.match(await karst.run('replay lost.json --verify'), /verifies.*fell/);
  assert.equal((await karst.json('review lost.json')).turns.at(-1).verdict, 'blunder');
  assert.equal((await karst.json('compare hunt random careful -s 1')).verdict, 'b');
  assert.equal((await karst.json('sweep hunt random class/one -s 1 -n 20')).best.bot, 'one');
  assert.equal(JSON.parse(await karst.run('env hunt', '{"type": "reset", "seed": "4"}\n')).view.room, 2);
  assert.equal((await karst.json('run ./own -s 1 -n 2')).games.length, 2);
}

async function mark(karst) {
  const rubric = '--rubric node_modules/karst/examples/rubrics/hunt.yaml';
  assert.equal(JSON.parse(await karst.run(`grade hunt class/one ${rubric}`)).tests[0].status, 'passed');
  await karst.run(`autograder hunt ${rubric} --out autograder.zip`);
  const names = await runIn(karst.folder, 'python3', '-m', 'zipfile', '-l', 'autograder.zip');
  assert.match(names, /run_autograder/);
  assert.match(names, /karst\/dist\/karst\.js/);
}

async function runCourse(karst) {
  writeFileSync(join(karst.folder, 'roster.csv'), 'name,id\nStudent A,a001\n');
  await karst.run('course init term --game hunt --roster roster.csv');
  const settings = join(karst.folder, 'term/course.yaml');
  writeFileSync(settings, readFileSync(settings, 'utf8').replace('games: 100', 'games: 5'));
  await karst.serve('course serve term --port 0', HTTP, async () => {
    const [link] = (await karst.run('course links term')).match(HTTP);
    assert.match(await karst.run(`submit class/two --to ${link}`), /is accepted/);
    assert.equal((await karst.json('course round term')).standings.length, 4);
  });
}

async function playOnWorker(karst) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const redis = `--redis redis://127.0.0.1:${port}`;
  const server = ['redis-server', '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  await whileServing(karst.folder, server, /Ready to accept/, () =>
    karst.serve(`worker ${redis}`, /\n/, async () => {
      const { standings } = await karst.json(`tournament hunt class --seeds 1..2 --db far.db ${redis}`);
      assert.equal(standings.find(({ entrant }) => entrant === 'two').games, 2);
    }),
  );
}

async function joinDigServer(karst) {
  const { WebSocket } = await import('ws');
  await karst.serve('dig-server --port 0 --vs champion', /ws:\S+/, async (url) => {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    socket.send(JSON.stringify({ name: 'A', role: 'Detector' }));
    const [frame] = await once(socket, 'message');
    assert.deepEqual(JSON.parse(frame), { n: 3, k: 9, p: 3 });
    socket.terminate();
  });
}
