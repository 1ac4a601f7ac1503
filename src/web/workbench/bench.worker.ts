// Plays one game for each message. The server knows this file by its name: it alone may run text as code.
import '../shell/no-eval.ts';
import type { Bot } from '../../core/bot.ts';
import { formatBytes, LIMITS } from '../../core/limits.ts';
import { plural } from '../../core/text.ts';
import { Match } from '../../referee/match.ts';
import { playMatch } from '../../referee/play.ts';
import { BuiltInSeat, findBuiltIn, type Seat } from '../../referee/seat.ts';
import { unpackSetup } from '../../referee/setup.ts';
import type { Job, Word } from './jobs.ts';
import { catchStrays, faultOf, loadBot, textOf, Unplayable } from './load-bot.ts';
import { ModuleSeat } from './module-seat.ts';

/** Keeps a loop that logs from flooding the page with messages. */
const LOG_BYTES = 1024 * 1024;
const LOG_LINES = 30_000;

const say = (word: Word): void => postMessage(word);

/** A worker is given only one version of the user's code. */
let bot: Bot | undefined;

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

async function play({ setup, seed, seat, opponent, player }: Job): Promise<void> {
  const match = new Match(unpackSetup(setup), seed);
  const builtIn = (name: string): Seat => new BuiltInSeat(findBuiltIn(match.setup.game, name));
  const seatsWith = (own: Seat): Seat[] =>
    match.setup.game.seats.map((_, index) => (index === seat ? own : builtIn(opponent)));
  const now = (): number => performance.now();
  if ('builtIn' in player) {
    await playMatch(match, seatsWith(builtIn(player.builtIn)), { now });
    return say({ type: 'done', outcome: match.outcome! });
  }

  let told = 0;
  const tell = (allowedMs: number | null, isStartUp = false): void => {
    say({ type: 'progress', actions: match.actions.slice(told), allowedMs, isStartUp });
    told = match.actions.length;
  };
  captureConsole(match, seat);
  tell(LIMITS.startUpMs, true);
  bot ??= await loadBot(player.code);
  tell(null);
  const own = new ModuleSeat(bot, tell);
  await playMatch(match, seatsWith(own), {
    now,
    onStep: () => (match.seat === seat ? undefined : tell(null)),
  });
  tell(null);
  say({ type: 'done', outcome: match.outcome!, fault: own.fault });
}

function report(thrown: unknown): void {
  if (thrown instanceof Unplayable) say({ type: 'fault', fault: thrown.fault, isUnplayable: true });
  else say({ type: 'fault', fault: faultOf(thrown) });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => void play(data).catch(report));
catchStrays(report);
