// The cards of figures at the top of a page.

import type { ComponentChildren, VNode } from 'preact';
import { capitalized } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import type { CourseInfo } from '../../server/messages.ts';
import { ProgressBar } from './progress-bar.tsx';
import { fromNow, roundName } from './wording.ts';

export function Facts({ children }: { readonly children: ComponentChildren }): VNode {
  return <dl class="facts">{children}</dl>;
}

interface FactProps {
  readonly label: string;
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Fact({ label, note, children }: FactProps): VNode {
  return (
    <div class="card">
      <dt>{label}</dt>
      <dd class="figure">{children}</dd>
      {note && <dd class="dim">{note}</dd>}
    </div>
  );
}

export function TimeFact({
  label,
  time,
  course,
}: {
  label: string;
  time: number;
  course: CourseInfo;
}): VNode {
  return (
    <Fact label={label} note={formatTime(time, course.timeZone)}>
      {capitalized(fromNow(time))}
    </Fact>
  );
}

export function NextRoundFact({ course }: { readonly course: CourseInfo }): VNode | null {
  const { playing, nextRoundAt } = course;
  if (!playing)
    return nextRoundAt === null ? null : (
      <TimeFact label={course.isFinalNext ? 'The final' : 'Next round'} time={nextRoundAt} course={course} />
    );
  return (
    <Fact label={roundName(playing)} note={<ProgressBar progress={playing.progress} />}>
      {playing.progress ? 'Being played' : 'About to begin'}
    </Fact>
  );
}
