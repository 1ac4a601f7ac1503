import { type Command, Option } from 'commander';
import { InputError } from '../../core/errors.ts';
import { type Confinement, checkConfinement } from '../../programs/prepare.ts';

export interface ConfinementFlags {
  readonly sandbox?: boolean;
  readonly user?: string;
  readonly memoryLimit?: number;
}

/** For the commands that run other people's code, where the sandbox is the default. */
export function addConfinementFlags(command: Command): Command {
  return command
    .addOption(new Option('--sandbox').hideHelp().conflicts('user'))
    .option('--no-sandbox', 'let bots read your files and use the network')
    .option('--user <name>', 'where there can be no sandbox, as in Docker: run bots as this account');
}

/** Checked before any bot is built, so that a fault of the machine is not taken for a student's. */
export function confinementFromFlags({ sandbox, user, memoryLimit }: ConfinementFlags): Confinement {
  const confinement = { sandbox: sandbox !== false && user === undefined, user, memoryLimitMb: memoryLimit };
  try {
    checkConfinement(confinement);
  } catch (error) {
    if (!(error instanceof InputError && confinement.sandbox)) throw error;
    throw new InputError(
      `${error.message}. Or do without it: --user NAME, or --no-sandbox for code that you trust`,
    );
  }
  return confinement;
}
