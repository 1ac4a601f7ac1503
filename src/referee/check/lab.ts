import type { BuiltInBot } from '../../core/bot.ts';
import { type Game, isRefusal, type Refusal } from '../../core/game.ts';
import { Match, type Step } from '../match.ts';
import type { Setup } from '../setup.ts';

/** A game as far as it was played. */
export interface Scene {
  readonly seed: bigint;
  readonly actions: readonly unknown[];
  /** What else it takes to see the fault. */
  readonly remark?: string;
}

/** What the checks need from outside this layer. */
export interface Host {
  /** The time in ms, from any origin. Only par is given a deadline. */
  now(): number;
  /** Hears of each game and action before the game's code gets it, since that call may never return. */
  watch?(scene: Scene): void;
  /** Runs a game's module anew, with a `Math.random` and clocks that throw. */
  reload?(): Game;
}

/** A failed check. Without `scenes` of its own, the game that was being played shows it. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly scenes?: readonly Scene[],
  ) {
    super(message);
  }
}

/** A check that found no fault. It is a `note` if the author should read on. */
export interface Finding {
  readonly status: 'ok' | 'note';
  readonly detail: string;
}

export const ok = (detail = ''): Finding => ({ status: 'ok', detail });
export const note = (detail: string): Finding => ({ status: 'note', detail });

/** Starts the games of a check, and remembers the latest, so that any error can be shown with its game. */
export class Lab {
  readonly game: Game;
  readonly seats: readonly number[];
  scene: Scene | undefined;

  constructor(
    readonly setup: Setup,
    readonly host: Host,
  ) {
    this.game = setup.game;
    this.seats = setup.game.seats.map((_, seat) => seat);
  }

  get weakestBot(): BuiltInBot {
    return this.game.bots.find(({ name }) => name === 'random') ?? this.game.bots[0]!;
  }

  start(seed: bigint, setup = this.setup): Trial {
    this.watch({ seed, actions: [] });
    return new Trial(this, setup, seed);
  }

  /** The game after the first `count` of its actions. */
  restore({ seed, actions }: Scene, count = actions.length): Trial {
    const trial = this.start(seed);
    for (const action of actions.slice(0, count)) trial.play(action);
    return trial;
  }

  watch(scene: Scene): void {
    this.scene = scene;
    this.host.watch?.(scene);
  }
}

export class Trial extends Match {
  private readonly tried: unknown[] = [];

  constructor(
    private readonly lab: Lab,
    setup: Setup,
    seed: bigint,
  ) {
    super(setup, seed);
  }

  override submit(answer: unknown): Step | Refusal {
    this.tried.length = this.actions.length;
    this.tried.push(answer);
    this.lab.watch({ seed: this.seed, actions: this.tried });
    return super.submit(answer);
  }

  override clone(): this {
    return Object.assign(super.clone(), { tried: [...this.actions] });
  }

  /** Plays an action that was accepted here before. */
  play(action: unknown): Step {
    const step = this.submit(action);
    if (!isRefusal(step)) return step;
    throw new Fault(`the last action was accepted once, and is refused when played again: ${step.refused}`);
  }
}
