// A bot that is the server of one client, which it starts. It lies in the client's sandbox, and so is told no more
// than the client may know.
import { once } from 'node:events';
import type { Server } from 'node:http';
import { createInterface } from 'node:readline';
import type { EndMessage, StartMessage, TurnMessage } from '../../core/bot.ts';
import { messageOf } from '../../core/errors.ts';
import type { Dig } from '../../games/dig/schemas.ts';
import type { HostLine, HostOpening, HostPlan } from '../../programs/dig-clients/plan.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { ClientProcess } from './client-process.ts';
import { HostedClient } from './hosted-client.ts';
import { createDigHttpServer } from './http.ts';

const plan: HostPlan = JSON.parse(process.argv[2]!);
let hosted: HostedClient | undefined;

function say(line: HostOpening | HostLine): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(`${JSON.stringify(line)}\n`, resolve));
}

async function listen(port: number, host: string): Promise<void> {
  const http: Server = createDigHttpServer({ onStranger: (...sighting) => hosted?.onStranger(...sighting) });
  http.on('connection', () => hosted?.onConnection());
  http.on('upgrade', (request, socket, head) => hosted?.accept(request, socket, head));
  try {
    await once(http.listen({ port, host }), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE')
      throw new Error(`port ${port} is in use; stop the program that listens on it, or use the sandbox`);
    // Not every machine has IPv6.
    if (host !== '::1') throw error;
  }
}

async function play(): Promise<void> {
  for await (const line of createInterface({ input: process.stdin })) {
    const message: StartMessage<Dig> | TurnMessage<Dig> | EndMessage = JSON.parse(line);
    if (message.type === 'start') {
      const client = plan.clients[message.seat]!;
      if ('reason' in client) {
        await new Promise((resolve) => process.stderr.write(client.output ?? '', resolve));
        throw new Forfeit('crash', client.reason);
      }
      hosted = new HostedClient(message, new ClientProcess(client), (note) => void say({ note }));
      await say({ note: `it never connected to ws://127.0.0.1:${plan.ports[0]}` });
      await hosted.arrival();
      await say({ answer: { type: 'ready' } });
    } else if (message.type === 'turn') {
      const answer = await hosted!.ask(message);
      await say({ answer, isLast: answer.type === 'dig' });
    } else hosted!.tellScore(message.score);
  }
  await hosted?.dismiss();
}

try {
  for (const port of plan.ports) for (const host of ['127.0.0.1', '::1']) await listen(port, host);
} catch (error) {
  await say({ fault: messageOf(error) });
  process.exit(1);
}
await say({});
try {
  await play();
} catch (error) {
  if (!(error instanceof Forfeit)) throw error;
  const exitCode = hosted?.process.exitCode;
  // A client's own end is passed on, to be judged like any bot's.
  if (error.status === 'crash' && exitCode !== undefined) {
    await new Promise((resolve) => process.stdout.write('', resolve));
    process.exit(exitCode);
  }
  await say({ forfeit: error.message, status: error.status === 'crash' ? 'crash' : 'illegal' });
}
process.exit(0);
