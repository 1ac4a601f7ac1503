import { BotError, InputError, MachineError } from '../core/errors.ts';
import { errorCode } from '../system/file-errors.ts';
import { BuildError } from './build/build.ts';
import { ToolchainError } from './build/toolchains/find-program.ts';

/** The first errors are the ones that matter. */
const KEPT_OUTPUT = 16_000;

/** Why a submission does not play, by its own fault. */
export interface Failure {
  readonly reason: string;
  /** What the compiler said. */
  readonly output?: string;
}

/** For work that does nothing but read a bot's files: what it finds wrong with them is the bot's. */
export async function readingBot<Value>(read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    // Who may read a file is settled on this machine.
    const isOfTheFiles = error instanceof InputError && errorCode(error.cause) !== 'EACCES';
    const hasOwner = error instanceof ToolchainError || error instanceof BotError;
    throw isOfTheFiles && !hasOwner ? new BotError(error.message) : error;
  }
}

/** The one way from an error to a stored failure. It throws all that is not the submission's own. */
export function failureOf(name: string, error: unknown): Failure {
  if (error instanceof ToolchainError) {
    const lack = error.message.slice(error.message.lastIndexOf(' needs "'));
    throw new MachineError(`${name}${lack}, or leave that submission out`);
  }
  if (error instanceof BuildError && error.lack)
    throw new MachineError(`${name} ${error.lack}, or leave that submission out`);
  if (!(error instanceof BotError)) throw error;
  return {
    reason: error.message,
    ...(error instanceof BuildError && { output: error.output.slice(0, KEPT_OUTPUT) }),
  };
}
