import { InputError } from '../../core/errors.ts';
import type { Awaitable } from '../../core/io.ts';
import { nextSeed } from '../../core/seeds.ts';
import { Match } from '../../referee/match.ts';
import type { Setup } from '../../referee/setup.ts';
import { randomSeed } from '../../system/secrets.ts';
import { Episode, type Seating } from './episode.ts';

/** The games of one `karst env`, by the numbers that its caller gave them. */
export class Episodes {
  private readonly open = new Map<number, Episode>();
  private readonly closing = new Set<Promise<void>>();

  constructor(
    readonly setup: Setup,
    readonly seat: number,
    readonly seating: Seating,
  ) {}

  at(env: number): Episode | undefined {
    return this.open.get(env);
  }

  find(env: number): Episode {
    const episode = this.open.get(env);
    if (episode) return episode;
    throw new InputError(`env ${env} has no game; start one with "reset"`);
  }

  /** Without a seed, it takes the one that follows that of the last game here, as `karst run -n` does. */
  start(env: number, given?: bigint): Episode {
    const last = this.open.get(env)?.match.seed;
    const seed = given ?? (last === undefined ? randomSeed() : nextSeed(last));
    return this.put(env, new Episode(new Match(this.setup, seed), this.seat, this.seating));
  }

  put(env: number, episode: Episode): Episode {
    this.dismiss(this.open.get(env)?.close());
    this.open.set(env, episode);
    return episode;
  }

  close(env: number): void {
    this.dismiss(this.open.get(env)?.close());
    this.open.delete(env);
  }

  async closeAll(): Promise<void> {
    for (const env of [...this.open.keys()]) this.close(env);
    await Promise.all(this.closing);
  }

  private dismiss(closed: Awaitable<void>): void {
    if (!closed) return;
    this.closing.add(closed);
    void closed.then(() => this.closing.delete(closed));
  }
}
