import type { Catalog } from '../../core/catalog.ts';
import type { GameFilter, GameRow, TournamentSummary } from './summary.ts';
import { TournamentFile } from './tournament-file.ts';

/**
 * What anyone may see of a tournament, also while a coordinator writes it: no seed, salt or replay before
 * the reveal, and never a bot's log or a compiler's output.
 */
export class PublicTournament {
  private readonly file: TournamentFile;
  private latest: { readonly revision: number; readonly summary: TournamentSummary } | undefined;

  /** Throws an InputError if the file is missing or no tournament. */
  constructor(path: string, catalog: Catalog) {
    this.file = TournamentFile.open(path, catalog);
  }

  /** Reads every game's scores, unless the file is as it was at the last call. */
  summary(): TournamentSummary {
    const { revision } = this.file;
    if (this.latest?.revision !== revision) {
      const whole = this.file.summary();
      const failed = whole.failed.map(({ entrant, reason }) => ({ entrant, reason }));
      this.latest = { revision, summary: { ...whole, failed } };
    }
    return this.latest.summary;
  }

  games(filter?: GameFilter): GameRow[] {
    return this.file.games(filter);
  }

  /** The text of the replay file. Null before the reveal, and for an unknown game. */
  replay(id: number): string | null {
    return (this.file.isRevealed && this.file.replay(id)) || null;
  }

  close(): void {
    this.file.close();
  }
}
