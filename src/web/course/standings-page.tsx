import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import type { CourseInfo, CourseStandings, StudentView } from '../../server/messages.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Button, Waiting } from '../shell/controls.tsx';
import { TextField } from '../shell/forms.tsx';
import { useTitle } from '../shell/hooks.ts';
import { href } from '../shell/router.ts';
import { type Asked, POLL_MS, useAsked } from './ask.ts';
import { Fact, Facts, NextRoundFact, TimeFact } from './facts.tsx';
import { explainRanking, Ladder } from './ladder.tsx';
import { secretOf } from './links.ts';
import { Trouble } from './notes.tsx';

/** A shorter table needs no search. */
const ROWS_AT_A_GLANCE = 15;

/** The standings are fetched only when there is a new round. */
export function useStandings(): { course?: CourseInfo; round?: CourseStandings } & Pick<
  Asked<never>,
  'trouble'
> {
  const info = useAsked<CourseInfo>('', ({ playing }) => (playing ? POLL_MS.usual / 2 : POLL_MS.usual));
  const round = useAsked<CourseStandings>(info.value && 'standings', undefined, info.value?.round);
  return { course: info.value, round: round.value, trouble: info.trouble ?? round.trouble };
}

export const standingsTitle = ({ round, isFinal }: CourseStandings): string =>
  isFinal ? 'Final standings' : `Round ${round}`;

export function StandingsPage(): VNode {
  const { course, round, trouble } = useStandings();
  const own = useAsked<StudentView>(secretOf('me') && 'me').value?.pseudonym;
  const [search, setSearch] = useState('');
  useTitle(course?.title ?? 'Course');
  if (!course || !round) return <Waiting>{trouble?.message ?? 'Counting the points…'}</Waiting>;

  const game = CATALOG.findRules(course);
  const { standings, endedAt, games = 0, seeds } = round;
  const rows = standings.filter(({ entrant }) => entrant.toLowerCase().includes(search.trim().toLowerCase()));
  const ownRow = standings.find(({ entrant }) => entrant === own);
  return (
    <>
      <header class="toolbar">
        <h1>{course.title}</h1>
        <div class="tools">
          <Button icon="screen" href={href(['course', 'projector'])}>
            Projector
          </Button>
        </div>
      </header>
      <Trouble error={trouble && `${trouble.message} These are the last figures that it gave.`} />
      <Facts>
        {ownRow && (
          <Fact label="Your place" note={own}>
            {ownRow.rank} of {standings.length}
          </Fact>
        )}
        <NextRoundFact course={course} />
        {course.deadline !== null && <TimeFact label="Deadline" time={course.deadline} course={course} />}
      </Facts>
      {endedAt === undefined ? (
        <section class="card stack">
          <h2>No round has been played yet</h2>
          <p class="dim">Hand a bot in with your link. The standings appear here after the first round.</p>
        </section>
      ) : (
        <section class="card stack">
          <header class="heading">
            <div>
              <h2>{standingsTitle(round)}</h2>
              <p class="dim">
                {formatTime(endedAt, course.timeZone)} · {plural(standings.length, 'bot')} ·{' '}
                {plural(games, 'game')}
              </p>
            </div>
            {standings.length > ROWS_AT_A_GLANCE && (
              <TextField label="Find a name" value={search} input={{ type: 'search' }} onChange={setSearch} />
            )}
          </header>
          <Ladder {...{ game, round, own, rows }} />
          {rows.length === 0 && <p class="dim">No bot has such a name.</p>}
          <p class="dim">{explainRanking(game, round)}</p>
          <details>
            <summary>The salt and {plural(seeds!.length, 'seed')}</summary>
            <p class="dim">They were secret until this round had ended, and the next round has new ones.</p>
            <pre class="command">{`--salt ${round.salt} --seeds=${seeds!.join(',')}`}</pre>
          </details>
        </section>
      )}
    </>
  );
}
