import { format } from 'node-inspect-extracted';
import type { Bot, EndMessage, StartMessage, TurnMessage } from '../../../core/bot.ts';
import { drive } from '../../../core/drive.ts';
import * as forBots from '../../../library/for-bots.ts';
import { compile, WATCH } from './compile.ts';
import { LoopWatch } from './loop-watch.ts';
import type { Source } from './messages.ts';
import { Crash, type Listener, type Talk } from './program.ts';
import { faultOf } from './thrown.ts';

interface BotModule {
  readonly default: Bot;
  readonly reusable?: unknown;
  readonly observations?: unknown;
}

const urlOf = (script: string): string =>
  URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));

/** Speaks the protocol for the user's TypeScript, as the command line's host does. */
export async function runModule({ code }: Source, talk: Talk<void>, listener: Listener): Promise<void> {
  const watch = new LoopWatch(code.split('\n').length, (line) => listener.onLoop(line));
  // A blob can reach this worker's code only through globals.
  Object.assign(globalThis, { karstForBots: forBots, [WATCH]: watch });
  const script = compile(code, urlOf(`export const { ${Object.keys(forBots).join(', ')} } = karstForBots;`));
  const ownGlobals = new Set(Object.keys(globalThis));
  const log = (...values: unknown[]): void => listener.onLog(`${format(...values)}\n`);
  Object.assign(console, { log, info: log, warn: log, error: log, debug: log, dir: log, table: log });
  const strays = new Strays();
  let host: ReturnType<typeof hostOf>;

  await drive(talk, async ({ line, restart }) => {
    watch.begin();
    if (restart) {
      for (const name of Object.keys(globalThis))
        if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
      host = hostOf(await load(script));
    }
    return strays
      .during(() => host(JSON.parse(line)))
      .catch((thrown: unknown) => {
        throw thrown instanceof Crash ? thrown : new Crash(faultOf(thrown));
      });
  });
}

/** A new address gives a new module, whose variables are as at first. */
async function load(script: string): Promise<BotModule> {
  const url = urlOf(script);
  const module: Partial<BotModule> = await import(/* @vite-ignore */ url)
    .catch((error: unknown) => {
      throw new Crash(faultOf(error), true);
    })
    .finally(() => URL.revokeObjectURL(url));
  if (typeof module.default === 'function') return module as BotModule;
  const hint = 'The starter ends with the line "export default bot;".';
  throw new Crash({ message: 'The file must have a function as its default export.', hint }, true);
}

function hostOf({ default: bot, reusable = true, observations }: BotModule) {
  let play: ReturnType<Bot>;
  return async (message: StartMessage | TurnMessage | EndMessage): Promise<string | undefined> => {
    if (message.type === 'turn') return String(JSON.stringify(await play(message)));
    if (message.type === 'end') return void (typeof play.end === 'function' && (await play.end(message)));
    play = await bot(message);
    if (typeof play === 'function') return JSON.stringify({ type: 'ready', reusable, observations });
    throw new Crash({ message: 'The default export must return a function for the turns.' });
  };
}

/** What is thrown from a timer, or by a promise that nobody awaits. It would end a process too. */
class Strays {
  private readonly channel = new MessageChannel();
  private fail = (_thrown: unknown): void => {};

  constructor() {
    addEventListener('error', (event) => {
      event.preventDefault();
      this.fail(event.error);
    });
    addEventListener('unhandledrejection', (event) => {
      event.preventDefault();
      this.fail(event.reason);
    });
  }

  during<Value>(work: () => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.fail = reject;
      // Those events come only between tasks, so the answer waits for one. A timer would take 4 ms.
      work().then((value) => {
        this.channel.port1.onmessage = () => resolve(value);
        this.channel.port2.postMessage(null);
      }, reject);
    });
  }
}
