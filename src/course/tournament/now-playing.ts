import { readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { SIDE_FILES } from './side-files.ts';
import type { GameInPlay } from './summary.ts';

const WRITE_MS = 1000;
/** A list this old was left by a coordinator that was killed. */
const STALE_MS = 10_000;
const MOST_LISTED = 12;

const listSchema = z.object({
  id: z.string(),
  at: z.number(),
  games: z.array(z.object({ round: z.int(), names: z.array(z.string()) })),
});

/** Beside the tournament's file and not in it, as it is no result and changes all the time. */
const pathBeside = (tournament: string, ending: string = SIDE_FILES.playing): string =>
  realpathSync(tournament) + ending;

/** Tells `karst serve` which games have been handed out and are not yet over. */
export class NowPlaying {
  private readonly games = new Map<object, GameInPlay>();
  private readonly path: string;
  private readonly draft: string;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    tournament: string,
    private readonly id: string,
  ) {
    this.path = pathBeside(tournament);
    this.draft = pathBeside(tournament, SIDE_FILES.playingDraft);
  }

  /** Of the games that are handed out, the first `capacity` are being played. */
  start(capacity: number): void {
    this.timer = setInterval(() => this.write(Math.min(capacity, MOST_LISTED)), WRITE_MS).unref();
  }

  begin(task: object, game: GameInPlay): void {
    this.games.set(task, game);
  }

  end(task: object): void {
    this.games.delete(task);
  }

  stop(): void {
    clearInterval(this.timer);
    quietly(() => rmSync(this.path, { force: true }));
  }

  private write(count: number): void {
    const list = { id: this.id, at: Date.now(), games: [...this.games.values()].slice(0, count) };
    // Not by `writeFileAtomically`, whose wait for the disk would hold up the games.
    quietly(() => {
      writeFileSync(this.draft, JSON.stringify(list), { mode: 0o600 });
      renameSync(this.draft, this.path);
    });
  }
}

/** Empty unless the tournament with this id is being played now. */
export function readNowPlaying(tournament: string, id: string): GameInPlay[] {
  const list = quietly(() => listSchema.parse(JSON.parse(readFileSync(pathBeside(tournament), 'utf8'))));
  return list?.id === id && Date.now() - list.at < STALE_MS ? list.games : [];
}

/** The list is only for show, so no failure of it matters. */
function quietly<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
