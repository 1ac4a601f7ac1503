import type { VNode } from 'preact';
import { plural } from '../../../core/text.ts';
import type { StudentRow, TeacherView } from '../../../server/messages.ts';
import { Alert, Button, TextButton } from '../../shell/controls.tsx';
import { Segments } from '../../shell/forms.tsx';
import { useTitle } from '../../shell/hooks.ts';
import { POLL_MS, post, useAction, useAsked } from '../ask.ts';
import { useChoices } from '../choices.ts';
import { Fact, Facts, NextRoundFact, TimeFact } from '../facts.tsx';
import { type LinkedPageProps, LinkPending } from '../link-form.tsx';
import { forgetLink } from '../links.ts';
import { Trouble } from '../notes.tsx';
import { isBeingChecked } from '../tags.tsx';
import { HistoryTab } from './history-tab.tsx';
import { MarksTab } from './marks-tab.tsx';
import { OneStudent } from './one-student.tsx';
import { RoundsTab } from './rounds-tab.tsx';
import { SimilarTab } from './similar-tab.tsx';
import { isStuck, StudentsTab } from './students-tab.tsx';
import { studentHref, type TabProps } from './tab.tsx';

const TABS: Readonly<Record<string, (props: TabProps) => VNode>> = {
  Students: StudentsTab,
  Rounds: RoundsTab,
  Marks: MarksTab,
  Copies: SimilarTab,
  History: HistoryTab,
};

const howOften = ({ course, reports }: TeacherView): number =>
  course.playing || reports.marks.isComing || reports.similar.isComing ? 2 * POLL_MS.quick : POLL_MS.usual;

export function TeacherPage({ query, onLinkChange }: LinkedPageProps): VNode {
  const { value: view, trouble, refresh } = useAsked<TeacherView>('teacher', howOften);
  const choices = useChoices('teacher', query);
  useTitle('Teacher');
  if (!view) return <LinkPending of="teacher" {...{ trouble, onLinkChange }} />;

  const student = view.students.find(({ id }) => id === choices.numberOf('student'));
  if (student) return <OneStudent row={student} {...{ view, choices, refresh }} />;
  const tab = Object.keys(TABS).find((name) => name === choices.query.get('tab')) ?? 'Students';
  const Tab = TABS[tab]!;
  const forget = (): void => {
    forgetLink('teacher');
    onLinkChange();
  };
  return (
    <>
      <h1>{view.course.title}</h1>
      <Trouble error={trouble} />
      {view.alerts.map((alert) => (
        <Trouble key={alert} error={alert} />
      ))}
      <Held {...{ view, refresh }} />
      <Overview view={view} />
      <Segments<string>
        label="Part"
        choices={Object.keys(TABS).map((value) => ({ value, label: value }))}
        value={tab}
        onChange={(name) => choices.choose('tab', name)}
      />
      <Tab {...{ view, choices, refresh }} />
      <p class="dim">
        This tab remembers your link until it is closed, or until you{' '}
        <TextButton onClick={forget}>have it forget</TextButton>.
      </p>
    </>
  );
}

function Overview({ view: { students, course } }: Pick<TabProps, 'view'>): VNode {
  const active = students.filter(({ isDropped }) => !isDropped);
  const count = (test: (student: StudentRow) => boolean): number => active.filter(test).length;
  const checking = count(({ latest }) => latest !== null && isBeingChecked(latest));
  return (
    <Facts>
      <Fact
        label="Have a bot in"
        note={`${plural(
          count(({ latest }) => latest === null),
          'has',
          'have',
        )} handed in nothing`}
      >
        {count(({ counting }) => counting !== null)} of {active.length}
      </Fact>
      <Fact label="Stuck" note={checking > 0 ? `${checking} being checked` : 'at their last hand-in'}>
        {count(isStuck)}
      </Fact>
      <NextRoundFact course={course} />
      {course.deadline !== null && <TimeFact label="Deadline" time={course.deadline} course={course} />}
    </Facts>
  );
}

function Held({ view, refresh }: Omit<TabProps, 'choices'>): VNode | null {
  const action = useAction(refresh);
  const note = view.lanes.checks.note;
  if (view.held.length === 0) return <Trouble error={note} />;
  return (
    <Alert>
      <div class="stack">
        <p>
          This machine could not check these hand-ins. They are kept, and the final and the marks wait for any
          that would count.
        </p>
        <ul class="rules">
          {view.held.map(({ student, version, fault }) => (
            <li key={`${student} ${version}`}>
              <a href={studentHref(student, version)}>
                {view.students.find(({ id }) => id === student)?.name}, version {version}
              </a>
              : {fault}
            </li>
          ))}
        </ul>
        <div class="row">
          <Button icon="again" onClick={() => action.run(() => post('teacher/checks'))}>
            Try again now
          </Button>
        </div>
        {action.error}
      </div>
    </Alert>
  );
}
