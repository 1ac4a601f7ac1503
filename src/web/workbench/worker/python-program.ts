import type { loadPyodide, PyodideAPI } from 'pyodide';
import LIBRARY from '../../../../kits/python/common/karst.py?raw';
import { messageOf } from '../../../core/errors.ts';
import { PYTHON_ENV } from '../../../core/python-env.ts';
import type { PythonFiles, Source } from './messages.ts';
import { Pipes } from './pipes.ts';
import { Breakdown, type Listener, SLOW_MS, type Talk } from './program.ts';

const HOST = import.meta.glob<string>('./karst_host/*.py', { query: '?raw', import: 'default', eager: true });

const LOOK_MS = 20;
/** SIGUSR1, at which loop_watch.py looks where the bot is. */
const LOOK = 10;

/** `run` of process.py. It gives a fault as JSON. */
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
      env: { ...PYTHON_ENV },
    });
    pyodide.FS.writeFile('karst.py', LIBRARY);
    pyodide.FS.mkdir('karst_host');
    for (const [path, text] of Object.entries(HOST)) pyodide.FS.writeFile(path, text);
    const host = pyodide.pyimport('karst_host.process');
    return new PythonProgram(pyodide, host.run, host.forget);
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
