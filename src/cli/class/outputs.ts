import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileError } from '../../core/errors.ts';

/** Before the games and not after: an output must be a plain file, and none of the inputs. */
export function checkOutput(
  flag: string,
  output: string | undefined,
  inputs: readonly (string | undefined)[],
): void {
  if (output === undefined) return;
  if (inputs.some((input) => input !== undefined && resolve(input) === resolve(output))) {
    throw fileError(output, `${flag} would write over this file`);
  }
  if (existsSync(output) && !statSync(output).isFile()) throw fileError(output, `${flag} takes a plain file`);
}
