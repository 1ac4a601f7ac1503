// Nothing that is examined runs in Karst's own process, since any of it may hang or crash.

import { messageOf } from '../../core/errors.ts';
import { decodeText, shortened } from '../../core/text.ts';
import { cachePath, packageFile } from '../../system/paths.ts';
import { COMPLAINT_LENGTH } from '../last-words.ts';
import { type Launch, launch, SUCCESS } from '../process/launch.ts';
import { Stopwatch } from '../process/stopwatch.ts';
import type { Answer, Answers, Question } from './doctor-probe.entry.ts';

const OUTPUT_BYTES = 1024 * 1024;

export interface Reply {
  readonly stdout: string;
  readonly stderr: string;
  /** Why it did not succeed, in its own words if it had any. */
  readonly failure?: string;
  readonly isLate?: boolean;
}

/** Runs a program to its end, or until it has had `patienceMs`. It never rejects. */
export async function ask(how: Launch, patienceMs: number): Promise<Reply> {
  try {
    const { child, tree, ended, kill } = await launch(how);
    child.stdin.end();
    const outputs = [child.stdout, child.stderr].map((stream) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      stream.on('data', (chunk: Buffer) => {
        if (bytes < OUTPUT_BYTES) bytes += chunks[chunks.push(chunk) - 1]!.length;
      });
      return chunks;
    });
    let stoppedBy: string | undefined;
    const stop = (cause: string): void => {
      stoppedBy ??= cause;
      kill();
    };
    const stopwatch = new Stopwatch(tree, {
      onDue: () => stop(`it gave no answer in ${patienceMs / 1000} s`),
      onError: (error) => stop(error.message),
    });
    stopwatch.start(patienceMs);
    const exit = await ended;
    stopwatch.close();
    const [stdout = '', stderr = ''] = outputs.map((chunks) => decodeText(Buffer.concat(chunks)));
    if (exit === SUCCESS) return { stdout, stderr };
    const said = shortened((stderr.trim() || stdout.trim()).replace(/\s+/g, ' '), COMPLAINT_LENGTH);
    const failure = stoppedBy ?? (exit instanceof Error ? exit.message : said || `it ${exit}`);
    return { stdout, stderr, failure, isLate: stoppedBy !== undefined };
  } catch (error) {
    return { stdout: '', stderr: '', failure: messageOf(error) };
  }
}

/** Gives the answer to one of the questions that were put. */
export type Probed = <Kind extends keyof Answers>(kind: Kind, tool?: string) => Answer<Answers[Kind]>;

/** Has one process answer them in order. If it hangs or crashes, the answers before that still count. */
export async function probe(questions: readonly Question[], patienceMs: number): Promise<Probed> {
  if (questions.length === 0) return () => ({ error: 'it was not asked' });
  const command = [process.execPath, packageFile('dist', 'doctor-probe.js'), JSON.stringify(questions)];
  const env = { KARST_CACHE_DIR: cachePath() };
  const { stdout, stderr, failure, isLate } = await ask({ command, cwd: '.', env }, patienceMs);
  const lines = stdout
    .split('\n')
    .slice(0, -1)
    .filter((line) => line.startsWith('{"'));
  return (kind, tool) => {
    const line = lines[questions.findIndex((question) => question[0] === kind && question[1] === tool)];
    if (line) return JSON.parse(line);
    return { error: failure && (isLate || stderr.trim() || !stdout) ? failure : 'it crashed', isLate };
  };
}
