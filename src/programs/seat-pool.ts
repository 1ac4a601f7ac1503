import type { Game } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { RunSettings } from '../core/settings.ts';
import { BuiltInSeat, findBuiltIn, type Seat } from '../referee/seat.ts';
import type { PreparedBot, UserBot } from './prepare.ts';
import { BotProcess } from './process/bot-process.ts';
import { BusyWait } from './process/busy-wait.ts';
import { launch } from './process/launch.ts';
import { ProcessSeat, type ProcessSource } from './process/process-seat.ts';

interface PoolOptions {
  /** Whether a process that said `reusable` may play again. It never meets one seed twice. */
  readonly reuse: boolean;
  /** Stops a process between its turns, so that it cannot take CPU from its opponent. */
  readonly pauseOffTurn?: boolean;
  /** Replaces the protocol's time for start-up; 0 is no limit. */
  readonly startUpMs?: number;
  /** Where they set no limit on thinking, as for a debugger, start-up has none either. */
  readonly settings?: RunSettings;
  /** Whether the thread and its bot each have a core, so that the thread can stay awake for quick answers. */
  readonly hasSpareCore?: boolean;
}

/** A process then retires, which bounds the seeds to remember for it. */
export const GAMES_A_PROCESS = 2000;
/** Three bots, as in a comparison with an opponent, each playing every seed twice, and some to spare. */
export const IDLE_PROCESSES = 8;

interface Usage {
  readonly botId: string;
  readonly seeds: Set<bigint>;
}

/** Hands out one thread's seats, and owns the processes behind them. */
export class SeatPool {
  private readonly usages = new Map<BotProcess, Usage>();
  /** The longest idle first. */
  private idle: BotProcess[] = [];
  private readonly unreusable = new Set<string>();
  private isClosed = false;

  constructor(
    private readonly game: Game,
    readonly options: PoolOptions,
  ) {}

  /** A seat for one game. */
  seat(bot: PreparedBot, seed: bigint): Seat {
    if (bot.kind === 'built-in') return new BuiltInSeat(findBuiltIn(this.game, bot.name));
    const {
      pauseOffTurn = false,
      settings,
      startUpMs = settings?.timeLimitMs === 0 ? 0 : LIMITS.startUpMs,
    } = this.options;
    const source: ProcessSource = {
      game: this.game,
      how: bot.launch,
      params: bot.params,
      used: () => this.takeIdle(bot, seed),
      fresh: () => this.spawn(bot, seed),
      keep: (process) => this.keep(process),
      distrust: () => this.unreusable.add(bot.id),
    };
    return new ProcessSeat(bot.name, source, {
      startUpMs: startUpMs || null,
      pauseOffTurn: pauseOffTurn && this.game.seats.length > 1,
    });
  }

  /** Ends every process. */
  async close(): Promise<void> {
    this.isClosed = true;
    const { idle } = this;
    this.idle = [];
    const all = [...this.usages.keys()];
    this.usages.clear();
    await Promise.all(all.map((process) => (idle.includes(process) ? process.dismiss() : process.kill())));
  }

  private async spawn(bot: UserBot, seed: bigint): Promise<BotProcess> {
    // They may hold a port or a lock that the new one needs.
    const replaced = this.idle.filter((process) => this.usages.get(process)!.botId === bot.replaces);
    if (replaced.length > 0) {
      this.idle = this.idle.filter((process) => !replaced.includes(process));
      await Promise.all(replaced.map((process) => process.dismiss()));
    }
    const busyWait = this.options.hasSpareCore ? new BusyWait() : undefined;
    const process = new BotProcess(bot.launch, await launch(bot.launch), busyWait);
    this.usages.set(process, { botId: bot.id, seeds: new Set([seed]) });
    void process.ended.then(() => {
      this.usages.delete(process);
      this.idle = this.idle.filter((other) => other !== process);
    });
    return process;
  }

  private takeIdle(bot: UserBot, seed: bigint): BotProcess | undefined {
    const index = this.idle.findLastIndex((process) => {
      const { botId, seeds } = this.usages.get(process)!;
      return botId === bot.id && !seeds.has(seed);
    });
    if (index < 0) return undefined;
    const [process] = this.idle.splice(index, 1);
    this.usages.get(process!)!.seeds.add(seed);
    return process;
  }

  private keep(process: BotProcess): boolean {
    const usage = this.usages.get(process);
    if (!this.options.reuse || this.isClosed || !usage || this.unreusable.has(usage.botId)) return false;
    if (usage.seeds.size >= GAMES_A_PROCESS || !process.isFit) return false;
    this.idle.push(process);
    if (this.idle.length > IDLE_PROCESSES) void this.idle.shift()!.dismiss();
    return true;
  }
}
