import type { VNode } from 'preact';
import { plural } from '../../../core/text.ts';
import { formatTime } from '../../../core/time-text.ts';
import type { RoundView } from '../../../server/messages.ts';
import { CATALOG } from '../../shell/catalog.ts';
import { ConfirmButton } from '../../shell/confirm.tsx';
import { Button, Dialog, TextButton } from '../../shell/controls.tsx';
import { Select } from '../../shell/forms.tsx';
import { post, useAction, useAsked } from '../ask.ts';
import { RoundGames } from '../games-list.tsx';
import { explainRanking, Ladder } from '../ladder.tsx';
import { Trouble } from '../notes.tsx';
import { ProgressBar } from '../progress-bar.tsx';
import { Tag } from '../tags.tsx';
import { roundName } from '../wording.ts';
import { realNames, type TabProps } from './tab.tsx';

export function RoundsTab(props: TabProps): VNode {
  const { view, choices, refresh } = props;
  const action = useAction(refresh);
  const { progress, note } = view.lanes.rounds;
  const open = view.rounds.filter(({ state }) => state === 'waiting' || state === 'playing').toReversed();
  const done = view.rounds.filter(({ state }) => state === 'done');
  const chosen = done.find(({ number }) => number === choices.numberOf('round')) ?? done[0];
  const start = (isFinal: boolean): void => action.run(() => post('teacher/rounds', { isFinal }));
  return (
    <section class="card stack">
      <header class="heading">
        <h2>Rounds</h2>
        <div class="row">
          <Button kind="primary" icon="play" disabled={open.length > 0} onClick={() => start(false)}>
            Start a round
          </Button>
          <ConfirmButton
            label="Play the final"
            question="Play the final now?"
            disabled={open.some(({ isFinal }) => isFinal)}
            onConfirm={() => start(true)}
          >
            {view.course.deadline === null
              ? 'It takes the bots as they stand now, and no more rounds follow on the schedule.'
              : 'It takes the bots as they stood at the deadline. If anyone still has time, the site plays another final when that is up.'}
          </ConfirmButton>
        </div>
      </header>
      <Trouble error={action.error} />
      {open.map((round) => (
        <div key={round.number} class="heading under-way">
          <div class="stack">
            <p>
              <b>{roundName(round)}</b>{' '}
              <Tag tone="busy">{round.state === 'playing' ? 'Being played' : 'Waiting'}</Tag>
            </p>
            {round.state === 'playing' && <ProgressBar progress={progress} />}
            {round.state === 'playing' && note && <p class="dim">{note}</p>}
          </div>
          <ConfirmButton
            label="Stop it"
            question={`Stop round ${round.number}?`}
            onConfirm={() => action.run(() => post(`teacher/rounds/${round.number}/stop`))}
          >
            Its games will not count, and the standings stay as they are.
          </ConfirmButton>
        </div>
      ))}
      {chosen ? (
        <>
          <Select<number>
            label="The standings of"
            choices={done.map((round) => ({
              value: round.number,
              label: `${roundName(round)}: ${formatTime(round.endedAt!, view.course.timeZone)}, ${plural(round.games, 'game')}`,
            }))}
            value={chosen.number}
            onChange={(number) => choices.choose('round', number)}
          />
          <OneRound {...props} number={chosen.number} />
        </>
      ) : (
        <p class="dim">No round has been played yet.</p>
      )}
    </section>
  );
}

function OneRound({ view, choices, number }: TabProps & { readonly number: number }): VNode {
  const base = `teacher/rounds/${number}`;
  const { value: round, trouble } = useAsked<RoundView>(base);
  if (!round) return <p class="dim">{trouble?.message ?? 'Fetching the standings…'}</p>;
  const [game, nameOf, entrant] = [
    CATALOG.findRules(view.course),
    realNames(view),
    choices.query.get('entrant'),
  ];
  return (
    <>
      {round.failed.map((failed) => (
        <Trouble key={failed.entrant} error={`${nameOf(failed.entrant)} could not play: ${failed.reason}`} />
      ))}
      <p class="dim">{explainRanking(game, round)} Choose a name for its games.</p>
      <Ladder
        {...{ game, round }}
        nameOf={(row) => (
          <>
            <TextButton onClick={() => choices.choose('entrant', row.entrant)}>
              {nameOf(row.entrant)}
            </TextButton>{' '}
            {!row.builtIn && <small class="dim">{row.entrant}</small>}
          </>
        )}
      />
      {entrant !== null && (
        <Dialog
          title={`${nameOf(entrant)} in round ${number}`}
          onClose={() => choices.choose('entrant', undefined)}
        >
          <div class="stack">
            <RoundGames {...{ base, entrant, nameOf }} />
          </div>
        </Dialog>
      )}
    </>
  );
}
