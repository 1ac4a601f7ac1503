import { cpus } from 'node:os';
import { performance } from 'node:perf_hooks';
import type { MachineError } from '../../core/errors.ts';
import { Alarm } from './alarm.ts';
import { CpuMeter } from './cpu-meter.ts';
import { FairTime } from './fair-time.ts';
import { readOwnWaitMs, readStolenMs } from './proc.ts';
import type { ProcessTree } from './process-tree.ts';

/** Quick turns share one look at the processes, which costs as much as several such turns. */
const FRESH_MS = 8;
/** A long turn is looked at after this long, or up to three times that, so that a bot cannot tell when. */
const LOOK_MS = 12;
/** The kernel's accounts lag, and a signal takes a moment, so a stopped bot may seem to have run this long. */
const SLACK_MS = 25;
const SLACK_A_TURN_MS = 0.1;

let cores: number | undefined;

interface StopwatchListener {
  onDue(): void;
  /** The processes could not be looked at. */
  onError(error: MachineError): void;
  /** Whether anything has passed to or from them since this was last asked. */
  hasTraded?(): boolean;
}

/** Times the turns of a bot or a build by the time that it really had. */
export class Stopwatch {
  private readonly meter = new CpuMeter();
  private readonly alarm = new Alarm(() => this.ring());
  private fair = new FairTime();
  private isHeldOffTurn = false;
  private turns = 0;
  private chargedMs = 0;
  private limitMs = Number.POSITIVE_INFINITY;
  /** Since when the present turn has run without a look. */
  private runningSince: number | undefined;
  private unseenMs = 0;
  /** The part of that in which this thread was not listening. */
  private busyMs = 0;
  private listenedMs = 0;
  private lookedAt = performance.now();
  private lookDueAt = 0;
  private ownWaitMs = readOwnWaitMs();
  private stolenMs = readStolenMs();

  constructor(
    private readonly tree: ProcessTree,
    private readonly listener: StopwatchListener,
  ) {}

  /** Whether most of its time was charged for running while it should have been stopped. */
  get ranOffTurn(): boolean {
    return this.leastMs > 2 * this.fair.ms;
  }

  /** Begins a game's account. With `isHeldOffTurn`, the bot is stopped between turns, and pays if it runs then. */
  restart(isHeldOffTurn: boolean): void {
    this.fair = new FairTime();
    this.isHeldOffTurn = isHeldOffTurn;
    this.turns = this.chargedMs = this.unseenMs = this.busyMs = 0;
    if (isHeldOffTurn) this.meter.restart();
  }

  /** Begins a turn. Null is no limit. */
  start(limitMs: number | null): void {
    if (performance.now() - this.lookedAt > FRESH_MS) this.look(performance.now());
    this.turns++;
    this.limitMs = this.chargedMs + (limitMs ?? Number.POSITIVE_INFINITY);
    this.runningSince = performance.now();
    this.listenedMs = performance.nodeTiming.idleTime;
    this.wind(this.runningSince, this.limitMs - this.usedMs);
  }

  /** Ends the turn, and gives what the bot has used since the last one ended. */
  stop(): number {
    const now = performance.now();
    const mayBeOut = this.usedMs + now - (this.runningSince ?? now) > this.limitMs - 1;
    if (mayBeOut || now - this.lookedAt > FRESH_MS) this.look(now);
    else this.countUpTo(now);
    this.runningSince = undefined;
    const before = this.chargedMs;
    this.chargedMs = this.usedMs;
    return this.chargedMs - before;
  }

  /** For when the processes have ended. */
  close(): void {
    this.isHeldOffTurn = false;
    this.limitMs = Number.POSITIVE_INFINITY;
    this.alarm.stop();
  }

  private get usedMs(): number {
    return Math.max(this.fair.ms + this.unseenMs, this.leastMs);
  }

  /** The shortest time in which its work could have been done. Only a bot that wakes itself has had less. */
  private get leastMs(): number {
    if (!this.isHeldOffTurn) return 0;
    cores ??= Math.max(1, cpus().length);
    const { busiestMs, totalMs } = this.meter;
    return Math.max(busiestMs, totalMs / cores) - SLACK_MS - this.turns * SLACK_A_TURN_MS;
  }

  private wind(now: number, leftMs: number): void {
    const ms = Math.max(0, Math.min(leftMs, LOOK_MS * (1 + 2 * Math.random())));
    this.lookDueAt = now + ms;
    this.alarm.set(ms);
  }

  private ring(): void {
    const isOnTurn = this.runningSince !== undefined;
    if (!isOnTurn && !this.isHeldOffTurn) return;
    try {
      const now = performance.now();
      this.look(now);
      const leftMs = isOnTurn ? this.limitMs - this.usedMs : Number.POSITIVE_INFINITY;
      if (leftMs > 0) this.wind(now, leftMs);
      else if (this.mayBeWaiting()) this.wind(now, LOOK_MS);
      else this.listener.onDue();
    } catch (error) {
      this.listener.onError(error as MachineError);
    }
  }

  /** Whether a wait that is not yet over, and so not yet in the accounts, could put it back within its limit. */
  private mayBeWaiting(): boolean {
    const { ms, doubtfulMs } = this.fair;
    return Math.max(ms - doubtfulMs, this.leastMs) < this.limitMs && this.meter.isRunnable();
  }

  private countUpTo(now: number): void {
    if (this.runningSince === undefined) return;
    const [ms, listenedMs] = [now - this.runningSince, performance.nodeTiming.idleTime];
    this.unseenMs += ms;
    // Elsewhere a bot's own work does not show, and it could think for free by keeping Karst busy.
    if (process.platform === 'linux') this.busyMs += Math.max(0, ms - (listenedMs - this.listenedMs));
    this.runningSince = now;
    this.listenedMs = listenedMs;
  }

  private look(now: number): void {
    this.countUpTo(now);
    const use = this.meter.read(this.tree.recentMembers(), now - this.lookedAt);
    const [ownWaitMs, stolenMs] = [readOwnWaitMs(), readStolenMs()];
    const hasTraded = this.listener.hasTraded?.() ?? true;
    this.fair.add({
      ...use,
      onTurnMs: this.unseenMs,
      lateMs: this.runningSince === undefined ? 0 : Math.max(0, now - this.lookDueAt),
      // Stolen time is known only for all cores together, and takes nothing from a bot that sleeps.
      othersWaitMs: this.busyMs + ownWaitMs - this.ownWaitMs + Math.min(stolenMs - this.stolenMs, use.cpuMs),
      isDormant: !hasTraded && use.isSteady && use.cpuMs === 0 && this.meter.isAsleep(),
    });
    this.unseenMs = this.busyMs = 0;
    this.lookedAt = now;
    this.ownWaitMs = ownWaitMs;
    this.stolenMs = stolenMs;
  }
}
