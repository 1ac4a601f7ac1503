// Speaks the bot protocol for the module named as its argument or, given `--compile`, translates the folder's
// TypeScript ahead of time. It imports nothing of Karst's, so that a copy of this one file works in the sandbox.
import { existsSync, readdirSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { TransformOptions } from 'jiti';
import type { Bot, EndMessage, StartMessage, TurnMessage } from '../../core/bot.ts';

const TYPESCRIPT = /\.[cm]?ts$/i;
/** Code by path. jiti's own cache is of no use in a folder that is read-only. */
const COMPILED = '.compiled.json';

interface BotModule {
  readonly default?: Bot | { readonly default?: Bot };
  readonly reusable?: boolean;
  readonly observations?: unknown;
}

/** Blocks, unlike Node's own streams, which would lose the end of a long log at a crash. */
function writeAll(descriptor: number, bytes: Buffer): void {
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
    }
  }
}

function send(answer: unknown): void {
  writeAll(1, Buffer.from(`${JSON.stringify(answer)}\n`));
}

function sendPrintsToStderr(): void {
  const log = new Writable({
    write(chunk: Buffer, _encoding, done): void {
      writeAll(2, chunk);
      done();
    },
  });
  for (const name of ['stdout', 'stderr']) {
    Object.defineProperty(process, name, { value: Object.assign(log, { fd: 2 }) });
  }
}

/** A bot that has no Karst installed beside it gets the part that bots need. */
function aliasesFor(path: string): Record<string, string> {
  try {
    createRequire(path).resolve('karst/package.json');
    return {};
  } catch {
    return { karst: fileURLToPath(new URL('for-bots.mjs', import.meta.url)) };
  }
}

async function load(path: string): Promise<BotModule> {
  if (!TYPESCRIPT.test(path)) {
    try {
      return await import(pathToFileURL(path).href);
    } catch (error) {
      // jiti is slower to start, but forgives a missing extension or the wrong kind of package.
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!(error instanceof SyntaxError) && !/^ERR_(MODULE|UNKNOWN|UNSUPPORTED|IMPORT)_/.test(code))
        throw error;
    }
  }
  const { createJiti } = await import('jiti');
  const compiled: Record<string, string> = existsSync(COMPILED)
    ? JSON.parse(readFileSync(COMPILED, 'utf8'))
    : {};
  const translate = (file: TransformOptions, fsCache: string | false): string =>
    createJiti(import.meta.url, { fsCache }).transform(file);
  const codeOf = (file: TransformOptions): string => {
    try {
      return translate(file, process.env.KARST_MODULE_CACHE ?? false);
    } catch {
      // The cache may be full or gone, which must not crash the bot.
      return translate(file, false);
    }
  };
  return createJiti(import.meta.url, {
    fsCache: false,
    alias: aliasesFor(path),
    transform: (file) => ({ code: (file.async && compiled[file.filename ?? '']) || codeOf(file) }),
  }).import(path);
}

async function compile(): Promise<void> {
  const { createJiti } = await import('jiti');
  const jiti = createJiti(import.meta.url, { fsCache: false });
  const compiled: Record<string, string> = {};
  for (const entry of readdirSync('.', { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || !TYPESCRIPT.test(entry.name) || entry.parentPath.includes('node_modules'))
      continue;
    const filename = resolve(entry.parentPath, entry.name);
    // A syntax error becomes code that throws it, so a broken file that is never imported does no harm.
    compiled[filename] = jiti.transform({
      source: readFileSync(filename, 'utf8'),
      filename,
      ts: true,
      async: true,
    });
  }
  writeFileSync(COMPILED, JSON.stringify(compiled));
}

function fail(cause: unknown): never {
  console.error(cause);
  process.exit(1);
}

async function serve(file: string): Promise<void> {
  const { default: exported, reusable = true, observations } = await load(resolve(file));
  // CommonJS made by a compiler has its default export one level down.
  const bot = typeof exported === 'function' ? exported : exported?.default;
  if (typeof bot !== 'function') fail(`${file} must have a function as its default export`);
  let play: ReturnType<Bot> | undefined;
  for await (const line of createInterface({ input: process.stdin })) {
    const message: StartMessage | TurnMessage | EndMessage = JSON.parse(line);
    if (message.type === 'start') {
      play = await bot(message);
      if (typeof play !== 'function')
        fail(`the default export of ${file} must return a function for the turns`);
      send({ type: 'ready', reusable, observations });
    } else if (message.type === 'turn') {
      send(await play?.(message));
    } else if (typeof play?.end === 'function') {
      await play.end(message);
    }
  }
}

sendPrintsToStderr();
if (process.env.KARST_AS_SCRIPT) {
  // A Dig client in TypeScript is only translated and run, with the arguments that Node would give it.
  process.argv.splice(1, 2, resolve(process.argv[2]!));
  await load(process.argv[1]!).catch(fail);
} else {
  await (process.argv[2] === '--compile' ? compile() : serve(process.argv[2]!)).catch(fail);
  process.exit(0);
}
