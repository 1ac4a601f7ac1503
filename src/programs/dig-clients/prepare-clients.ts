import { BotError } from '../../core/errors.ts';
import { withRetries } from '../../system/retries.ts';
import { readingBot } from '../blame.ts';
import { BuildError } from '../build/build.ts';
import { needsCopy, readyCommand } from '../build/ready-command.ts';
import { loadForBuild } from '../build/sources.ts';
import { ToolchainError } from '../build/toolchains/find-program.ts';
import { hashFiles, loadFile } from '../bundle.ts';
import type { Confinement } from '../confinement.ts';
import type { PreparedProgram } from '../prepare.ts';
import { type FoundClient, findClientsAt } from './find.ts';
import { type BuiltClient, hostLaunch } from './host-launch.ts';
import { findLacks } from './libraries.ts';
import { type NoClient, ROLES } from './plan.ts';
import { type ClientRecipe, recipeForClient } from './recipes.ts';

/** Enough for the first errors. */
const KEPT_OUTPUT = 3000;

/** Undefined unless the BOT at `path` is clients of the Dig That protocol. A role that fails costs only its own games. */
export async function prepareClients(
  path: string,
  confinement: Confinement,
  warn: (line: string) => void,
): Promise<PreparedProgram | undefined> {
  const found = await readingBot(() => findClientsAt(path, confinement.alone ?? false, warn));
  if (!found) return undefined;
  const doubt = found.clients.find((client): client is NoClient => 'isInDoubt' in client);
  // A submission's forfeits would become a mark, though one of its clients may be sound.
  if (doubt && confinement.alone) throw new BotError(doubt.reason);
  const recipes = await readingBot(() =>
    found.clients.map((client) => ('run' in client ? recipeForClient(found, client) : undefined)),
  );
  const isCopied = recipes.some(
    (recipe) => recipe && (recipe.hasAdditions || needsCopy(recipe, confinement)),
  );
  const said = new Set<string>();
  const warnOnce = (line: string): void => {
    if (!said.has(line)) warn(line);
    said.add(line);
  };

  const build = async (client: FoundClient, recipe: ClientRecipe): Promise<BuiltClient | BotError> => {
    const files = recipe.files();
    const lacks = await findLacks(client, files, path, confinement);
    const loaded = isCopied
      ? await readingBot(() => files.map((file) => loadForBuild(file, warnOnce)))
      : undefined;
    try {
      return { ...(await readyCommand(recipe, loaded, path, confinement)), lacks, script: recipe.script };
    } catch (error) {
      if (!(error instanceof BotError)) throw error;
      const lack =
        error instanceof BuildError && lacks.find(({ symptom }) => new RegExp(symptom).test(error.output));
      if (lack) throw new ToolchainError(`${path} ${lack.need}`);
      return error;
    }
  };

  return withRetries(async () => {
    const results: (BuiltClient | BotError)[] = [];
    for (const [seat, client] of found.clients.entries())
      results.push('run' in client ? await build(client, recipes[seat]!) : new BotError(client.reason));
    if (results.every((result) => result instanceof BotError)) {
      const ofPrograms = results.filter((_, seat) => recipes[seat]);
      throw ofPrograms[0] ?? new BotError(results.map(({ message }) => message).join('; '));
    }
    const clients = results.map((result) => (result instanceof BotError ? noClient(result, path) : result));
    for (const [seat, client] of clients.entries())
      if ('reason' in client)
        warnOnce(`${found.folder}: it will forfeit as the ${ROLES[seat]}: ${client.reason}`);
    const launch = await hostLaunch(clients, found, path, confinement);
    const version = isCopied ? hashFiles(await readingBot(() => found.files.map(loadFile))) : undefined;
    return { name: found.name, launch, version };
  });
}

/** The path may be one in the cache, which means nothing to the student. */
function noClient(error: BotError, path: string): NoClient {
  const output = error instanceof BuildError ? error.output.slice(0, KEPT_OUTPUT) : undefined;
  return { reason: error.message.replace(`${path} `, ''), output };
}
