import { realpathSync, statSync } from 'node:fs';
import type { Catalog } from '../../core/catalog.ts';
import { fileError } from '../../core/errors.ts';
import { onFile } from '../../system/file-errors.ts';
import { readNowPlaying } from './now-playing.ts';
import { SIDE_FILES } from './side-files.ts';
import type { GameFilter, GameInPlay, GameRow, TournamentSummary } from './summary.ts';
import { TournamentFile, tournamentIdIn } from './tournament-file.ts';

/** File times are coarse, so a file written this lately may be written again and look the same. */
const SETTLING_MS = 2000;

/**
 * What anyone may see of a tournament, also while a coordinator writes it: no seed, salt or replay before
 * the reveal, and never a bot's log or a compiler's output. The file is open only during a call, since
 * another may take its place at any time. Each call throws an InputError if there is no tournament at the path.
 */
export class PublicTournament {
  private latest: { readonly stamp: string | undefined; readonly summary: TournamentSummary } | undefined;

  constructor(
    private readonly path: string,
    private readonly catalog: Catalog,
  ) {}

  /** False if nothing is written at the path yet. Throws an InputError if something else is. */
  isThere(): boolean {
    const stats = onFile(this.path, () => statSync(this.path, { throwIfNoEntry: false }));
    if (!stats || (stats.isFile() && stats.size === 0)) return false;
    TournamentFile.open(this.path, this.catalog).close();
    return true;
  }

  /** Reads every game's scores, unless the file is as it was at the last call. */
  summary(): TournamentSummary {
    const stamp = settledStamp(this.path);
    if (stamp === undefined || this.latest?.stamp !== stamp) {
      const whole = this.read((file) => file.summary());
      const failed = whole.failed.map(({ entrant, reason }) => ({ entrant, reason }));
      this.latest = { stamp, summary: { ...whole, failed } };
    }
    return this.latest.summary;
  }

  games(filter?: GameFilter): GameRow[] {
    return this.read((file) => file.games(filter));
  }

  playing(): GameInPlay[] {
    return this.read((file) => readNowPlaying(this.path, file.id));
  }

  /** The text of the replay file. Null before the reveal, and for an unknown game. */
  replay(id: number): string | null {
    return this.read((file) => {
      const text = file.isRevealed && file.replay(id);
      // SQLite lays a killed run's log over whichever file comes next, and with it that run's reveal.
      return text && file.terms.seeds.includes(JSON.parse(text).seed) ? text : null;
    });
  }

  private read<Result>(look: (file: TournamentFile) => Result): Result {
    const file = TournamentFile.open(this.path, this.catalog);
    let result: Result;
    try {
      result = look(file);
    } finally {
      file.close();
    }
    // A copy over the file heeds no lock, and could pair one tournament's reveal with another's seeds.
    if (tournamentIdIn(this.path) !== file.id) throw fileError(this.path, 'replaced while it was read');
    return result;
  }
}

/** Differs after any write to the file or its log. Undefined just after one. */
function settledStamp(path: string): string | undefined {
  const [file, log] = onFile(path, () => [
    statSync(path),
    statSync(realpathSync(path) + SIDE_FILES.log, { throwIfNoEntry: false }),
  ]);
  if (Date.now() - Math.max(file!.ctimeMs, log?.mtimeMs ?? 0) < SETTLING_MS) return undefined;
  return [file!.ino, file!.size, file!.ctimeMs, log?.size, log?.mtimeMs].join();
}
