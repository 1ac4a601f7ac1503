import { z } from 'zod';
import { MachineError, messageOf } from '../../core/errors.ts';
import { shortened } from '../../core/text.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import type { Lack } from '../dig-clients/libraries.ts';
import type { HostLine, HostOpening } from '../dig-clients/plan.ts';
import type { BotProcess } from './bot-process.ts';
import type { Launch, Trial } from './launch.ts';
import { lockPorts } from './port-lock.ts';

/** What the host itself holds, which does not count against its client's limit. */
const HOST_MB = 32;
const OPENING_MS = 120_000;
const CAUSE_LENGTH = 600;

/** Starts the host of Dig clients. */
export interface HostLaunch extends Launch {
  /** By seat: what tells a client's own failure from the machine's. */
  readonly clients: readonly { readonly trial?: Trial; readonly lacks: readonly Lack[] }[];
}

/** The client shares its walls with the host, and could have put any words in its mouth. */
const lineSchema: z.ZodType<HostLine> = z.union([
  z.object({ answer: z.looseObject({}), isLast: z.boolean().optional() }),
  z.object({ note: z.string() }),
  z.object({ forfeit: z.string(), status: z.enum(['crash', 'illegal']) }),
]);

const isHost = (how: Launch): how is HostLaunch => 'clients' in how;

export const hostMemoryMb = (how: Launch): number => (isHost(how) ? HOST_MB : 0);

/** What a seat does differently in one game, where its process is the host of a Dig client. */
export class ClientHost {
  /** Whether the client has no more turns, and should go before its rival comes. */
  isDone = false;
  /** With the trial of this seat's own toolchain. */
  readonly how: Launch;
  private readonly lacks: readonly Lack[];
  private note: string | undefined;
  private unlock: (() => void) | undefined;

  private constructor(how: HostLaunch, seat: number) {
    this.how = { ...how, trial: how.clients[seat]!.trial };
    this.lacks = how.clients[seat]!.lacks;
  }

  static of(how: Launch, seat: number): ClientHost | undefined {
    return isHost(how) ? new ClientHost(how, seat) : undefined;
  }

  /** Only a sandbox has a loopback of its own. The wait is on nobody's clock. */
  async takePorts(): Promise<void> {
    if (this.how.confinedBy !== 'sandbox') this.unlock = await lockPorts();
  }

  /** Call once its processes have ended. */
  freePorts(): void {
    this.unlock?.();
    this.unlock = undefined;
  }

  /** Whatever goes wrong up to here is the machine's fault, as the client has not been started. */
  async awaitOpening(process: BotProcess): Promise<void> {
    process.stopwatch.start(OPENING_MS);
    const line = await process.read().catch((error: unknown) => {
      if (!(error instanceof Forfeit)) throw error;
      return JSON.stringify({ fault: `it ${messageOf(error)} ${process.log.tail().slice(0, CAUSE_LENGTH)}` });
    });
    const { fault }: HostOpening = line === undefined ? { fault: 'it hangs' } : JSON.parse(line);
    if (fault !== undefined)
      throw new MachineError(`the server for a Dig client cannot start: ${fault.trim()}`);
    process.stopwatch.stop();
  }

  /** As `BotProcess.read`, for the next line of the bot protocol. */
  async read(process: BotProcess): Promise<string | undefined> {
    for (let text = await process.read(); text !== undefined; text = await process.read()) {
      const line = parseHostLine(text);
      this.note = 'note' in line ? shortened(line.note, CAUSE_LENGTH) : undefined;
      if ('forfeit' in line) throw new Forfeit(line.status, shortened(line.forfeit, CAUSE_LENGTH));
      if ('note' in line) continue;
      this.isDone = line.isLast === true;
      return JSON.stringify(line.answer);
    }
    return undefined;
  }

  /** For a client that ended before it saw a game. Its words count only for what is known to be missing. */
  checkLibraries(name: string, lastWords: string): void {
    const lack = this.lacks.find(({ symptom }) => new RegExp(symptom).test(lastWords));
    if (lack) throw new MachineError(`${name} ${lack.need}, or leave that submission out`);
  }

  /** Adds how far the client had come. */
  explain(forfeit: Forfeit): Forfeit {
    return this.note ? new Forfeit(forfeit.status, `${forfeit.message}; ${this.note}`) : forfeit;
  }
}

export function parseHostLine(text: string): HostLine {
  try {
    return lineSchema.parse(JSON.parse(text));
  } catch {
    throw new Forfeit('illegal', 'meddled with its server');
  }
}
