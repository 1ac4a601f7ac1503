// Plays 1,000 online games at once against `karst serve` on loopback. Every player loses its connection once,
// with a move under way. Each game's replay must then hold exactly the moves that its players made.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { WebSocket } from 'ws';
import { Random } from '../src/core/random.ts';
import { formatNumber } from '../src/core/text.ts';
import type { Replay } from '../src/referee/replay.ts';
import { verifyReplay } from '../src/referee/restore.ts';
import type { Join, Move, RoomKeys, ServerMessage } from '../src/server/messages.ts';
import { newSecret } from '../src/server/secret.ts';

const GAMES = 1000;
const TURNS = 60;
/** Far quicker than people play, and within the limit on one socket's rate. */
const THINK_MS = 250;
const DEADLINE_MS = 180_000;

const random = new Random(1n);
const waits: number[] = [];
let resent = 0;

class Player {
  readonly replay: Promise<Replay>;
  readonly seated: Promise<void>;
  private readonly dropsAt = random.between(0, 5);
  private socket!: WebSocket;
  private sights = 0;
  private movesMade = 0;
  private pending: { move: Move; at: number } | undefined;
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
      if (this.pending) this.socket.send(JSON.stringify(this.pending.move));
    });
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'refused') throw new Error(`a move was refused: ${message.reason}`);
    if (message.type === 'end') this.finish(message.replay);
    if (message.type !== 'sight') return;
    if (message.turn !== this.sights++) throw new Error('a turn was skipped or told twice');
    if (this.pending) waits.push(performance.now() - this.pending.at);
    this.pending = undefined;
    this.sitDown();
    if (!message.sight?.isMyTurn) return;
    this.go.then(() => setTimeout(() => this.move(message.turn), random.between(0, 2 * THINK_MS)));
  }

  private move(turn: number): void {
    const action = { type: 'move', dir: random.pick(['N', 'E', 'S', 'W']) };
    this.made[turn] = action;
    this.pending = { move: { type: 'move', round: 0, turn, action }, at: performance.now() };
    const drops = this.movesMade++ === this.dropsAt;
    // Half of the moves under way get through before the line drops.
    if (!drops || resent++ % 2 === 0) this.socket.send(JSON.stringify(this.pending.move));
    if (!drops) return;
    this.socket.removeAllListeners('message').terminate();
    this.connect();
  }
}

async function seatGame(url: string, go: Promise<void>) {
  const token = newSecret();
  const body = JSON.stringify({ game: 'race', options: { maxTurns: TURNS }, name: 'first', token });
  const response = await fetch(`${url}api/rooms`, { method: 'POST', body });
  const { room, invitation }: RoomKeys = await response.json();
  const made: unknown[] = [];
  const players = [
    new Player(url, { room, token }, made, go),
    new Player(url, { room, token: newSecret(), claim: { invitation, name: 'second' } }, made, go),
  ];
  await Promise.all(players.map(({ seated }) => seated));
  return { made, players };
}

function peakMemory(pid: number | undefined): string {
  if (process.platform !== 'linux') return 'not measured';
  const kilobytes = Number(readFileSync(`/proc/${pid}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)?.[1]);
  return `${Math.round(kilobytes / 1024)} MiB`;
}

const server = spawn(process.execPath, ['dist/karst.js', 'serve', '--port', '0'], {
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('exit', () => server.kill());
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
const started = performance.now();
begin();
const replays = await Promise.all(
  games.map(({ players }) => Promise.all(players.map(({ replay }) => replay))),
);
const seconds = (performance.now() - started) / 1000;

const faulty = games.filter(({ made }, index) =>
  replays[index]!.some(
    (replay) => JSON.stringify(replay.actions) !== JSON.stringify(made) || verifyReplay(replay),
  ),
);
const moves = games.reduce((sum, { made }) => sum + made.length, 0);
waits.sort((a, b) => a - b);
const wait = (share: number): string => `${formatNumber(waits[Math.floor(waits.length * share)]!, 1)} ms`;
console.log(`| Figure | Value |
|---|---|
| Games at once | ${formatNumber(games.length)} |
| Moves | ${formatNumber(moves)}, at ${formatNumber(moves / seconds, 0)} a second |
| Connections dropped with a move under way | ${formatNumber(resent)} |
| Games with a move lost, doubled or changed | ${faulty.length} |
| Wait for a move's answer | median ${wait(0.5)}, 99th percentile ${wait(0.99)} |
| The server's peak memory | ${peakMemory(server.pid)} |`);
process.exit(faulty.length === 0 ? 0 : 1);
