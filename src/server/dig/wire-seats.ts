import type { TurnMessage } from '../../core/bot.ts';
import { isRefusal } from '../../core/game.ts';
import { DETECTOR, type DetectorView, type Dig, type Edge } from '../../games/dig/schemas.ts';
import { edgesByVertex, edgesTouching, vertexKey } from '../../games/dig/world/edges.ts';
import { tunnelFault } from '../../games/dig/world/tunnel.ts';
import { Forfeit } from '../../referee/forfeit.ts';
import type { Match } from '../../referee/match.ts';
import type { Seat } from '../../referee/seat.ts';
import type { Client } from './client.ts';
import { frames } from './frames.ts';
import type { Guest, Lobby } from './lobby.ts';

/** A Tunneler on the course's protocol. Unlike a bot, it may try again for as long as its clock runs. */
export class WireTunneler implements Seat<Dig> {
  readonly isTimed = true;
  readonly name: string;

  constructor(
    private readonly guest: Guest,
    private readonly options: Dig['options'],
    /** Hears of each try that fails, and may throw a Forfeit. */
    private readonly onRefusal?: (reason: string, edges?: readonly Edge[]) => void,
  ) {
    this.name = guest.name;
  }

  start(): void {}

  async ask({ timeLeftMs }: TurnMessage<Dig>): Promise<Dig['action']> {
    const { client } = this.guest;
    const deadline = timeLeftMs === null ? null : performance.now() + timeLeftMs;
    for (;;) {
      client.send({ canStart: true });
      const frame = await client.receive(frames.edges, deadline && Math.max(0, deadline - performance.now()));
      const reason = isRefusal(frame) ? frame.refused : tunnelFault(frame.edges, this.options);
      if (!isRefusal(frame) && reason === undefined) return { type: 'dig', edges: frame.edges };
      this.onRefusal?.(reason!, isRefusal(frame) ? undefined : frame.edges);
      client.send({ tunneling_done: false, reason });
    }
  }

  /** Once the referee has taken the tunnel. */
  confirm(): void {
    this.guest.client.send({ tunneling_done: true });
    this.guest.client.close();
  }

  dismiss(reason: string | undefined): void {
    this.guest.client.send({ tunneling_done: false, reason });
    this.guest.client.close();
  }

  end(): void {}
}

/** A Detector on the course's protocol: `guest`, or else the first in the lobby when the tunnel is ready. */
export class WireDetector implements Seat<Dig> {
  readonly isTimed = true;

  constructor(
    private readonly match: Match<Dig>,
    private readonly lobby: Lobby,
    public guest?: Guest,
  ) {}

  get name(): string {
    return this.guest?.name ?? '';
  }

  async start(): Promise<void> {
    this.guest ??= await this.lobby.next(DETECTOR);
    if (!this.guest) throw new Forfeit('crash', 'the server has stopped');
  }

  ask(turn: TurnMessage<Dig>): Promise<Dig['action']> {
    const { options, tunnel } = this.match.state.reveal();
    // The protocol demands that edges are listed as the Tunneler gave them.
    return askDetector(this.guest!.client, turn, options, tunnel!);
  }

  dismiss(last: { correct: boolean; score: number | null; reason?: string }): void {
    this.guest?.client.send(last);
    this.guest?.client.close();
  }

  end(): void {}
}

/** One turn of a Detector. `known` has at least the edges of the turn's report, in the order and direction to send. */
export async function askDetector(
  client: Client,
  { view, events, error, timeLeftMs }: TurnMessage<Dig>,
  { p }: Dig['options'],
  known: readonly Edge[],
): Promise<Dig['action']> {
  if (error !== undefined) throw new Forfeit('illegal', error);
  const [report] = events;
  if (report?.type === 'probed') {
    const byVertex = edgesByVertex(known);
    client.send({
      correct_edges: edgesTouching(byVertex, report.vertices),
      correct_vertices: report.vertices.filter((vertex) => byVertex.has(vertexKey(vertex))),
    });
  }
  const { round } = view as DetectorView;
  if (round <= p) client.send({ round });
  const frame = await (round > p
    ? client.receive(frames.edges, timeLeftMs)
    : client.receive(frames.vertices, timeLeftMs));
  if (isRefusal(frame)) throw new Forfeit('illegal', frame.refused);
  return 'edges' in frame ? { type: 'guess', ...frame } : { type: 'probe', ...frame };
}
