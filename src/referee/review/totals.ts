import type { Reviewer } from '../../core/review.ts';
import { plural } from '../../core/text.ts';
import { GRADES, type Grade, OTHER_KIND, type Review, rounded } from './review.ts';
import { formatLoss } from './values.ts';

/** What one kind of mistake has cost. */
export interface KindTotal {
  readonly kind: string;
  /** Its heading. */
  readonly about: string;
  readonly count: number;
  readonly lost: number;
  readonly worst: {
    readonly seed: string;
    readonly seat: number;
    readonly turn: number;
    readonly loss: number;
    readonly why: string;
  };
}

/** One review or many, added up. Forfeits are among the kinds, though they are no decisions and not in `lost`. */
export interface ReviewTotals {
  readonly games: number;
  readonly decisions: number;
  readonly lost: number;
  readonly verdicts: Readonly<Record<Grade, number>>;
  /** The games that went badly through bad luck, with no mistake or blunder in them. */
  readonly unlucky: number;
  /** The costliest first. */
  readonly kinds: readonly KindTotal[];
}

const FORFEIT_KIND = 'forfeit';
const SHARED_KINDS: Readonly<Record<string, string>> = {
  [OTHER_KIND]: 'Other mistakes',
  [FORFEIT_KIND]: 'Forfeiting',
};

const countGrades = (count: (grade: Grade) => number): ReviewTotals['verdicts'] =>
  Object.fromEntries(GRADES.map((grade) => [grade, count(grade)])) as ReviewTotals['verdicts'];

export const NO_TOTALS: ReviewTotals = {
  games: 0,
  decisions: 0,
  lost: 0,
  verdicts: countGrades(() => 0),
  unlucky: 0,
  kinds: [],
};

export function totalsOf(
  reviewer: Reviewer,
  { seed, seat, turns, lost, forfeit, badLuck }: Review,
): ReviewTotals {
  const headings = new Map(Object.entries({ ...SHARED_KINDS, ...reviewer.kinds }));
  const faults = [
    ...turns,
    ...(forfeit ? [{ ...forfeit, kind: FORFEIT_KIND, why: `${forfeit.status}: ${forfeit.error}` }] : []),
  ];
  const kinds = faults.flatMap(({ kind, turn, loss, why }): KindTotal[] =>
    kind === undefined
      ? []
      : [
          {
            kind,
            about: headings.get(kind) ?? kind,
            count: 1,
            lost: loss,
            worst: { seed, seat, turn, loss, why },
          },
        ],
  );
  const verdicts = countGrades((grade) => turns.filter(({ verdict }) => verdict === grade).length);
  const unlucky = Number(badLuck !== undefined && verdicts.mistake + verdicts.blunder === 0);
  return { games: 1, decisions: turns.length, lost, verdicts, unlucky, kinds: byKind(kinds) };
}

export function addTotals(a: ReviewTotals, b: ReviewTotals): ReviewTotals {
  return {
    games: a.games + b.games,
    decisions: a.decisions + b.decisions,
    lost: rounded(a.lost + b.lost),
    verdicts: countGrades((grade) => a.verdicts[grade] + b.verdicts[grade]),
    unlucky: a.unlucky + b.unlucky,
    kinds: byKind([...a.kinds, ...b.kinds]),
  };
}

function byKind(totals: readonly KindTotal[]): KindTotal[] {
  const merged = new Map<string, KindTotal>();
  for (const total of totals) {
    const known = merged.get(total.kind);
    merged.set(
      total.kind,
      known
        ? {
            ...known,
            count: known.count + total.count,
            lost: rounded(known.lost + total.lost),
            worst: total.worst.loss > known.worst.loss ? total.worst : known.worst,
          }
        : total,
    );
  }
  return [...merged.values()].sort((a, b) => b.lost - a.lost);
}

/** As in "1 blunder, 2 mistakes". */
export function formatFaults({ verdicts: { blunder, mistake, inaccuracy }, kinds }: ReviewTotals): string {
  const forfeits = kinds.find(({ kind }) => kind === FORFEIT_KIND)?.count ?? 0;
  const counts = [
    forfeits > 0 && plural(forfeits, 'forfeit'),
    blunder > 0 && plural(blunder, 'blunder'),
    mistake > 0 && plural(mistake, 'mistake'),
    inaccuracy > 0 && plural(inaccuracy, 'inaccuracy', 'inaccuracies'),
  ];
  return counts.filter(Boolean).join(', ') || (kinds.length > 0 ? 'only small slips' : 'no mistakes');
}

/** The part of what was lost that is of no kind, if it is enough to be missed in the list of those. */
export function formatDoubtful(reviewer: Reviewer, { lost, kinds, games }: ReviewTotals): string | undefined {
  const rest = kinds.reduce((left, kind) => left - (kind.kind === FORFEIT_KIND ? 0 : kind.lost), lost);
  return kinds.length > 0 && rest > lost / 20 ? formatLoss(reviewer, rest / games) : undefined;
}
