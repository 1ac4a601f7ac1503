// Plays 1,000 online games at once against `karst serve` on loopback. Every player loses its connection once,
// with a move under way. Each game's replay must then hold exactly the moves that its players made.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { Random } from '../src/core/random.ts';
import { formatNumber } from '../src/core/text.ts';
import type { Replay } from '../src/referee/replay.ts';
import type { Join, MoveMessage, RoomKeys, ServerMessage } from '../src/server/messages.ts';
import { drawUrlSecret } from '../src/system/secrets.ts';
import { verifyReplay } from '../test/support/games.ts';

const GAMES = 1000;
const TURNS = 60;
/** Far quicker than people play, and within the limit on one socket's rate. */
const THINK_MS = 250;
const DEADLINE_MS = 180_000;

const random = new Random(1n);
let resent = 0;

class Player {
  readonly replay: Promise<Replay>;
  readonly seated: Promise<void>;
  private readonly dropsAt = random.between(0, 5);
  private socket!: WebSocket;
  private sights = 0;
  private movesMade = 0;
  private pending: MoveMessage | undefined;
  private finish!: (replay: Replay) => void;
  private sitDown!: () => void;

  constructor(
    private readonly url: string,
    private readonly join: Omit<Join, 'type'>,
    private readonly made: unknown[],
    private readonly go: Promise<void>,
  ) {
    this.replay = new Promise((done) => {
      this.finish = done;
    });
    this.seated = new Promise((done) => {
      this.sitDown = done;
    });
    this.connect();
  }

  private connect(): void {
    this.socket = new WebSocket(`${this.url.replace('http', 'ws')}api/play`);
    this.socket.on('message', (data) => this.hear(JSON.parse(String(data))));
    this.socket.on('open', () => {
      const seen = { round: 0, sights: this.sights };
      this.socket.send(JSON.stringify({ type: 'join', ...this.join, seen }));
      if (this.pending) this.socket.send(JSON.stringify(this.pending));
    });
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'refused') throw new Error(`a move was refused: ${message.reason}`);
    if (message.type === 'end') this.finish(message.replay);
    if (message.type !== 'sight') return;
    if (message.turn !== this.sights++) throw new Error('a turn was skipped or told twice');
    this.pending = undefined;
    this.sitDown();
    if (!message.sight?.isMyTurn) return;
    this.go.then(() => setTimeout(() => this.move(message.turn), random.between(0, 2 * THINK_MS)));
  }

  private move(turn: number): void {
    const action = { type: 'move', dir: random.pick(['N', 'E', 'S', 'W']) };
    this.made[turn] = action;
    this.pending = { type: 'move', round: 0, turn, action };
    const drops = this.movesMade++ === this.dropsAt;
    // Half of the moves under way get through before the line drops.
    if (!drops || resent++ % 2 === 0) this.socket.send(JSON.stringify(this.pending));
    if (!drops) return;
    this.socket.removeAllListeners('message').terminate();
    this.connect();
  }
}

async function seatGame(url: string, go: Promise<void>) {
  const token = drawUrlSecret();
  const body = JSON.stringify({ game: 'race', options: { maxTurns: TURNS }, name: 'first', token });
  const response = await fetch(`${url}api/rooms`, { method: 'POST', body });
  const { room, invitation }: RoomKeys = await response.json();
  const made: unknown[] = [];
  const players = [
    new Player(url, { room, token }, made, go),
    new Player(url, { room, token: drawUrlSecret(), claim: { invitation, name: 'second' } }, made, go),
  ];
  await Promise.all(players.map(({ seated }) => seated));
  return { made, players };
}

/** The server's CPU time so far in ms and its peak memory in MiB, which only Linux tells. */
function usage(): { cpuMs: number; peakMib: number } {
  const read = (file: string): string =>
    process.platform === 'linux' ? readFileSync(`/proc/${server.pid}/${file}`, 'utf8') : '';
  const [user, system] = read('stat').split(' ').slice(13, 15);
  const peakKib = Number(read('status').match(/VmHWM:\s*(\d+)/)?.[1]);
  return { cpuMs: 10 * (Number(user) + Number(system)), peakMib: peakKib / 1024 };
}

const data = mkdtempSync(join(tmpdir(), 'karst-bench-'));
const server = spawn(process.execPath, ['dist/karst.js', 'serve', '--port', '0'], {
  env: { ...process.env, KARST_DATA_DIR: data },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => {
  server.kill();
  rmSync(data, { recursive: true, force: true, maxRetries: 3 });
});
setTimeout(() => {
  throw new Error(`the games did not end within ${DEADLINE_MS / 1000} s`);
}, DEADLINE_MS);
const url = String(await once(server.stdout, 'data')).match(/http\S+/)![0];

let begin = (): void => {};
const go = new Promise<void>((done) => {
  begin = done;
});
const games = [];
while (games.length < GAMES) games.push(await seatGame(url, go));
const idle = usage();
begin();
const replays = await Promise.all(
  games.map(({ players }) => Promise.all(players.map(({ replay }) => replay))),
);

const faulty = games.filter(({ made }, index) =>
  replays[index]!.some(
    (replay) => JSON.stringify(replay.actions) !== JSON.stringify(made) || verifyReplay(replay),
  ),
);
const moves = games.reduce((sum, { made }) => sum + made.length, 0);
const { cpuMs, peakMib } = usage();
console.log(`| Figure | Value |
|---|---|
| Games at once | ${formatNumber(games.length)} |
| Moves | ${formatNumber(moves)} |
| Connections dropped with a move under way | ${formatNumber(resent)} |
| Games with a move lost, doubled or changed | ${faulty.length} |
| The server's CPU time for a move, reconnects and saving included | ${formatNumber((cpuMs - idle.cpuMs) / moves, 2)} ms |
| The server's peak memory | ${Math.round(peakMib)} MiB |`);
process.exit(faulty.length === 0 ? 0 : 1);
