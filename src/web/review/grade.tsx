import type { VNode } from 'preact';
import type { Finding } from '../../referee/review/findings.ts';
import './review.css';

type Grade = Finding['verdict'];

/** In a box of 16 by 16. Each has a shape of its own, for those who cannot tell the colours apart. */
const LOOKS: Readonly<Record<Grade, { readonly tone: string; readonly shape: string }>> = {
  best: { tone: 'good', shape: 'M1.5 9l2-2 2.7 2.7L12.5 3l2 2-8.3 8.7z' },
  good: { tone: 'dim', shape: 'M3 6.5h10v3H3z' },
  inaccuracy: { tone: 'gold', shape: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z' },
  mistake: { tone: 'lamp', shape: 'M1 2.5h14L8 15z' },
  blunder: { tone: 'danger', shape: 'M3.5.5 8 5 12.5.5l3 3L11 8l4.5 4.5-3 3L8 11l-4.5 4.5-3-3L5 8 .5 3.5z' },
  'bad luck': { tone: 'frost', shape: 'M8 0l8 8-8 8-8-8zM8 4.5 4.5 8 8 11.5 11.5 8z' },
};

export function toneOf(grade: Grade): string {
  return `var(--${LOOKS[grade].tone})`;
}

/** A good move is marked only as the worst of many small slips, for which it then stands. */
export function nameOfMark(grade: Grade): string {
  return grade === 'good' ? 'small slips' : grade;
}

export function GradeSign({ grade }: { readonly grade: Grade }): VNode {
  return (
    <svg class="grade-sign" viewBox="0 0 16 16" aria-hidden="true">
      <path d={LOOKS[grade].shape} fill={toneOf(grade)} />
    </svg>
  );
}

/** The sign with its word. */
export function GradeLabel({
  grade,
  word = grade,
}: {
  readonly grade: Grade;
  readonly word?: string;
}): VNode {
  return (
    <span class="grade" style={{ color: toneOf(grade) }}>
      <GradeSign grade={grade} />
      {word}
    </span>
  );
}
