import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { cachePath, packageFile } from '../../system/paths.ts';
import { botFile, listBotFiles } from '../bot-files.ts';
import { loadFile } from '../bundle.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { storeFiles } from '../file-store.ts';
import { type Command, lookUp } from './command.ts';

const HOST_IN_SANDBOX = '/karst';

/** The command that starts the host of modules, with `words` as its arguments. */
export async function hostModule(
  words: readonly string[],
  bot: string,
  confinement: Confinement,
): Promise<Command> {
  const host = packageFile('dist', 'bot-host.js');
  if (!isConfined(confinement)) {
    const env = { KARST_MODULE_CACHE: resolve(cachePath('modules')) };
    return { ...lookUp(['node', host, ...words], bot, confinement), env };
  }
  // A confined bot gets a copy of the host, its loader and what it may import, and no sight of where Karst is installed.
  const loader = dirname(createRequire(host).resolve('jiti/package.json'));
  const files = [
    botFile('host.mjs', host)!,
    botFile('for-bots.mjs', packageFile('dist', 'for-bots.mjs'))!,
    ...listBotFiles(loader).map((file) => ({ ...file, name: `node_modules/jiti/${file.name}` })),
  ];
  const copy = await storeFiles(files.map(loadFile), confinement);
  const seenAt = confinement.sandbox ? HOST_IN_SANDBOX : copy;
  const command = lookUp(['node', join(seenAt, 'host.mjs'), ...words], bot, confinement);
  return { ...command, mounts: [{ from: copy, to: seenAt }] };
}
