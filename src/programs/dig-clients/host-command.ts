import { join } from 'node:path';
import { BotError } from '../../core/errors.ts';
import { packageFile } from '../../system/paths.ts';
import { type Command, lookUp } from '../build/command.ts';
import type { Mount } from '../build/sandbox.ts';
import { type Confinement, isConfined } from '../confinement.ts';
import { storeFiles } from '../file-store.ts';
import type { HostPlan } from './plan.ts';

const HOST_IN_SANDBOX = '/karst-dig';
/** Linux takes no longer argument than 128 KiB. */
const PLAN_BYTES = 100_000;
/** Its heap is not the client's. A small young generation keeps it within its allowance. */
const NODE_FLAGS = ['--max-old-space-size=512', '--max-semi-space-size=1'];

interface HostCommand extends Command {
  readonly shown: readonly Mount[];
  /** The folders in the cache that hold what is shown. */
  readonly copies: readonly string[];
}

let bundle: Promise<Buffer> | undefined;

/** The command that starts the host. In the sandbox, each of `hostNames` leads to it. */
export async function hostCommand(
  plan: HostPlan,
  hostNames: readonly string[],
  bot: string,
  confinement: Confinement,
): Promise<HostCommand> {
  const argument = JSON.stringify(plan);
  if (Buffer.byteLength(argument) > PLAN_BYTES) throw new BotError('its commands are too long');
  const start = (file: string): Command => lookUp(['node', ...NODE_FLAGS, file, argument], bot, confinement);
  const host = packageFile('dist', 'dig-host.js');
  if (!isConfined(confinement)) return { ...start(host), shown: [], copies: [] };

  bundle ??= bundled(host);
  const copy = await storeFiles([{ name: 'host.mjs', kind: 'file', content: await bundle }], confinement);
  const seenAt = confinement.sandbox ? HOST_IN_SANDBOX : copy;
  const command = { ...start(join(seenAt, 'host.mjs')), mounts: [{ from: copy, to: seenAt }] };
  if (!confinement.sandbox) return { ...command, shown: [], copies: [] };

  // A sandbox has no such file, and so would not know even `localhost`.
  const lines = ['localhost', 'sandbox', ...hostNames].map((name) => `127.0.0.1 ${name}\n`);
  const content = Buffer.from([...new Set(lines)].join(''));
  const etc = await storeFiles([{ name: 'hosts', kind: 'file', content }], confinement);
  return { ...command, shown: [{ from: join(etc, 'hosts'), to: '/etc/hosts' }], copies: [etc] };
}

/** A confined client gets the host as one file, and no sight of where Karst is installed. */
async function bundled(entry: string): Promise<Buffer> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    entryPoints: [entry],
    write: false,
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    // Optional parts of ws, which is CommonJS and needs a `require`.
    external: ['bufferutil', 'utf-8-validate'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    tsconfigRaw: {},
    logLevel: 'silent',
  });
  return Buffer.from(outputFiles[0]!.contents);
}
