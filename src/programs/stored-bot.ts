import { join, sep } from 'node:path';
import { BotError, MachineError, quote } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { withRetries } from '../system/retries.ts';
import { type Failure, failureOf } from './blame.ts';
import type { Confinement } from './confinement.ts';
import { isWhole, lossOfFiles } from './inventory.ts';
import { type PreparedBot, prepareBot, type UserBot, withParams } from './prepare.ts';
import { submissionFolder } from './submission-store.ts';

/** Stands where a submission has the hash of its files. */
export const BUILT_IN_HASH = 'built-in';

/** A submission in the file store, or a built-in bot. */
export interface StoredBot {
  readonly name: string;
  readonly hash: string;
  /** The file to run, or empty where the folder is the bot. */
  readonly entry: string;
}

export type Built = (
  | { readonly bot: PreparedBot; readonly failure?: undefined }
  | { readonly bot?: undefined; readonly failure: Failure }
) & { readonly warnings?: readonly string[] };

/** Throws only where the machine is at fault, and not the submission. */
export async function buildStored(
  game: Game,
  { name, hash, entry }: StoredBot,
  confinement: Confinement,
  warn: (line: string) => void,
): Promise<Built> {
  if (hash === BUILT_IN_HASH) return { bot: await prepareBot(game, name) };
  return withRetries(async (): Promise<Built> => {
    const folder = await submissionFolder(hash);
    // The student knows the files by their own names, not by their place in our cache.
    const tidy = (text: string): string =>
      text
        .replaceAll(`${join(folder, entry)} did not build`, 'did not build')
        .replaceAll(folder + sep, '')
        .replaceAll(`${folder}: `, '')
        .replaceAll(folder, 'the submission');
    const warnings: string[] = [];
    const warnByName = (line: string): void => {
      warnings.push(tidy(line));
      warn(`${name}: ${tidy(line)}`);
    };
    try {
      const prepared = prepareBot(game, join(folder, entry), { ...confinement, alone: true }, warnByName);
      // Whatever came of it, it must have come of all the files.
      const bot = (await prepared.finally(() => checkSource(folder))) as UserBot;
      return { bot: { ...bot, name, path: undefined, stored: { name, hash, entry } }, warnings };
    } catch (error) {
      if (error instanceof MachineError)
        error.message = error.message.replace(join(folder, entry), () => name);
      const { reason, output } = failureOf(quote(name), error);
      return {
        failure: { reason: tidy(reason), ...(output !== undefined && { output: tidy(output) }) },
        warnings,
      };
    }
  });
}

function checkSource(folder: string): void {
  if (!isWhole(folder, 'names')) throw lossOfFiles();
}

/** The same bot, with new copies in place of those that the cache has lost. */
export async function prepareAgain(game: Game, bot: UserBot, confinement: Confinement): Promise<UserBot> {
  const { name, stored, spec, version } = bot;
  const cannot = (cause: string): MachineError =>
    new MachineError(`${lossOfFiles().message}, and ${quote(name)} ${cause}`);
  const quiet = (): void => {};
  if (stored) {
    const built = await buildStored(game, stored, confinement, quiet);
    if (built.failure) throw cannot(`cannot be prepared again: ${built.failure.reason}`);
    return withParams(built.bot as UserBot, bot.params);
  }
  const again = (await prepareBot(game, spec, confinement, quiet).catch((error: unknown) => {
    throw error instanceof BotError ? cannot(`cannot be prepared again: ${error.message}`) : error;
  })) as UserBot;
  if (again.version !== version) throw cannot('has changed meanwhile');
  return withParams({ ...again, name }, bot.params);
}
