import type { Command } from 'commander';
import { dig } from '../games/dig/game.ts';
import type { Dig } from '../games/dig/schemas.ts';
import { prepareBot } from '../programs/prepare.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import type { Seat } from '../referee/seat.ts';
import { createSetup } from '../referee/setup.ts';
import { createDigHttpServer } from '../server/dig/http.ts';
import { DigServer } from '../server/dig/server.ts';
import type { MatchResult, Snapshot } from '../server/dig/snapshot.ts';
import { Projector } from '../server/projector.ts';
import { hostAndPort, listen } from '../server/site.ts';
import { notify, printLine } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';
import { addFlags, always, type FlagValues, portFlag, shared, toggle, whole, word } from './flags.ts';
import { settingsFromFlags } from './from-flags.ts';

const VIEW_PORT = whole('--view-port <port>', "the projector view's port; 0 is any free one", 0, 65_535);
const FLAGS = {
  n: always(whole('-n <n>', 'the grid runs from 0 to n each way', 1, 100), 3),
  k: always(whole('-k <k>', 'the most edges that the tunnel may have', 1), 9),
  p: always(whole('-p <p>', 'the rounds of probing', 1, 100), 3),
  ...shared('host'),
  port: portFlag(8081),
  view: toggle('--view', "serve the class's projector view, at a secret URL"),
  viewPort: always(VIEW_PORT, 0).implies({ view: true }),
  vs: word('--vs <bot>', 'a bot that takes whichever role the client does not'),
  ...shared('seed', 'timeLimit', 'memoryLimit', 'sandbox'),
};

export function define(command: Command): void {
  addFlags(command, FLAGS).action(serve);
}

async function serve(flags: FlagValues<typeof FLAGS>): Promise<void> {
  const { n, k, p, host, vs } = flags;
  const settings = settingsFromFlags(flags);
  const setup = createSetup(dig, { n, k, p });
  const bot = vs === undefined ? undefined : await prepareBot(dig, vs, settings);
  const seed = flags.seed ?? randomSeed();
  const pool = new SeatPool(dig, { reuse: false, settings });

  const http = createDigHttpServer({ onStranger: (sighting) => notify(`a client ${sighting}`) });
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
  printLine(`listening on ws://${hostAndPort(host, port)}`);
  for (const url of view ? [view.url, ...view.networkUrls] : [])
    printLine(`projector view (keep it secret): ${url}`);

  try {
    await server.finished;
  } finally {
    server.close();
    http.close();
    await view?.close();
    await pool.close();
  }
}

function printResult({ game, names: [tunneler, detector], result }: Snapshot): void {
  if (!result) return;
  const players = `${tunneler} against ${detector ?? 'nobody'}`;
  notify(`game ${game}: ${players}${result.reason ? `; ${result.reason}` : ''}`);
  printLine(`final score: ${result.score ?? 'infinity'}`);
  if (result.match) printLine(matchLine(result.match));
}

function matchLine({ names, scores, winner }: MatchResult): string {
  const tally = names.map((name, side) => `${name} ${scores[side] ?? 'infinity'}`).join(', ');
  return winner === null ? `match tied (${tally})` : `match winner: ${winner} (${tally})`;
}
