// Plays the jobs that it is sent. The server knows this file by its name: it alone may run text as code.
import '../../shell/no-eval.ts';
import { messageOf } from '../../../core/errors.ts';
import { loadCatalog } from '../../shell/load-catalog.ts';
import { Bench } from './bench.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { Breakdown, Crash } from './program.ts';
import { PythonProgram } from './python-program.ts';

const say = (message: FromWorker): void => postMessage(message);

let python: Promise<PythonProgram> | undefined;

async function hear(message: ToWorker): Promise<void> {
  if (message.type === 'start-python') {
    python = PythonProgram.start(message.files);
    await python;
    return say({ type: 'python-started' });
  }
  const bench = new Bench(await loadCatalog(message.gameUrls), say);
  const talk = bench.playAll(message.jobs);
  const source = message.jobs[0]?.bots.find(({ source }) => source)?.source;
  if (source?.language === 'python') (await python)!.run(source, talk, bench);
  else if (source) await (await import('./module-program.ts')).runModule(source, talk, bench);
  else talk.next();
  say({ type: 'finished', doubt: bench.doubt });
}

function report(thrown: unknown): void {
  const fault = thrown instanceof Crash ? thrown.fault : { message: messageOf(thrown) };
  say({ type: thrown instanceof Breakdown ? 'broken' : 'unplayable', fault });
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => void hear(data).catch(report));
