// Decides whether a failed bot or build was the machine's victim. What the program says is never enough, as it
// could lie to get a second chance: the machine must show the fault too.

import { existsSync } from 'node:fs';
import { BotError, MachineError } from '../../core/errors.ts';
import { decodeText } from '../../core/text.ts';
import { isWhole, lossOfFiles, type Scrutiny } from '../inventory.ts';
import { COMPLAINT_LENGTH } from '../last-words.ts';
import { type Launch, launch, SUCCESS, type Trial } from './launch.ts';
import { shortageBehind, toolchainBehind } from './shortages.ts';

const TRIAL_MS = 120_000;

/**
 * Throws a MachineError unless the failure of `who` was its own. `lastWords` is the end of what it printed, and
 * `mayBeToolchain` says that it failed before it was shown anything of a game.
 */
export async function clearMachine(
  who: string,
  how: Launch,
  lastWords: string,
  mayBeToolchain: boolean,
): Promise<void> {
  checkFiles(how, true);
  const shortage = shortageBehind(lastWords, how) ?? (mayBeToolchain && toolchainBehind(lastWords, how));
  if (shortage) throw new MachineError(`${who} failed, and it may be the machine's fault: ${shortage}`);
  if (mayBeToolchain && how.trial) await runTrial(how.trial);
}

/** A bot may play on without a file that it misses, so this is for after a game that went well too. */
export function checkFiles({ copies = [], paths = [], confinedBy }: Launch, hasFailed: boolean): void {
  const scrutiny: Scrutiny = confinedBy ? 'sizes' : hasFailed ? 'names' : 'folder';
  if (!copies.every((folder) => isWhole(folder, scrutiny))) throw lossOfFiles();
  const lost = paths.find((path) => !existsSync(path));
  if (lost !== undefined) throw new MachineError(`${lost} was removed while it was in use`);
}

/** Throws a MachineError unless it succeeds. */
export async function runTrial(trial: Trial): Promise<void> {
  const broken = (cause: string): MachineError => {
    const where = trial.confinedBy === 'sandbox' ? 'in the sandbox' : 'here';
    const limit = trial.memoryLimitMb ? ` with ${trial.memoryLimitMb} MB of memory` : '';
    return new MachineError(`${trial.program} does not work ${where}${limit}, even without a bot: ${cause}`);
  };
  const { child, ended, kill } = await launch(trial).catch((error: unknown) => {
    throw error instanceof BotError ? broken(`it ${error.message}`) : error;
  });
  let said = '';
  child.stdin.end();
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk: Buffer) => {
      said = (said + decodeText(chunk)).slice(0, COMPLAINT_LENGTH);
    });
  }
  const deadline = setTimeout(kill, TRIAL_MS);
  const exit = await ended;
  clearTimeout(deadline);
  if (exit instanceof Error) throw exit;
  if (exit !== SUCCESS) throw broken(said.trim().replace(/\s+/g, ' ') || `it ${exit}`);
}
