import { Command, CommanderError } from 'commander';
import { GameError, InputError, messageOf, unknownChoice } from '../core/errors.ts';
import { printableLines } from '../core/text.ts';
import { VERSION } from '../core/version.ts';
import { notify } from '../system/notify.ts';
import { packageFile } from '../system/paths.ts';
import { dropLostTerminalAtExit } from '../terminal/signals.ts';
import { COMMANDS } from './commands.ts';

const afterHelp = (): string => `
Examples:
  karst play rogue                        play in the terminal
  karst run cavern -n 20 -s 42            score the champion on twenty caverns
  karst new cavern mybot --lang python    start a bot of your own

The manual has a guide for each reader. It begins at
  ${packageFile('docs', 'README.md')}`;

export async function main(args: readonly string[]): Promise<void> {
  dropLostTerminalAtExit();
  // A reader such as `head` may leave early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') report(error);
    process.exit(error.code === 'EPIPE' ? 0 : 1);
  });
  try {
    const program = await createProgram(args[0] === 'help' ? args[1] : args[0]);
    if (args.length === 0) program.outputHelp();
    else await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = report(error);
  }
}

async function createProgram(called: string | undefined): Promise<Command> {
  const program = new Command('karst')
    .description('Five cave games, one arena: play them, write a bot, run a class competition.')
    .version(VERSION)
    .enablePositionalOptions()
    .addHelpText('after', afterHelp)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({ outputError: () => {} })
    .exitOverride();
  const names = Object.values(COMMANDS).flatMap((entries) => entries.map(([name]) => name));
  if (called !== undefined && !called.startsWith('-') && !names.includes(called)) {
    throw unknownChoice('command', called, names);
  }
  for (const [heading, entries] of Object.entries(COMMANDS)) {
    for (const [name, summary, load] of entries) {
      const command = program.command(name).description(summary).helpGroup(heading);
      if (name === called) (await load()).define(command);
    }
  }
  return program.commandsGroup('For everyone:').helpCommand('help [command]', "show a command's flags");
}

/** Says what went wrong, and gives the exit code. */
function report(error: unknown): number {
  const say = (text: string): void => notify(`karst: ${text}`);
  if (error instanceof CommanderError) {
    if (error.exitCode === 0) return 0;
    // The help has been printed in place of a missing command.
    if (error.code !== 'commander.help') say(error.message.replace(/^error: /, '').replace(/\n/g, ' '));
    return 2;
  }
  say(messageOf(error));
  if (error instanceof InputError || error instanceof GameError) {
    // A compiler's errors follow the line, whole.
    if ('output' in error) process.stderr.write(`${printableLines(String(error.output)).trimEnd()}\n`);
    return 2;
  }
  if (process.env.KARST_DEBUG && error instanceof Error) process.stderr.write(`${error.stack}\n`);
  return 1;
}
