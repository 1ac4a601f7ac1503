import { routesFrom } from '../../world/graph.ts';
import type { Knowledge } from '../knowledge.ts';

// The figures here were tuned by play.

/** With the sniffing between them. */
const TURNS_A_SHOT = 3;
/** A hunt begun afresh with this many turns left is lost one time in 16. */
const EASY_TURNS = 40;
/** How often the guard's trail leaves it open which of two like-smelling rooms he is in. */
const TWIN_DOUBT = 0.6;
/** Shots beyond this many change no choice. */
const MAX_SHOTS = 80;
/** Rooms and exits looked at to rate waiting. In a vast cave that covers fewer shots than are in hand. */
const WORK_OF_WAITING = 1_000_000;
/** By arrows: the loss from somewhere new with nothing yet risked, and from a shot at one of two rooms. */
const FRESH_LOSS = [1, 0.2, 0.1, 0.06, 0.045, 0.035];
const EVEN_SHOT_LOSS = [1, 0.5, 0.25, 0.14, 0.1];

/** How many more shots there are arrows and time for. */
export function shotsInHand({ arrows, turnsLeft }: Knowledge): number {
  return Math.min(arrows, Math.max(1, Math.floor(turnsLeft / TURNS_A_SHOT)), MAX_SHOTS);
}

/** Rough chances of losing, for where the planner stops looking. It holds until a new room is seen. */
export class RiskEstimates {
  readonly isFirm: readonly boolean[];
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  /** The chance of dying on walking in on the guard. */
  readonly guardRisk: number;
  readonly flightRisk: number;
  /** Whether turns will run out before arrows do. */
  readonly isShortOfTurns: boolean;
  private readonly leastDoorRisk: number;
  private readonly waiting: readonly (readonly number[])[];

  constructor(knowledge: Knowledge) {
    const { graph, here, options } = knowledge;
    const shots = shotsInHand(knowledge);
    this.isFirm = knowledge.firmGround();
    this.pits = knowledge.pits();
    this.bats = knowledge.bats();
    this.isShortOfTurns = knowledge.arrows > Math.min(shots, knowledge.turnsLeft / TURNS_A_SHOT);
    this.guardRisk = options.deadlyGuard ? 1 : 1 / 2;
    const deadly = this.pits.reduce((sum, pit, room) => sum + pit * (1 - this.bats[room]!), this.guardRisk);
    this.flightRisk = Math.min(1, deadly / Math.max(1, graph.numbers.length - options.bats + 1));

    const home = routesFrom(graph, here, (room) => this.isFirm[room]!);
    const doors = home.order.flatMap((room) => graph.exits[room]!).filter((room) => !this.isFirm[room]);
    this.leastDoorRisk = doors.reduce((least, room) => Math.min(least, this.doorRisk(room)), 1);
    const posts = graph.exits.map((rooms) =>
      rooms
        .filter((room) => home.steps[room]! >= 0)
        .sort()
        .join(),
    );
    knowledge.meter.work += Math.min(shots * graph.size, WORK_OF_WAITING);
    this.waiting = this.waitingLosses(
      graph.exits,
      posts,
      Math.min(shots, Math.ceil(WORK_OF_WAITING / graph.size)),
    );
  }

  doorRisk(room: number): number {
    const bats = this.bats[room]!;
    return bats * this.flightRisk + (1 - bats) * this.pits[room]!;
  }

  /** Of going on from some new room, having got there alive. */
  freshLoss(shots: number): number {
    if (!this.isShortOfTurns) return FRESH_LOSS[shots] ?? 1 / (shots * shots + 4);
    const ease = 1 + (shots * TURNS_A_SHOT) / EASY_TURNS;
    return 1 / (ease * ease * ease * ease);
  }

  evenShotLoss(shots: number): number {
    return EVEN_SHOT_LOSS[Math.min(shots, EVEN_SHOT_LOSS.length - 1)]!;
  }

  /** Of leaving firm ground by its best door. */
  leavingLoss(shots: number): number {
    return this.leastDoorRisk + (1 - this.leastDoorRisk) * this.freshLoss(shots);
  }

  /** Of missing on purpose until the guard, now in `room`, comes within reach. */
  waitingLoss(room: number, shots: number): number {
    return this.waiting[Math.min(shots, this.waiting.length - 1)]![room]!;
  }

  /** `posts` names, for each room, its neighbours on the player's firm ground. Twins have the same. */
  private waitingLosses(
    exits: readonly (readonly number[])[],
    posts: readonly string[],
    shots: number,
  ): number[][] {
    const alike = new Map<string, number>();
    for (const key of posts) alike.set(key, (alike.get(key) ?? 0) + 1);
    const hasTwin = posts.map((key) => alike.get(key)! > 1);

    const losses = [exits.map(() => 1)];
    for (let left = 0; left < shots; left++) {
      const leaving = this.leavingLoss(left);
      const staying = losses[left]!.map((loss) => Math.min(loss, leaving));
      const arriving = staying.map((loss, room) => {
        if (left === 0 || posts[room] === '') return loss;
        return hasTwin[room] ? TWIN_DOUBT * Math.min(loss, this.evenShotLoss(left)) : 0;
      });
      const afterMoving = (rooms: readonly number[]): number =>
        rooms.reduce((sum, next) => sum + arriving[next]!, 0) / rooms.length;
      losses.push(exits.map((rooms, room) => (staying[room]! + afterMoving(rooms)) / 2));
    }
    return losses;
  }
}
