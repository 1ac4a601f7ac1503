import { createServer } from 'node:http';
import { type Command, Option } from 'commander';
import { printable } from '../core/text.ts';
import { dig } from '../games/dig/game.ts';
import type { Dig } from '../games/dig/schemas.ts';
import { prepareBot } from '../programs/prepare.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import type { Seat } from '../referee/seat.ts';
import { createSetup } from '../referee/setup.ts';
import { DigServer } from '../server/dig/server.ts';
import type { MatchResult, Snapshot } from '../server/dig/snapshot.ts';
import type { Address } from '../server/origin-check.ts';
import { Projector } from '../server/projector.ts';
import { hostAndPort, listen } from '../server/site.ts';
import { notify } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';
import type { SettingsFlags } from './flags.ts';
import { FLAGS, settingsFromFlags, wholeNumber } from './flags.ts';

interface DigServerFlags extends Address, SettingsFlags {
  readonly n: number;
  readonly k: number;
  readonly p: number;
  readonly view?: boolean;
  readonly viewPort: number;
  readonly vs?: string;
  readonly seed?: bigint;
}

export function define(command: Command): void {
  const size = (name: string, description: string, usual: number, max: number): Option =>
    new Option(`-${name} <${name}>`, description).default(usual).argParser(wholeNumber(`-${name}`, 1, max));
  command
    .addOption(size('n', 'the grid runs from 0 to n each way', 3, 100))
    .addOption(size('k', 'the most edges that the tunnel may have', 9, Number.MAX_SAFE_INTEGER))
    .addOption(size('p', 'the rounds of probing', 3, 100))
    .addOption(FLAGS.host())
    .addOption(FLAGS.port(8081))
    .option('--view', "serve the class's projector view, at a secret URL")
    .addOption(
      new Option('--view-port <port>', "the projector view's port; 0 is any free one")
        .default(0)
        .argParser(wholeNumber('--view-port', 0, 65_535))
        .implies({ view: true }),
    )
    .option('--vs <bot>', 'a bot that takes whichever role the client does not')
    .addOption(FLAGS.seed())
    .addOption(FLAGS.timeLimit())
    .addOption(FLAGS.memoryLimit())
    .addOption(FLAGS.sandbox())
    .action(serve);
}

async function serve(flags: DigServerFlags): Promise<void> {
  const { n, k, p, host, vs } = flags;
  const settings = settingsFromFlags(flags);
  const setup = createSetup(dig, { n, k, p });
  const bot = vs === undefined ? undefined : await prepareBot(dig, vs, settings);
  const seed = flags.seed ?? randomSeed();
  const pool = new SeatPool(dig, { reuse: false, settings });

  const http = createServer((_request, response) => {
    response.writeHead(426, { 'Content-Type': 'text/plain', Upgrade: 'websocket' });
    response.end('This is a Dig That server. Connect to it with a WebSocket.\n');
  });
  const port = await listen(http, flags);
  const projector = flags.view ? new Projector() : undefined;
  const view = await projector?.serve({ host, port: flags.viewPort }).catch((error: unknown) => {
    http.close();
    throw error;
  });
  const server = new DigServer({
    setup,
    seed,
    settings,
    opponent: bot && ((gameSeed) => pool.seat(bot, gameSeed) as Seat<Dig>),
    onChange(snapshot) {
      printResult(snapshot);
      projector?.show(snapshot);
    },
    onNotice: notify,
  });
  http.on('upgrade', (request, socket, head) => server.accept(request, socket, head));
  if (bot && flags.seed === undefined) notify(`seed ${seed}`);
  say(`listening on ws://${hostAndPort(host, port)}`);
  for (const url of view ? [view.url, ...view.networkUrls] : [])
    say(`projector view (keep it secret): ${url}`);

  try {
    await server.finished;
  } finally {
    server.close();
    http.close();
    await view?.close();
    await pool.close();
  }
}

function say(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

function printResult({ game, names: [tunneler, detector], result }: Snapshot): void {
  if (!result) return;
  const players = `${tunneler} against ${detector ?? 'nobody'}`;
  notify(`game ${game}: ${players}${result.reason ? `; ${result.reason}` : ''}`);
  say(`final score: ${result.score ?? 'infinity'}`);
  if (result.match) say(matchLine(result.match));
}

function matchLine({ names, scores, winner }: MatchResult): string {
  const tally = names.map((name, side) => `${name} ${scores[side] ?? 'infinity'}`).join(', ');
  return winner === null ? `match tied (${tally})` : `match winner: ${winner} (${tally})`;
}
