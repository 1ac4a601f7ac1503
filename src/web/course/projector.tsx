import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { standingsColumns } from '../../course/tournament/standings-table.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Button, Waiting } from '../shell/controls.tsx';
import { useRedraw, useTitle } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { href } from '../shell/router.ts';
import { decidingKey, RankChange } from './ladder.tsx';
import { ProgressBar } from './progress-bar.tsx';
import { standingsTitle, useStandings } from './standings-page.tsx';
import { fromNow, roundName } from './wording.ts';
import './projector.css';

const ROWS = 10;
/** A column's width, in heights of the screen. */
const COLUMN_SHAPE = 0.58;
const PAGE_MS = 10_000;

/** The standings in letters for the back row. They turn their own pages. */
export function Projector(): VNode {
  const { course, round, trouble } = useStandings();
  const [turns, setTurns] = useState(0);
  const [isPaused, setPaused] = useState(false);
  const redraw = useRedraw();
  useTitle(course?.title ?? 'Course');
  useEffect(() => {
    addEventListener('resize', redraw);
    return () => removeEventListener('resize', redraw);
  }, []);
  useEffect(() => setTurns(0), [round?.round]);
  useEffect(() => {
    const timer = isPaused ? undefined : setTimeout(() => setTurns(turns + 1), PAGE_MS);
    return () => clearTimeout(timer);
  }, [turns, isPaused]);
  useKeys((key) => {
    const step = { left: -1, right: 1 }[key];
    if (step) setTurns(turns + step);
    return step !== undefined;
  });
  if (!course || !round) return <Waiting>{trouble?.message ?? 'Counting the points…'}</Waiting>;

  const { standings } = round;
  const fitting = Math.max(1, Math.floor(innerWidth / innerHeight / COLUMN_SHAPE));
  const columns = Math.min(fitting, Math.max(1, Math.ceil(standings.length / ROWS)));
  const pages = Math.max(1, Math.ceil(standings.length / (columns * ROWS)));
  const page = ((turns % pages) + pages) % pages;
  const figure = standingsColumns(CATALOG.findRules(course), 'page').find(
    ({ key }) => key === decidingKey(round),
  )!;
  return (
    <div class="course hall" style={{ '--columns': columns, '--rows': ROWS }}>
      <header>
        <h1>{course.title}</h1>
        <p>
          {round.round > 0 ? `${standingsTitle(round)}, by ${figure.title}` : 'No round has been played yet'}
        </p>
      </header>
      <ol aria-label="Standings">
        {standings.slice(page * columns * ROWS, (page + 1) * columns * ROWS).map((row) => (
          <li key={row.entrant} class={row.builtIn ? 'yardstick' : row.rank <= 3 ? 'leader' : undefined}>
            <span class="rank">{row.rank}</span>
            <span class="name">{row.entrant}</span>
            {row.builtIn ? <small>built-in</small> : <RankChange row={row} round={round} />}
            <b>{figure.text(row)}</b>
          </li>
        ))}
      </ol>
      <footer>
        <div class="dim">
          {trouble?.message ??
            (course.playing
              ? `${roundName(course.playing)}: `
              : course.nextRoundAt !== null &&
                `The ${course.isFinalNext ? 'final' : 'next round'} is ${fromNow(course.nextRoundAt)}.`)}
          {!trouble &&
            course.playing &&
            (course.playing.progress ? <ProgressBar progress={course.playing.progress} /> : 'about to begin')}
        </div>
        <div class="tools">
          {pages > 1 && (
            <>
              <span class="dim">
                {page + 1} of {pages}
              </span>
              <Button kind="quiet" icon="left" label="Previous page" onClick={() => setTurns(turns - 1)} />
              <Button
                kind="quiet"
                icon={isPaused ? 'play' : 'pause'}
                label={isPaused ? 'Turn the pages' : 'Stay on this page'}
                onClick={() => setPaused(!isPaused)}
              />
              <Button kind="quiet" icon="right" label="Next page" onClick={() => setTurns(turns + 1)} />
            </>
          )}
          <Button kind="quiet" icon="close" label="Leave the projector" href={href(['course'])} />
        </div>
      </footer>
    </div>
  );
}
