import { programs } from './inputs.mjs';

const request = (...lines) => `node request.mjs ${lines.map((line) => `'${line}'`).join(' ')}`;
const serve = (flags) => ({ server: `karst serve --port $PORT ${flags}`, ready: 'listening on' });
const digServer = (flags) => ({
  server: `karst dig-server --port $PORT ${flags}`.trim(),
  ready: 'listening on',
});
const room = (fields) =>
  `POST /api/rooms ${JSON.stringify({ game: 'race', name: 'Ada', token: 'a'.repeat(22), ...fields })}`;

export const SERVERS = [
  {
    name: 'serve the app and online games',
    files: programs('request.mjs', 'socket.mjs', 'online-race.mjs'),
    steps: [
      serve('--allow-host karst.test'),
      request('/', 'HEAD /', '/index.html', '/icon.svg', '/missing', '/assets', '/../package.json', 'PUT /'),
      request('/assets/index-*.js', '/assets/index-*.css', '/assets/bench.worker-*.js', '/assets/*.woff2'),
      request('/assets/index-*.js Accept-Encoding:gzip', '/api/tournament', '/api/play'),
      request('/ Host:karst.test', '/ Host:other.test', '/ Origin:http://other.test'),
      request('POST /api/rooms junk', room({ game: 'hunt' }), room({ game: 'chess' }), room({ name: '' })),
      request(room({ token: 'short' }), room({ seat: 2 }), room({ options: { height: 1 } })),
      `node request.mjs "POST /api/rooms $(printf %5000s x)"`,
      'node online-race.mjs',
      'karst serve --port $PORT',
    ],
  },
  {
    name: 'serve a tournament',
    files: programs('request.mjs'),
    steps: [
      'cp "$KEPT/tournament-v1.db" t.db',
      serve('--db t.db'),
      request('/', '/api/tournament/replays/1', '/api/tournament/games?offset=x'),
      request('/api/tournament'),
      request('/api/tournament/games'),
      'karst tournament race "$KEPT/tournament-v1" --db t.db -n 3 --bot pathfinder --set height=7 --set width=7 --set maxTurns=30 --no-sandbox -j 1',
      request('/api/tournament'),
      request(
        '/api/tournament/games?entrant=east&opponent=north&offset=1',
        '/api/tournament/games?entrant=nobody',
      ),
      request('/api/tournament/replays/1', '/api/tournament/replays/999', '/api/tournament/replays/x'),
    ],
  },
  {
    name: 'dig-server for two clients',
    files: programs('socket.mjs', 'dig-clients.mjs'),
    steps: [digServer(''), 'node dig-clients.mjs'],
  },
  {
    name: 'dig-server with a bot',
    files: programs('socket.mjs', 'dig-clients.mjs'),
    steps: [digServer('--vs random -s 1'), 'node dig-clients.mjs alone'],
  },
  {
    name: 'servers, wrong calls',
    steps: [
      'karst serve --port 99999',
      'echo notes > notes.db; karst serve --port 0 --db notes.db',
      'karst dig-server --port 0 -n 10 -k 3',
      'karst dig-server --port 0 -p none',
      'karst dig-server --port 0 --vs nobody',
    ],
  },
];
