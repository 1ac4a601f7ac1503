// One student's versions, ranks and games, as the student and the teacher both see them.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatTime } from '../../core/time-text.ts';
import type { StudentView, VersionRow } from '../../server/messages.ts';
import { CATALOG } from '../shell/catalog.ts';
import { Select } from '../shell/forms.tsx';
import { href, rewriteAddress } from '../shell/router.ts';
import { POLL_MS } from './ask.ts';
import { RoundGames } from './games-list.tsx';
import { Fact, Facts, isBeingChecked, NextRoundFact, roundName, StateTag, Tag, TimeFact } from './parts.tsx';
import { RankChart } from './rank-chart.tsx';
import { VersionCard } from './version-card.tsx';

export const howOftenToAsk = ({ versions, course }: StudentView): number =>
  versions.some(isBeingChecked) ? POLL_MS.quick : course.playing ? POLL_MS.usual : POLL_MS.slow;

export interface Choices {
  numberOf(key: string): number | undefined;
  choose(key: string, value: number | string | undefined): void;
  readonly query: URLSearchParams;
}

/** What is chosen on a page stands in its address, so that the way back from a replay leads to the same. */
export function useChoices(page: string, first: URLSearchParams): Choices {
  const [query, setQuery] = useState(first);
  return {
    query,
    numberOf: (key) => Number(query.get(key)) || undefined,
    choose(key, value) {
      const next = new URLSearchParams(query);
      if (value === undefined) next.delete(key);
      else next.set(key, String(value));
      setQuery(next);
      rewriteAddress(href(['course', page], next));
    },
  };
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
  const game = CATALOG.findRules(course);
  const row = versions.find(({ version }) => version === choices.numberOf('version')) ?? versions[0];
  const counting = versions.find(({ counts }) => counts);
  const last = placings.at(-1);
  const placing = placings.find(({ round }) => round === choices.numberOf('round')) ?? last;
  return (
    <>
      <Facts>
        <Fact
          label={last ? `Rank in round ${last.round}` : 'Rank'}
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
            <VersionCard key={row.version} {...{ game, base, row, timeZone }}>
              {buttonsFor(row)}
            </VersionCard>
          )}
          {versions.length > 1 && (
            <section class="card stack">
              <h2>Versions</h2>
              <ul class="versions">
                {versions.map(({ version, state, counts, at }) => (
                  <li key={version}>
                    <button
                      type="button"
                      aria-pressed={version === row?.version}
                      onClick={() => choices.choose('version', version)}
                    >
                      <b>Version {version}</b>
                      <small class="dim">{formatTime(at, timeZone)}</small>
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
              {placings.some(({ rank }) => rank !== null) && (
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
              <RoundGames
                key={placing.round}
                game={game}
                base={`${base}/rounds/${placing.round}`}
                nameOf={nameOf}
              />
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
