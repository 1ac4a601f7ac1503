import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { setTimeout as delay } from 'node:timers/promises';
import type { StartMessage, TurnMessage } from '../../core/bot.ts';
import { missedScore } from '../../games/dig/rules.ts';
import { type Dig, type Edge, TUNNELER } from '../../games/dig/schemas.ts';
import { ROLES } from '../../programs/dig-clients/plan.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import { Wakeup } from '../../system/wakeup.ts';
import type { ClientProcess } from './client-process.ts';
import type { Guest } from './lobby.ts';
import { Reception } from './reception.ts';
import { askDetector, WireTunneler } from './wire-seats.ts';

/** For what a client sent just before it ended. */
const LAST_FRAMES_MS = 200;
/** For a client that has left to finish its traceback and exit. */
const LAST_WORDS_MS = 2000;
/** A Tunneler may try again and again, but one that always sends the same would only run down its clock. */
const SAME_REFUSALS = 100;

/** One client in one game, turn by turn. The referee keeps the clock, and ends the host when time is up. */
export class HostedClient {
  private readonly reception: Reception;
  private readonly wakeup = new Wakeup();
  private readonly arrivals: Guest[] = [];
  private guest: Guest | undefined;
  private tunneler: WireTunneler | undefined;
  /** Why no guest will come. */
  private failure: Forfeit | undefined;
  private refused = { tunnel: '', times: 0 };

  constructor(
    private readonly start: StartMessage<Dig>,
    readonly process: ClientProcess,
    private readonly note: (text: string) => void,
  ) {
    this.reception = new Reception(start.options, {
      onGuest: (guest) => {
        this.arrivals.push(guest);
        this.wakeup.wake();
      },
      onTurnedAway: (cause, client) => {
        // One that has only left may come again.
        if (client?.gone?.status !== 'crash') this.fail('illegal', `was turned away by the server: ${cause}`);
      },
    });
    void process.ended.then(() => delay(LAST_FRAMES_MS)).then(() => this.fail('crash', 'ended'));
  }

  onConnection(): void {
    if (!this.guest) this.note('it connected, but opened no WebSocket');
  }

  onStranger(sighting: string, isFinal: boolean): void {
    if (isFinal) this.fail('illegal', sighting);
    else if (!this.guest) this.note(`it ${sighting}`);
  }

  accept(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (!this.guest) this.note('it opened a WebSocket, but never sent its name and role');
    this.reception.accept(request, socket, head);
  }

  /** Waits for the client to say who it is. */
  async arrival(): Promise<void> {
    while (this.arrivals.length === 0 && !this.failure) await this.wakeup.wait();
    this.guest = this.arrivals.shift();
    if (!this.guest) throw this.failure;
    const [said, due] = [ROLES[this.guest.seat]!, ROLES[this.start.seat]!];
    const remedy = `a bot.json can give the command for "${due.toLowerCase()}"`;
    if (said !== due) throw new Forfeit('illegal', `joined as the ${said} when it was the ${due}; ${remedy}`);
  }

  ask(turn: TurnMessage<Dig>): Promise<Dig['action']> {
    const untimed = { ...turn, timeLeftMs: null };
    return this.start.seat === TUNNELER ? this.dig(untimed) : this.detect(untimed);
  }

  tellScore(score: number): void {
    const correct = score !== missedScore(this.start.options);
    this.guest?.client.send({ correct, score: correct ? score : null });
  }

  async dismiss(): Promise<void> {
    if (this.tunneler) this.tunneler.confirm();
    else this.guest?.client.close();
    await this.process.ended;
  }

  private async dig(turn: TurnMessage<Dig>): Promise<Dig['action']> {
    this.note('it sent no tunnel');
    for (;;) {
      this.tunneler = new WireTunneler(this.guest!, this.start.options, (...why) => this.onRefusal(...why));
      try {
        return await this.tunneler.ask(turn);
      } catch (error) {
        if (!hasLeft(error)) throw error;
        if (this.refused.times === 0) this.note('it left without sending a tunnel');
        // As on the course's server, it may come back.
        await this.arrival();
      }
    }
  }

  private async detect(turn: TurnMessage<Dig>): Promise<Dig['action']> {
    const { view } = turn;
    if (view.role !== 'detector') throw new Error("a Detector was sent the Tunneler's view");
    const due = view.round > this.start.options.p ? 'its guess' : `its probes for round ${view.round}`;
    this.note(`the server was waiting for ${due}`);
    try {
      return await askDetector(this.guest!.client, turn, this.start.options, view.found);
    } catch (error) {
      if (!(error instanceof Forfeit)) throw error;
      if (!hasLeft(error)) throw new Forfeit('illegal', `sent nonsense in place of ${due}: ${error.message}`);
      this.note(`it left before it had sent ${due}`);
      await Promise.race([this.process.ended, delay(LAST_WORDS_MS)]);
      throw new Forfeit('crash', `left before it had sent ${due}`);
    }
  }

  private onRefusal(reason: string, edges?: readonly Edge[]): void {
    const tunnel = JSON.stringify([reason, edges]);
    this.refused = { tunnel, times: tunnel === this.refused.tunnel ? this.refused.times + 1 : 1 };
    if (this.refused.times === SAME_REFUSALS)
      throw new Forfeit('illegal', `had the same tunnel refused ${SAME_REFUSALS} times in a row: ${reason}`);
    if (this.refused.times > 1) return;
    this.process.log(`the tunnel is refused: ${reason}`);
    this.note(`its last tunnel was refused: ${reason}`);
  }

  private fail(status: 'crash' | 'illegal', cause: string): void {
    this.failure ??= new Forfeit(status, cause);
    this.wakeup.wake();
  }
}

function hasLeft(error: unknown): boolean {
  return error instanceof Forfeit && error.status === 'crash';
}
