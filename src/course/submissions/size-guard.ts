import { InputError } from '../../core/errors.ts';
import { formatBytes } from '../../core/limits.ts';
import { formatNumber } from '../../core/text.ts';

/** Lower than for a bot on its own: a submission is held in memory, and hundreds go through Redis. */
export const SUBMISSION_LIMITS = { bytes: 64 * 1024 * 1024, files: 10_000 } as const;

/** Keeps count of a submission as it is read, so that one too large is refused before it is in memory. */
export class SizeGuard {
  private bytes = 0;
  private files = 0;

  take(bytes: number): void {
    this.bytes += bytes;
    if (this.bytes > SUBMISSION_LIMITS.bytes) {
      throw new InputError(
        `too large: the limit for a submission is ${formatBytes(SUBMISSION_LIMITS.bytes)}`,
      );
    }
    if (++this.files > SUBMISSION_LIMITS.files) {
      throw new InputError(
        `too many files and folders: the limit is ${formatNumber(SUBMISSION_LIMITS.files)}`,
      );
    }
  }
}
