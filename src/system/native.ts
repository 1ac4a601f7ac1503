import { createRequire } from 'node:module';
import { MachineError, messageOf } from '../core/errors.ts';

/** Loads a package with machine code in it, when it is first needed. Only such a one can be there and not work. */
export function loadNative<Exports>(name: string, neededBy: string): Exports {
  try {
    return createRequire(import.meta.url)(name);
  } catch (error) {
    throw nativeFailure(name, neededBy, error);
  }
}

export function nativeFailure(name: string, neededBy: string, error: unknown): MachineError {
  const cause = messageOf(error).trim().split(/\r?\n/)[0]!.replace(/\.$/, '');
  const machine = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  return new MachineError(
    `${neededBy} needs the package ${name}, whose native part does not load on this machine (${machine}): ${cause}. ` +
      'Install Karst again here, with its optional dependencies; in a clone, run npm ci',
  );
}
