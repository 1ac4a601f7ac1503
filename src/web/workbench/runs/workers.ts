import runtime from 'pyodide/pyodide.asm.mjs?url';
import wasm from 'pyodide/pyodide.asm.wasm?url';
import loader from 'pyodide/pyodide.mjs?url';
import library from 'pyodide/python_stdlib.zip?url';
import { messageOf } from '../../../core/errors.ts';
import { changed, changedSoon } from '../changes.ts';
import type { FromWorker, PythonFiles, ToWorker } from '../worker/messages.ts';

export const WORKER_LOST = 'The worker did not load. Try reloading the page.';

export function newWorker(): Worker {
  return new Worker(new URL('../worker/bench.worker.ts', import.meta.url), { type: 'module' });
}

/** Fetches Pyodide once, and keeps a worker ready in which it has started, as that takes seconds. */
class Python {
  /** From 0 to 1. */
  fetched = 0;
  /** Whether it has ever started. */
  hasStarted = false;
  trouble: string | undefined;
  private files: Promise<PythonFiles> | undefined;
  private spare: Promise<Worker> | undefined;

  /** After a failure it tries again. */
  prepare(): Promise<Worker> {
    if (this.spare) return this.spare;
    const spare = this.start();
    this.spare = spare;
    this.trouble = undefined;
    spare
      .catch((error: unknown) => {
        if (this.spare === spare) this.spare = undefined;
        this.trouble = messageOf(error);
      })
      .finally(changed);
    changed();
    return spare;
  }

  take(): Promise<Worker> {
    const taken = this.prepare();
    this.spare = undefined;
    return taken;
  }

  /** For one that is between runs, and in good order. */
  giveBack(worker: Promise<Worker>): void {
    if (this.spare) void worker.then((extra) => extra.terminate());
    this.spare ??= worker;
  }

  private async start(): Promise<Worker> {
    this.files ??= this.fetchFiles();
    const files = await this.files.catch((error: unknown) => {
      this.files = undefined;
      throw new Error(`Python could not be fetched: ${messageOf(error)}.`);
    });
    const worker = newWorker();
    worker.postMessage({ type: 'start-python', files } satisfies ToWorker);
    const failure = await new Promise<string | false>((heard) => {
      worker.onerror = () => heard(WORKER_LOST);
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        heard('fault' in data && `Python could not start in this browser: ${data.fault?.message}`);
    });
    this.hasStarted ||= !failure;
    if (!failure) return worker;
    worker.terminate();
    throw new Error(failure);
  }

  private async fetchFiles(): Promise<PythonFiles> {
    let bytes = 0;
    // The types are given here, as many static hosts do not know them.
    const get = async (url: string, type: string): Promise<Blob> => {
      const response = await fetch(url);
      if (!response.ok) throw new Error(`the site has no ${url.split('/').at(-1)} (HTTP ${response.status})`);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform: (chunk, stream) => {
          bytes += chunk.length;
          this.fetched = Math.min(1, bytes / PYODIDE.bytes);
          changedSoon();
          stream.enqueue(chunk);
        },
      });
      return new Response(response.body!.pipeThrough(counter), { headers: { 'Content-Type': type } }).blob();
    };
    const blobs = await Promise.all([
      get(loader, 'text/javascript'),
      get(runtime, 'text/javascript'),
      get(wasm, 'application/wasm'),
      get(library, 'application/zip'),
    ]);
    // Pyodide waits for ever on a file that is cut short, or that is a host's page for wrong addresses.
    if (bytes !== PYODIDE.bytes) throw new Error('the site sent other files than were built');
    return { loader: blobs[0], runtime: blobs[1], wasm: blobs[2], library: blobs[3] };
  }
}

export const PYTHON = new Python();
