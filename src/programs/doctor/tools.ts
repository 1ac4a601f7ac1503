// Whether a program is there, works and is new enough.

import { mkdtempSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { toolNamed } from '../build/toolchains/known-tools.ts';
import { placesOnPath } from '../build/toolchains/path-search.ts';
import { remove } from '../cache-shelf.ts';
import type { Trial } from '../process/launch.ts';
import { ask, type Probed, type Reply } from './ask.ts';
import type { Verdict } from './finding.ts';
import { isOlder, VERSIONS, versionIn } from './versions.ts';

export const MORE_PATIENCE = 'if the machine is only slow, raise --patience';

export function firstPlaceOf(tool: string): string | undefined {
  return tool === 'node' ? process.execPath : placesOnPath(tool, ...(toolNamed(tool)?.aliases ?? []))[0];
}

export const installing = (tool: string): string => `install ${toolNamed(tool)?.install ?? tool}`;

/** Outside the sandbox. `probed` has the answer to `free` for it. */
export async function examineTool(tool: string, probed: Probed, patienceMs: number): Promise<Verdict> {
  const place = firstPlaceOf(tool);
  if (!place) return { status: 'missing', remedy: installing(tool) };
  const found = probed('free', tool);
  const broken = (path: string, { failure, isLate }: Partial<Reply>): Verdict => ({
    status: 'broken',
    path,
    problem: `it does not work: ${failure}`,
    remedy: isLate
      ? MORE_PATIENCE
      : /\blinker\b.* not found/.test(failure ?? '')
        ? installing('gcc')
        : `${installing(tool)}, or choose a version in your version manager`,
  });
  if (found.isLate) return broken(place, { failure: found.error, isLate: true });

  // One that a run passes over is started all the same, for what it has to say.
  const bare: Trial = found.value ?? { program: place, command: [place], cwd: '.', env: {} };
  const path = bare.program;
  // A version manager goes by the folder that it is called in.
  const run = (args: readonly string[]): Promise<Reply> =>
    ask({ ...bare, command: [...bare.command, ...args], cwd: '.' }, patienceMs);
  const { args = ['--version'], oldest, feature } = VERSIONS[tool] ?? {};
  const trial = toolNamed(tool)?.trial ?? args;
  const [told, tried, able, first] = await Promise.all([
    run(args),
    String(trial) === String(args) ? undefined : withRealFiles(trial, run),
    feature && withRealFiles(feature.args, run),
    path === place ? undefined : ask({ command: [place, ...args], cwd: '.', env: {} }, patienceMs),
  ]);

  const version = told.failure ? undefined : versionIn(`${told.stdout}\n${told.stderr}`);
  const old = (problem: string): Verdict => ({
    status: 'old',
    version,
    path,
    problem,
    remedy: installing(tool),
  });
  if (version && oldest && isOlder(version, oldest)) return old(`it is older than ${oldest}`);
  const failed = [told, tried].find((reply) => reply?.failure) ?? (found.error && { failure: found.error });
  if (failed) return { ...broken(path, failed), version };
  if (able?.isLate) return { ...broken(path, able), version };
  if (able?.failure) return old(`it does not know ${feature!.name}`);
  // Its user may count on the packages of the first.
  const problem = first?.failure && `${place} comes first on the PATH, but is passed over: ${first.failure}`;
  return { status: 'ok', version, path, problem };
}

/** Only on Linux can every compiler read and write the null device. */
async function withRealFiles(
  args: readonly string[],
  run: (args: readonly string[]) => Promise<Reply>,
): Promise<Reply> {
  if (!args.includes(devNull) && !args.includes('--out-dir')) return run(args);
  let folder: string;
  try {
    folder = mkdtempSync(join(tmpdir(), 'karst-doctor-'));
    writeFileSync(join(folder, 'empty'), '');
  } catch {
    // The compiler will say for itself whether it can do without a folder for temporary files.
    return run(args);
  }
  const real = args.map((word, index) => {
    if (args[index - 1] === '--out-dir') return folder;
    return word === devNull ? join(folder, args[index - 1] === '-o' ? 'made' : 'empty') : word;
  });
  return run(real).finally(() => remove(folder));
}

/** `probed` has the answer to `confined` for it. */
export async function examineConfined(
  tool: string,
  probed: Probed,
  patienceMs: number,
): Promise<Partial<Verdict>> {
  const { value, error, isLate } = probed('confined', tool);
  const reply: Partial<Reply> = value ? await ask(value, patienceMs) : { failure: error, isLate };
  if (!reply.failure) return { worksInSandbox: true };
  return {
    worksInSandbox: false,
    problem: `it does not work in the sandbox: ${reply.failure}`,
    remedy: reply.isLate
      ? MORE_PATIENCE
      : `put the toolchain's own bin folder first on the PATH, or ${installing(tool)}`,
  };
}
