// What the parts of the teacher's page share.

import type { ComponentChildren, VNode } from 'preact';
import { formatTime } from '../../../core/time-text.ts';
import type { TeacherView } from '../../../server/messages.ts';
import { Button } from '../../shell/controls.tsx';
import { href } from '../../shell/router.ts';
import { post, useAction } from '../ask.ts';
import type { Choices } from '../choices.ts';
import { Trouble } from '../notes.tsx';
import { ProgressBar } from '../progress-bar.tsx';

export interface TabProps {
  readonly view: TeacherView;
  readonly choices: Choices;
  refresh(): void;
}

export const studentHref = (student: number, version?: number): string =>
  href(['course', 'teacher'], { student: String(student), ...(version && { version: String(version) }) });

/** From a pseudonym to the real name. A built-in bot keeps its own. */
export function realNames({ students }: TeacherView): (entrant: string) => string {
  const names = new Map(students.map(({ pseudonym, name }) => [pseudonym, name]));
  return (entrant) => names.get(entrant) ?? entrant;
}

interface ReportProps extends Omit<TabProps, 'choices'> {
  readonly kind: keyof TeacherView['reports'];
  readonly title: string;
  /** Those of the button: for the first time, and for later ones. */
  readonly labels: readonly [string, string];
  readonly children: ComponentChildren;
}

/** A card for what takes minutes to make, and is made when the teacher asks. */
export function ReportCard({ view, refresh, kind, title, labels, children }: ReportProps): VNode {
  const { isComing, madeAt, isStale, error } = view.reports[kind];
  const action = useAction(refresh);
  const isDue = madeAt === null || isStale;
  return (
    <section class="card stack">
      <header class="heading">
        <div>
          <h2>{title}</h2>
          {madeAt !== null && <p class="dim">From {formatTime(madeAt, view.course.timeZone)}</p>}
        </div>
        <Button
          kind={isDue ? 'primary' : undefined}
          disabled={isComing}
          onClick={() => action.run(() => post(`teacher/${kind}`))}
        >
          {isComing ? 'Working…' : labels[madeAt === null ? 0 : 1]}
        </Button>
      </header>
      {isComing && <ProgressBar progress={view.lanes.marks.progress} />}
      {!isComing && <Trouble error={action.error ?? (error && `The last try failed: ${error}`)} />}
      {!isComing && isStale && (
        <Trouble error="This is out of date: the class, a bot that counts or the rubric has changed since." />
      )}
      {children}
    </section>
  );
}
