import { join, parse, posix } from 'node:path';
import { insideOf, toLaunch } from '../build/command.ts';
import type { ReadyCommand } from '../build/ready-command.ts';
import { type Mount, SANDBOX } from '../build/sandbox.ts';
import type { Confinement } from '../confinement.ts';
import type { HostLaunch } from '../process/client-host.ts';
import type { FoundClients } from './find.ts';
import { hostCommand } from './host-command.ts';
import type { Lack } from './libraries.ts';
import type { ClientStart, NoClient } from './plan.ts';

const SECOND_FOLDER = `${SANDBOX.botFolder}-2`;
/** Its prints are its log, which must be in order and whole when it is ended. */
const CLIENT_ENV = { PYTHONUNBUFFERED: '1', KARST_AS_SCRIPT: '1' };
/** Node has a WebSocket of its own from version 22, and before that on request. */
const NODE_FLAGS = 'WebSocket' in globalThis ? [] : ['--experimental-websocket'];

export interface BuiltClient extends ReadyCommand {
  readonly lacks: readonly Lack[];
  /** The argument that is its script, if it is to run in the folder where that lies. */
  readonly script?: string;
}

/** One launch for both seats: the host, in walls that have all that either client needs. At least one is built. */
export async function hostLaunch(
  clients: readonly (BuiltClient | NoClient)[],
  { ports, hosts }: FoundClients,
  bot: string,
  confinement: Confinement,
): Promise<HostLaunch> {
  const { place } = clients.find((client) => 'place' in client)!;
  const shown: Mount[] = [];
  const starts = clients.map((client): ClientStart | NoClient => {
    if ('reason' in client) return client;
    const { command, script } = client;
    const { folder } = client.place;
    const args = command.args.map((word) => (word === script ? `./${posix.basename(word)}` : word));
    if (parse(command.program.path).name === 'node') args.unshift(...NODE_FLAGS);
    const { limits, bare, env, mounts } = insideOf({ ...command, args }, confinement);
    const seenAt = folder === place.folder ? SANDBOX.botFolder : SECOND_FOLDER;
    shown.push(...mounts, ...(command.mounts ?? []));
    if (folder !== place.folder) shown.push({ from: folder, to: seenAt });
    const cwd = join(confinement.sandbox ? seenAt : folder, posix.dirname(script ?? '.'));
    return { command: [...limits, ...bare], cwd, env: { ...env, ...CLIENT_ENV } };
  });

  const host = await hostCommand({ ports, clients: starts }, hosts, bot, confinement);
  const launch = toLaunch({ ...host, shown: [...shown, ...host.shown] }, place, confinement);
  // How each would be started alone, which tells what it depends on.
  const alone = clients.map((client) =>
    'place' in client ? toLaunch(client.command, client.place, confinement) : undefined,
  );
  const all = [launch, ...alone];
  return {
    ...launch,
    copies: [...new Set([...host.copies, ...all.flatMap((how) => how?.copies ?? [])])],
    paths: [...new Set(all.flatMap((how) => how?.paths ?? []))],
    trial: undefined,
    clients: clients.map((client, seat) => ({
      trial: alone[seat]?.trial,
      lacks: 'lacks' in client ? client.lacks : [],
    })),
  };
}
