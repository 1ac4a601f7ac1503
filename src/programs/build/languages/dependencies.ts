// What a project may ask for and a build cannot have: packages from the network, or a newer toolchain.

import { fileError, listOf } from '../../../core/errors.ts';
import type { Plan, Sources } from './language-facts.ts';
import { isOlder, type Version } from './version.ts';

/** At home the toolchain's own cache may have them, so there it is only a warning. */
export function withoutNetwork(
  { folder, machine }: Sources,
  names: readonly string[],
  remedy: string,
): string[] {
  if (names.length === 0) return [];
  const lack = `it depends on ${listOf([...new Set(names)], 'and')}, which its folder lacks, and a build has no network`;
  if (machine.isMarking) throw fileError(folder, `${lack}; ${remedy}`);
  return [`${folder}: ${lack}. To build in the sandbox or in a class, ${remedy}`];
}

/** Most projects name the version that made them, and use nothing of it, so an older toolchain gets its try. */
export function tooNew(
  { folder }: Sources,
  tool: string,
  wanted: Version | undefined,
  present: Version | undefined,
): Pick<Plan, 'warnings' | 'lack'> | undefined {
  if (!wanted || !present || !isOlder(present, wanted)) return undefined;
  const [theirs, ours] = [wanted.join('.'), present.join('.')];
  return {
    warnings: [`${folder}: it asks for ${tool} ${theirs}, and is built with this machine's ${ours}`],
    lack: () =>
      `needs "${tool}" ${theirs}, and does not build with this machine's ${ours}; install a newer one`,
  };
}
