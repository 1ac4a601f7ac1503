import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { InputError, quote } from '../../core/errors.ts';
import { useRedraw } from '../shell/hooks.ts';
import { href, type PageProps, rewriteAddress } from '../shell/router.ts';
import { serverOffers } from '../shell/server.ts';
import { AskForLink } from './link-form.tsx';
import { openLink, secretOf } from './links.ts';
import { Projector } from './projector.tsx';
import { StandingsPage } from './standings-page.tsx';
import { StudentPage } from './student-page.tsx';
import { TeacherPage } from './teacher/teacher-page.tsx';
import { WatchPage } from './watch-page.tsx';
import './course.css';
import './lists.css';

/** `#/course` is the standings. `#/course/me/SECRET` and `#/course/teacher/SECRET` are the personal links. */
export default function CoursePage({ args: [page = '', secret], query }: PageProps): VNode {
  const role = page === 'me' || page === 'teacher' ? page : undefined;
  const redraw = useRedraw();
  useMemo(() => {
    if (!role || secret === undefined) return;
    openLink(role, secret);
    rewriteAddress(href(['course', role]));
  }, []);
  if (!serverOffers('course')) throw new InputError('To run a course, use karst course serve.');
  if (page === 'projector') return <Projector />;
  if (page === 'watch') return <WatchPage query={query} />;
  if (!role && page !== '') throw new InputError(`the course has no page ${quote(page)}`);

  const hasTeacher = page === 'teacher' || secretOf('teacher') !== undefined;
  const tabs = [['', 'Standings'], ['me', 'My bot'], ...(hasTeacher ? [['teacher', 'Teacher']] : [])];
  return (
    <div class="page stack course">
      <nav class="tabs" aria-label="Course">
        {tabs.map(([name = '', label]) => (
          <a
            key={name}
            href={href(['course', name].filter(Boolean))}
            aria-current={name === page ? 'page' : undefined}
          >
            {label}
          </a>
        ))}
      </nav>
      {!role && <StandingsPage />}
      {role && secretOf(role) === undefined && <AskForLink of={role} onLinkChange={redraw} />}
      {role === 'me' && secretOf(role) && (
        <StudentPage key={secretOf(role)} query={query} onLinkChange={redraw} />
      )}
      {role === 'teacher' && secretOf(role) && (
        <TeacherPage key={secretOf(role)} query={query} onLinkChange={redraw} />
      )}
    </div>
  );
}
