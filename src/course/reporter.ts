import { listOf, quote } from '../core/errors.ts';
import { formatNumber } from '../core/text.ts';

/** How the teacher is told what a tournament or a marking is doing. */
export interface Reporter {
  say(line: string): void;
  /** Shows how far `work` is with `total` units, of which an earlier run did `done`. */
  during<Result>(
    unit: string,
    total: number,
    work: (advance: (count?: number) => void) => Promise<Result>,
    done?: number,
  ): Promise<Result>;
}

const NAMES_SHOWN = 8;

export function someNames(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_SHOWN).map((name) => quote(name));
  const more = names.length - shown.length;
  return listOf(more > 0 ? [...shown, `${formatNumber(more)} more`] : shown, 'and');
}
