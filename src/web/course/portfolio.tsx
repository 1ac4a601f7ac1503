// One student's versions, ranks and games, as the student and the teacher both see them.

import type { ComponentChildren, VNode } from 'preact';
import { formatTime } from '../../core/time-text.ts';
import type { StudentView, VersionRow } from '../../server/messages.ts';
import { Select } from '../shell/forms.tsx';
import { POLL_MS } from './ask.ts';
import type { Choices } from './choices.ts';
import { Fact, Facts, NextRoundFact, TimeFact } from './facts.tsx';
import { RoundGames } from './games-list.tsx';
import { RankChart } from './rank-chart.tsx';
import { isBeingChecked, StateTag, Tag } from './tags.tsx';
import { TestsCard, VersionCard } from './version-card.tsx';
import { roundName } from './wording.ts';

export function howOftenToAsk({ versions, course, deadline, isClosed }: StudentView): number {
  const left = deadline === null || isClosed ? Infinity : Math.max(POLL_MS.quick, deadline - Date.now());
  return Math.min(
    left,
    versions.some(isBeingChecked) ? POLL_MS.quick : course.playing ? POLL_MS.usual : POLL_MS.slow,
  );
}

interface PortfolioProps {
  readonly student: StudentView;
  /** The student's route. */
  readonly base: string;
  readonly choices: Choices;
  /** Stands above the chosen version. */
  readonly children: ComponentChildren;
  buttonsFor(row: VersionRow): ComponentChildren;
  nameOf?(entrant: string): string;
}

export function Portfolio({ student, base, choices, children, buttonsFor, nameOf }: PortfolioProps): VNode {
  const { course, versions, placings, deadline } = student;
  const { timeZone } = course;
  const row = versions.find(({ version }) => version === choices.numberOf('version')) ?? versions[0];
  const counting = versions.find(({ counts }) => counts);
  const last = placings.at(-1);
  const placing = placings.find(({ round }) => round === choices.numberOf('round')) ?? last;
  return (
    <>
      <Facts>
        <Fact
          label={last ? `Rank in ${last.isFinal ? 'the final' : `round ${last.round}`}` : 'Rank'}
          note={last ? `with version ${last.version}` : 'after the next round'}
        >
          {last ? (last.rank === null ? 'Could not play' : `${last.rank} of ${last.field}`) : 'None yet'}
        </Fact>
        <Fact label="The bot that counts" note={counting?.name}>
          {counting ? `Version ${counting.version}` : 'None yet'}
        </Fact>
        <NextRoundFact course={course} />
        {deadline !== null && (
          <TimeFact
            label={deadline === course.deadline ? 'Deadline' : 'Extended deadline'}
            time={deadline}
            course={course}
          />
        )}
      </Facts>
      <div class="halves">
        <div class="stack">
          {children}
          {row && (
            <VersionCard key={row.version} {...{ base, row, timeZone }}>
              {buttonsFor(row)}
            </VersionCard>
          )}
          {counting && counting !== row && <TestsCard base={base} version={counting.version} />}
          {versions.length > 1 && (
            <section class="card stack">
              <h2>Versions</h2>
              <ul class="versions">
                {versions.map(({ version, name, state, counts, at }) => (
                  <li key={version}>
                    <button
                      type="button"
                      aria-pressed={version === row?.version}
                      onClick={() => choices.choose('version', version)}
                    >
                      <span>
                        <b>Version {version}</b> {name}
                        <small class="dim">{formatTime(at, timeZone)}</small>
                      </span>
                      {counts ? <Tag tone="warn">Counts</Tag> : <StateTag state={state} />}
                    </button>
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
        <section class="card stack" aria-label="Rounds">
          <h2>Rounds</h2>
          {placing ? (
            <>
              {placings.filter(({ rank }) => rank !== null).length > 1 && (
                <RankChart placings={placings} chosen={placing.round} />
              )}
              <Select<number>
                label="The games of"
                choices={placings.toReversed().map(({ round, isFinal, version, rank, field }) => ({
                  value: round,
                  label: `${roundName({ number: round, isFinal })}: version ${version}, ${rank === null ? 'could not play' : `rank ${rank} of ${field}`}`,
                }))}
                value={placing.round}
                onChange={(round) => choices.choose('round', round)}
              />
              <RoundGames key={placing.round} base={`${base}/rounds/${placing.round}`} nameOf={nameOf} />
            </>
          ) : (
            <p class="dim">
              In each round the bot that counts plays on fresh secret seeds. Its rank and its games then
              appear here.
            </p>
          )}
        </section>
      </div>
    </>
  );
}
