// Plays one game for each message. The server knows this file by its name: it alone may run text as code.
import '../shell/no-eval.ts';
import type { Catalog } from '../../core/catalog.ts';
import { GameError } from '../../core/errors.ts';
import { formatBytes, LIMITS } from '../../core/limits.ts';
import { plural } from '../../core/text.ts';
import { Match } from '../../referee/match.ts';
import { playMatch } from '../../referee/play.ts';
import { BuiltInSeat, findBuiltIn, type Seat } from '../../referee/seat.ts';
import { unpackSetup } from '../../referee/setup.ts';
import { loadCatalog } from '../shell/load-catalog.ts';
import { type BotModule, catchStrays, faultOf, loadBot, textOf, Unplayable } from './load-bot.ts';
import { ModuleSeat } from './module-seat.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

/** Keeps a loop that logs from flooding the page with messages. */
const LOG_BYTES = 1024 * 1024;
const LOG_LINES = 30_000;

const say = (message: FromWorker): void => postMessage(message);

/** A worker is given only one version of the user's code. */
let bot: BotModule | undefined;

function captureConsole(match: Match, seat: number): void {
  let [bytes, lines] = [0, 0];
  const isFull = (): boolean => bytes > LOG_BYTES || lines > LOG_LINES;
  const log = (...values: unknown[]): void => {
    if (isFull()) return;
    const line = `${values.map(textOf).join(' ')}\n`;
    const cut = `(The log is cut at ${formatBytes(LOG_BYTES)} or ${plural(LOG_LINES, 'line')} a game.)\n`;
    bytes += line.length;
    lines++;
    const text = isFull() ? cut : line;
    say({ type: 'log', entry: { turn: match.actions.length + 1, seat, text } });
  };
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table: log });
}

let catalog: Catalog | undefined;

async function play({ job: { setup, seed, bots, settings }, gameUrls }: ToWorker): Promise<void> {
  catalog ??= await loadCatalog(gameUrls);
  const match = new Match(unpackSetup(setup, catalog), seed);
  const seat = bots.findIndex(({ code }) => code !== undefined);
  const seatsWith = (own?: Seat): Seat[] =>
    bots.map(({ name }, index) =>
      index === seat ? own! : new BuiltInSeat(findBuiltIn(match.setup.game, name)),
    );
  const now = (): number => performance.now();
  if (seat < 0) {
    await playMatch(match, seatsWith(), { now, settings });
    return say({ type: 'done', outcome: match.outcome! });
  }

  let told = 0;
  const tell = (allowedMs: number | null, isStartUp = false): void => {
    say({ type: 'progress', actions: match.actions.slice(told), allowedMs, isStartUp });
    told = match.actions.length;
  };
  captureConsole(match, seat);
  tell(LIMITS.startUpMs, true);
  bot ??= await loadBot(bots[seat]!.code!);
  tell(null);
  const own = new ModuleSeat(match.setup.game, bot, tell);
  await playMatch(match, seatsWith(own), {
    now,
    settings,
    onStep: () => (match.seat === seat ? undefined : tell(null)),
  });
  tell(null);
  say({ type: 'done', outcome: match.outcome!, fault: own.fault });
}

function report(thrown: unknown): void {
  if (thrown instanceof Unplayable) say({ type: 'fault', fault: thrown.fault, isUnplayable: true });
  else if (thrown instanceof GameError)
    say({ type: 'fault', fault: { message: thrown.message }, isUnplayable: true });
  else say({ type: 'fault', fault: faultOf(thrown) });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void play(data).catch(report));
catchStrays(report);
