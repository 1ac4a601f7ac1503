import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../../test/support/cli.ts';
import { argumentsFor, portsIn } from './arguments.ts';
import { findClientsAt } from './find.ts';

const client = (role: string) => `import websockets
async def play():
    async with websockets.connect("ws://localhost:8081") as socket:
        await socket.send(json.dumps({"role": ${role}, "edges": []}))
`;
const [TUNNELER, DETECTOR] = [client('"Tunneler"'), client('"Detector"')];
const BOT = `import sys, json
for line in sys.stdin:
    if json.loads(line)["view"]["role"] == "tunneler": print(json.dumps({"type": "dig", "edges": []}))
    else: print('{"type": "ready"}')
`;

function find(files: Record<string, string>, entry = '', warn = (_: string) => {}) {
  const found = findClientsAt(join(scratch(files), entry), true, warn);
  return found?.clients.map((role) => ('run' in role ? role.run.join(' ') : role.reason));
}

describe('the program for each role', () => {
  test.each([
    [
      'is told by its hello, whatever its name',
      { 'detector.py': TUNNELER, 'x.py': DETECTOR },
      ['detector.py', 'x.py'],
    ],
    [
      'is not told by its comments',
      { 'a.py': `"""Not the "Detector"."""\n${TUNNELER} # "role": "Detector"`, 'b.py': DETECTOR },
      ['a.py', 'b.py'],
    ],
    [
      'may leave the protocol to a module',
      {
        'net.py': client('role'),
        'a.py': 'import net\nnet.go("Tunneler")',
        'b.py': "from net import go\ngo('Detector')",
      },
      ['a.py', 'b.py'],
    ],
    [
      "is not the course's server or a test",
      {
        'server/main.py': `${client('"Tunneler"')}websockets.serve(play)\nif __name__ == "__main__": pass`,
        'clients/test_a.py': 'import a',
        'clients/a.py': TUNNELER,
        'clients/b.py': DETECTOR,
      },
      ['clients/a.py', 'clients/b.py'],
    ],
    ['may be missing', { 'b.py': DETECTOR }, ['has no client that joins as the Tunneler', 'b.py']],
    ['is no old copy', { 'a.py': TUNNELER, 'b.py': DETECTOR, 'b_old.py': DETECTOR }, ['a.py', 'b.py']],
    [
      'is not guessed among several',
      { 'a.py': TUNNELER, 'b.py': DETECTOR, 'c.py': DETECTOR },
      ['a.py', 'cannot tell whether b.py or c.py is the Detector; add a bot.json'],
    ],
    [
      'may be one for both',
      { 'c.py': `role = sys.argv[1]\n${client('role')}if role == "Tunneler": pass` },
      ['c.py Tunneler', 'c.py Detector'],
    ],
    [
      'is as bot.json says',
      { 'bot.json': '{"Protocol": "WebSocket", "run": ["./both"], "Detector": ["./d", "-x"]}' },
      ['./both', './d -x'],
    ],
    [
      'is looked for where bot.json gives only the protocol',
      { 'bot.json': '{"protocol": "websocket"}', 'bot.py': BOT, 'a.py': TUNNELER, 'b.py': DETECTOR },
      ['a.py', 'b.py'],
    ],
  ])('%s', (_, files, commands) => expect(find(files)).toEqual(commands));

  test('is missed by name where bot.json misspells its role', () => {
    const manifest = '{"protocol": "websocket", "team": "Ada", "tuneler": ["a.py"], "detector": ["b.py"]}';
    expect(find({ 'bot.json': manifest })).toEqual(['has no command for "tunneler" in its bot.json', 'b.py']);
  });

  test('a client of the older protocol is told so', () => {
    const older = 'import socket\ns = socket.socket()\ns.connect(("localhost", 8000))\ns.send(b"probe")';
    expect(() => find({ 'old.py': older }, 'old.py')).toThrow(
      /old\.py opens a socket .* older bare-TCP protocol/,
    );
  });
});

describe('an ordinary bot stays one', () => {
  test.each([
    [
      'that mentions the protocol',
      { 'ada.py': `# Was websockets.connect("ws://x"), "role": "Tunneler"\n${BOT}` },
    ],
    ['that can be a client too', { 'ada.py': BOT + TUNNELER }],
    ['that imports its client', { 'main.py': `import a\n${BOT}`, 'a.py': TUNNELER }],
    ['that opens a socket', { 'ada.py': `${BOT}s.connect(("localhost", 1))` }],
    [
      'that is a module',
      {
        'ada.js': `new WebSocket('ws://x'); export default () => ({ view }) => view.role === 'tunneler' && { type: 'dig', edges }`,
      },
    ],
    [
      'with a bot.json',
      { 'bot.json': '{"run": ["a.py"], "protocol": 1, "detector": true}', 'a.py': TUNNELER },
    ],
  ])('%s', (_, files) => expect(find(files)).toBeUndefined());

  test('beside clients, with a warning', () => {
    const warnings = [];
    expect(find({ 'bot.py': BOT, 'a.py': TUNNELER }, '', (line) => warnings.push(line))).toBeUndefined();
    expect(warnings).toEqual([expect.stringContaining('bot.py plays, and not the WebSocket clients')]);
  });
});

test.each([
  ['host = sys.argv[1]\nport = int(sys.argv[2])', '127.0.0.1 9000'],
  ['host, port = sys.argv[1], int(sys.argv[2])', '127.0.0.1 9000'],
  ['host, port = sys.argv[1].split(":")', '127.0.0.1:9000'],
  ['server = sys.argv[1] if len(sys.argv) > 1 else "ws://x:9000"', 'ws://127.0.0.1:9000'],
  ['if sys.argv[1] == "detector":', 'detector'],
  ['String mode = args[0]; if (mode.equals("Tunneler"))', 'Detector'],
  ['const [role, port] = process.argv.slice(2)', 'Detector 9000'],
  ['int port = argc == 2 ? std::stoi(argv[1]) : 9000;', '9000'],
  ['depth = int(sys.argv[1])\nport = int(sys.argv[2])', ''],
  [
    'p.add_argument("-P", "--port")\np.add_argument("-p")\np.add_argument("as", choices=["tunneler"])',
    'detector --port 9000',
  ],
])('%j is given %j', (code, words) => expect(argumentsFor(code, 1, 9000).join(' ')).toBe(words));

test.each([
  ['port = 8080', [8080, 8081]],
  ['int serverPort = 5000;', [5000, 8081]],
  ['connect("ws://localhost:9001/dig")', [9001, 8081]],
  ['import x; report = 4000; port = 80', [8081]],
])('%j is served on %j', (code, ports) => expect(portsIn(code)).toEqual(ports));
