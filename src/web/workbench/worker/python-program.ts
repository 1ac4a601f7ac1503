import type { loadPyodide, PyodideAPI } from 'pyodide';
import LIBRARY from '../../../../kits/python/common/karst.py?raw';
import { messageOf } from '../../../core/errors.ts';
import HOST from './host.py?raw';
import type { Fault, PythonFiles, Source } from './messages.ts';
import { Breakdown, Crash, type Listener, type Request, SLOW_MS, type Talk } from './program.ts';

const LOOK_MS = 20;
/** SIGUSR1, at which host.py looks where the bot is. */
const LOOK = 10;

const ENDED: Fault = {
  message: 'The program ended before it had answered.',
  hint: 'The starter ends by calling karst.play(Bot), which answers until all games are over.',
};
const WAITING: Fault = {
  message: 'The program waits for input before it has answered.',
  hint: 'A bot cannot use input(): all that it may know is in the turn. One that speaks the protocol itself must flush each answer.',
};

/** `run` of host.py. It gives a fault as JSON. */
type Run = (
  fileName: string,
  isReordered: boolean,
  onLoop: (line: number) => void,
  onReordered: (line: number) => void,
) => string | undefined;

/** The user's Python with the starter's own karst.py, reading and writing lines as it does at the command line. */
export class PythonProgram {
  private constructor(
    private readonly pyodide: PyodideAPI,
    private readonly runFile: Run,
    private readonly forget: () => void,
  ) {}

  static async start(files: PythonFiles): Promise<PythonProgram> {
    const urlOf = (name: keyof PythonFiles): string => URL.createObjectURL(files[name]);
    const loader: { loadPyodide: typeof loadPyodide } = await import(/* @vite-ignore */ urlOf('loader'));
    const pyodide = await loader.loadPyodide({
      createPyodideModule: (await import(/* @vite-ignore */ urlOf('runtime'))).default,
      // Pyodide adds the file's name, which after the # does no harm.
      indexURL: `${urlOf('wasm')}#`,
      stdLibURL: urlOf('library'),
      lockFileContents: JSON.stringify({ info: PYODIDE.info, packages: {} }),
      jsglobals: {},
      env: { PYTHONHASHSEED: '0', PYTHONUTF8: '1', PYTHONDONTWRITEBYTECODE: '1' },
    });
    pyodide.FS.writeFile('karst.py', LIBRARY);
    const host = pyodide.runPython('{"__name__": "host"}');
    pyodide.runPython(HOST, { globals: host, filename: '<host>' });
    return new PythonProgram(pyodide, host.get('run'), host.get('forget'));
  }

  /** Returns when the talk is over. */
  run({ fileName, code }: Source, talk: Talk<void>, listener: Listener): void {
    const { pyodide } = this;
    const pipes = new Pipes(talk);
    const writer = (hear: (text: string) => void): { write(bytes: Uint8Array): number } => {
      const decoder = new TextDecoder();
      return {
        write(bytes) {
          hear(decoder.decode(bytes, { stream: true }));
          return bytes.length;
        },
      };
    };
    this.forget();
    pyodide.FS.writeFile(fileName, code);
    pyodide.setStdin({ read: (buffer) => pipes.read(buffer) });
    pyodide.setStdout(writer((text) => pipes.write(text)));
    pyodide.setStderr(writer((text) => pipes.isAlive && listener.onLog(text)));
    pyodide.setInterruptBuffer(signalsFor(pipes));
    const onLoop = (line: number): void => listener.onLoop(line);
    const onReordered = (line: number): void => listener.onReordered(line);
    while (pipes.request) {
      const isReordered = pipes.open() === 'reordered';
      let fault: string | undefined;
      try {
        fault = this.runFile(fileName, isReordered, onLoop, onReordered);
      } catch (error) {
        throw new Breakdown(`Python itself gave up, perhaps for want of memory: ${messageOf(error)}`);
      }
      pipes.close(fault === undefined ? undefined : JSON.parse(fault));
    }
  }
}

/** Python polls this for signals. Shared memory is not to be had on a static host, but a getter does as well. */
function signalsFor(pipes: Pipes): Int32Array {
  let lookedAt = 0;
  const get = (): number => {
    const now = performance.now();
    if (now - pipes.askedAt < SLOW_MS || now - lookedAt < LOOK_MS) return 0;
    lookedAt = now;
    return LOOK;
  };
  return Object.defineProperty(Object.create(null), 0, { get, set() {} });
}

/** The program's stdin and stdout. The talk goes on inside each read, once the last request has its answer. */
class Pipes {
  /** Undefined when the talk is over. */
  request: Request | undefined;
  /** False from the moment that the talk has no more use for this run of the program. */
  isAlive = false;
  askedAt = 0;
  private isSent = false;
  private hasRead = false;
  private isWaiting = false;
  private unread = new Uint8Array();
  private written = '';
  private failure: unknown;

  constructor(private readonly talk: Talk<void>) {
    this.take(talk.next());
  }

  open(): Request['restart'] {
    Object.assign(this, { isAlive: true, hasRead: false, isWaiting: false, written: '' });
    this.unread = new Uint8Array();
    return this.request!.restart;
  }

  write(text: string): void {
    this.written += text;
  }

  /** No bytes is the end of the input. */
  read(buffer: Uint8Array): number {
    if (this.unread.length === 0 && this.isAlive && this.isNextReady()) {
      this.unread = new TextEncoder().encode(`${this.request!.line}\n`);
      this.isSent = this.hasRead = true;
    }
    const count = Math.min(buffer.length, this.unread.length);
    buffer.set(this.unread.subarray(0, count));
    this.unread = this.unread.subarray(count);
    return count;
  }

  /** The program has ended, by `fault` if that is given. */
  close(fault: Fault | undefined): void {
    if (this.failure) throw this.failure;
    if (!this.isAlive) return;
    if (this.isSent && !fault) this.answer();
    const cause = this.isWaiting ? { ...fault, ...WAITING } : (fault ?? ENDED);
    // No run of the program is left for the requests up to the next restart.
    for (let isOwn = this.isSent || !this.hasRead; this.request && (isOwn || !this.request.restart); ) {
      const isHarmless = !this.request.needsAnswer && !fault;
      this.take(isHarmless ? this.talk.next(undefined) : this.talk.throw(new Crash(cause, !this.hasRead)));
      isOwn = false;
    }
  }

  private isNextReady(): boolean {
    if (!this.isSent) return true;
    try {
      this.isWaiting = !this.answer();
    } catch (error) {
      // It is Karst's own, and Python must not get it as an error of the user's.
      this.failure = error;
      this.request = undefined;
    }
    if (this.isWaiting) return false;
    this.isAlive = this.request !== undefined && !this.request.restart;
    return this.isAlive;
  }

  /** False if no whole line has been written yet. */
  private answer(): boolean {
    const { needsAnswer } = this.request!;
    const end = needsAnswer ? this.written.indexOf('\n') : -1;
    if (needsAnswer && end < 0) return false;
    const line = needsAnswer ? this.written.slice(0, end) : undefined;
    this.written = this.written.slice(end + 1);
    this.take(this.talk.next(line));
    return true;
  }

  private take(step: IteratorResult<Request, void>): void {
    this.request = step.done ? undefined : step.value;
    this.isSent = false;
    this.askedAt = performance.now();
  }
}
