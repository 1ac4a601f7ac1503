import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { karst, karstJson, scratch } from '../support/cli.ts';
import {
  javaClient,
  NODE_CLIENT,
  PYTHON_WIRE,
  pythonClients,
  pythonDetector,
  pythonTunneler,
} from '../support/dig-entrants.ts';
import { lacksProgram, lacksRoot } from '../support/needs.ts';

const inFolder = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));

/** One sandboxed game against `simple`, as the client's seat had it. */
async function play(seat: string, files: Record<string, string>, ...flags: string[]) {
  const args = ['--bot', scratch(files), '--vs', 'simple', '--seat', seat, '-s', '1', '-n', '1', '--sandbox'];
  const { games } = await karstJson(['run', 'dig', ...args, ...flags]);
  return games[0].seats[seat === 'tunneler' ? 0 : 1];
}

async function listening() {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return { server, port: (server.address() as { port: number }).port };
}

const tournament = (folder: string, ...flags: string[]) => [
  'tournament',
  'dig',
  folder,
  '--seeds',
  '1',
  ...flags,
];

describe.skipIf(['bwrap', 'python3'].some(lacksProgram))('clients of the Dig That protocol', () => {
  test('play each other and a bot in a tournament, each on a loopback of its own', async () => {
    const folder = scratch({ ...inFolder('ada', pythonClients()), 'bo.mjs': NODE_CLIENT });
    const db = join(scratch(), 't.db');
    const { standings } = await karstJson(tournament(folder, '--bot', 'simple', '-j', '3', '--db', db));
    expect(standings.map(({ entrant, games, forfeits }) => [entrant, games, forfeits])).toEqual([
      ['simple', 4, 0],
      ['ada', 4, 0],
      ['bo', 4, 0],
    ]);
    const { stdout } = await karst(['tournament', '--db', db, '--games']);
    expect(stdout.match(/: (ada|bo) +36 : 36 +found/g)).toHaveLength(4);
  });

  test('do not play as a submission where a role is in doubt', async () => {
    const folder = scratch(inFolder('ada', { ...pythonClients(), 'second.py': pythonDetector() }));
    const { stdout, stderr } = await karst(
      tournament(folder, '--bot', 'simple', '--db', join(scratch(), 't.db')),
    );
    expect(stdout).toMatch(/ada.*cannot tell whether b.py or second.py is the Detector/);
    expect(stderr).toContain('Cannot play');
  });

  test('are marked, and a missing role costs only its own points', async () => {
    const role = (seat: string, points: number) =>
      `  - { name: ${seat}, seat: ${seat}, seeds: [1], measure: finished, thresholds: [{ atLeast: 1, points: ${points} }] }\n`;
    const folder = scratch({
      'rubric.yaml': `game: dig\nopponent: simple\ntests:\n${role('tunneler', 1)}${role('detector', 2)}`,
      ...inFolder('cy', { 'wire.py': PYTHON_WIRE, 'b.py': pythonDetector() }),
    });
    const { code, stdout } = await karst(['grade', 'dig', 'cy', '--rubric', 'rubric.yaml'], {
      cwd: folder,
    });
    expect([code, JSON.parse(stdout).score]).toEqual([0, 2]);
    expect(stdout).toContain('has no client that joins as the Tunneler');
  });

  test("hear nothing of the tunnel's direction, and their prints are their log", async () => {
    const detector = `${pythonDetector()}print(found)`;
    const folder = scratch({ ...pythonClients(), 'b.py': detector });
    const downwards = scratch({
      'bot.mjs': "export default () => () => ({ type: 'dig', edges: [[[0, 1], [0, 0]]] })",
    });
    const seats = ['--bot', folder, '--seat', 'detector', '--vs', downwards];
    const options = ['--set', 'n=1', '--set', 'p=1', '-n', '1', '--sandbox', '--log'];
    const { stdout, stderr } = await karst(['run', 'dig', ...seats, ...options]);
    expect(stdout + stderr).toContain("heard {'round': 1}");
    expect(stdout + stderr).toContain('[[[0, 0], [0, 1]]]');
  });

  const byManifest = (program: string) => ({
    'wire.py': PYTHON_WIRE,
    'c.py': program,
    'bot.json': '{"protocol": "websocket", "run": ["c.py"]}',
  });
  const detector = (first: string) => byManifest(pythonDetector({ first }));
  const SOCKET = 'import socket, time\ns = socket.create_connection(("localhost", 8081))\n';

  test.each([
    ['crash', /^exited with code 3; it never connected to ws:\/\/127.0.0.1:8081$/, byManifest('exit(3)')],
    ['illegal', /^joined as the Tunneler when it was the Detector/, byManifest(pythonTunneler())],
    [
      'illegal',
      /^was turned away by the server: .*role/,
      byManifest(pythonDetector().replace('Detector', 'Cook')),
    ],
    ['crash', /^exited with code 1; it left before it had sent its probes for round 1$/, detector('1 / 0')],
    ['illegal', /^sent nonsense in place of its probes for round 1: .*vertices/, detector('wire.send(x=1)')],
    [
      'illegal',
      /^sent "Ada" with no WebSocket handshake, as .* older bare-TCP/,
      byManifest(`${SOCKET}s.send(b"Ada\\n"); s.recv(9)`),
    ],
    [
      'crash',
      /it connected and waits in silence, as .* older bare-TCP/,
      byManifest(`${SOCKET}time.sleep(4)`),
    ],
  ])('forfeit as %s: %s', async (status, error, files) => {
    expect(await play('detector', files)).toMatchObject({ status, error: expect.stringMatching(error) });
  });

  test('are held to the limits of time and memory', async () => {
    expect(await play('detector', detector('time.sleep(60)'), '--time-limit', '500')).toMatchObject({
      status: 'timeout',
      error: 'used up its thinking time; the server was waiting for its probes for round 1',
    });
    const holding = (mb: number) =>
      play('detector', detector(`held = held if _ else b"x" * (${mb} << 20)`), '--memory-limit', '100');
    expect([(await holding(85)).status, (await holding(140)).status]).toEqual(['ok', 'memory']);
  });

  test('may try another tunnel, but not the same for ever', async () => {
    const tries = (times: number) =>
      byManifest(
        pythonTunneler({
          first: `for _ in range(${times}): wire.send(edges=[[[0, 0], [0, 1]]]); wire.read(); wire.read()`,
        }),
      );
    expect((await play('tunneler', tries(5))).status).toBe('ok');
    expect((await play('tunneler', tries(1000))).error).toMatch(
      /^had the same tunnel refused 100 times in a row: .*row/,
    );
  });

  test('stop a tournament where Python lacks their library', async () => {
    const venv = scratch();
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const env = { PATH: `${venv}/bin:${process.env.PATH}` };
    const behindScript = {
      ...byManifest('import websockets'),
      'run.sh': 'python3 c.py',
      'bot.json': '{"protocol": "websocket", "run": ["./run.sh"]}',
    };
    for (const files of [{ 'a.py': `import websockets\n${pythonTunneler()}"ws://"` }, behindScript]) {
      const { code, stderr } = await karst(tournament(scratch(inFolder('ada', files)), '--bot', 'simple'), {
        env,
      });
      expect([code, stderr]).toEqual([
        1,
        expect.stringMatching(/ada"? needs "websockets", .*pip install websockets/),
      ]);
    }
  });

  describe.skipIf(lacksProgram('javac'))('in Java', () => {
    test("are built apart with the machine's jars, and stop a tournament where a known one is missing", async () => {
      const words =
        'package words; public class Words { public static String column() { return "[[[1,0],[1,1]]]"; } }';
      const library = scratch({ 'Words.java': words });
      execFileSync('sh', ['-c', 'javac -d . Words.java && jar cf words.jar words'], { cwd: library });
      const bot = scratch({ 't/Main.java': javaClient('Tunneler'), 'd/Main.java': javaClient('Detector') });
      const flags = ['--set', 'n=1', '--set', 'p=1', '-n', '1', '--sandbox'];
      const env = { CLASSPATH: join(library, '*') };
      const { games } = await karstJson(['run', 'dig', '--bot', bot, '--vs', bot, ...flags], { env });
      expect(games[0].seats).toMatchObject([{ score: 1 }, { score: 1 }]);

      const needy = scratch({
        'ada/Main.java': `import org.java_websocket.client.*;\n${javaClient('Tunneler')}`,
      });
      const { code, stderr } = await karst(tournament(needy, '--bot', 'simple'), { env });
      expect([code, stderr]).toEqual([1, expect.stringMatching(/"ada" needs "Java-WebSocket".*CLASSPATH/)]);
    });
  });

  describe('without the sandbox', () => {
    const onPort = (port: number) => {
      const files = {
        ...pythonClients({ port }),
        'bot.json': JSON.stringify({ protocol: 'websocket', port }),
      };
      return scratch({ ...inFolder('ada', files), ...inFolder('bo', files) });
    };

    test.for([['--no-sandbox'], ['--user', 'nobody']])(
      'take turns at their port, with %s',
      async (flags, { skip }) => {
        if (flags[0] === '--user' && lacksRoot()) skip();
        const { server, port } = await listening();
        await once(server.close(), 'close');
        const { standings } = await karstJson(
          tournament(onPort(port), '--seeds', '1..2', '-j', '4', ...flags),
        );
        expect(standings).toMatchObject(Array(2).fill({ games: 4, forfeits: 0 }));
      },
    );

    test('are not started while another program has their port', async () => {
      const { port } = await listening();
      const { code, stderr } = await karst(tournament(onPort(port), '--no-sandbox'));
      expect([code, stderr]).toEqual([1, expect.stringContaining(`port ${port} is in use`)]);
    });
  });
});
