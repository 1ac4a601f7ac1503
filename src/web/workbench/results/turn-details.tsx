import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatNumber } from '../../../core/text.ts';
import { Match } from '../../../referee/match.ts';
import { objectIn } from '../../../referee/seat.ts';
import type { Timeline } from '../../../referee/timeline.ts';
import type { GameInRun, GameRecord } from '../runs/run.ts';
import type { Exchange, Language } from '../worker/messages.ts';
import { FaultAlert } from './faults.tsx';
import { WholeLog } from './log.tsx';
import { printValue } from './print-value.ts';
import type { RunProps } from './results.tsx';

interface DetailsProps extends RunProps {
  readonly game: GameInRun;
  readonly record: GameRecord;
  readonly timeline: Timeline;
  readonly moment: number;
}

/** The game before a turn. Its messages are those that the bot got, which a timeline's split moves would not give. */
function useMatchBefore({ timeline, record }: DetailsProps, turn: number): Match {
  const kept = useMemo((): { match?: Match } => ({}), []);
  if (!kept.match || kept.match.actions.length >= turn || kept.match.outcome?.forfeit)
    kept.match = new Match(timeline.setup, timeline.seed);
  for (const action of record.actions.slice(kept.match.actions.length, turn - 1)) kept.match.submit(action);
  return kept.match;
}

/** What the bot got, logged and answered on the turn that is about to be played, or on its latest. */
export function TurnDetails(props: DetailsProps): VNode {
  const { version, game, record, timeline, moment } = props;
  const { language } = version;
  const { seat } = version.run!.choices;
  const last = game.turns + 1;
  const now = timeline.moves[moment]?.turn ?? last;
  const turn = now === last ? last : record.exchanges.findLast((exchange) => exchange.turn <= now)?.turn;
  const match = useMatchBefore(props, turn ?? 1);
  const exchanges = record.exchanges.filter((exchange) => exchange.turn === turn);
  const log = record.logs.flatMap((entry) => (entry.turn === turn ? entry.text : [])).join('');
  const isFirst = turn === (record.exchanges[0]?.turn ?? last);
  const isEnd = turn === last && exchanges.length === 0 && !game.fault;
  const show = (value: unknown): VNode => <pre>{printValue(value, language)}</pre>;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="turn-details" aria-label="This turn" tabIndex={0}>
      <header class="pane-head">
        <h3>
          {turn === undefined
            ? 'Your bot has had no turn yet'
            : isEnd
              ? 'The end'
              : `Turn ${formatNumber(turn)}`}
        </h3>
        {record.logs.length > 0 && (
          <small>
            <WholeLog seed={game.seed} logs={record.logs} />
          </small>
        )}
      </header>
      {turn === last && game.fault && <FaultAlert {...props} fault={game.fault} />}
      <dl>
        {exchanges.map((exchange, index) => (
          <Answer key={index} {...{ exchange, language }} refusal={exchanges[index + 1]?.error} />
        ))}
        {log && (
          <>
            <dt>It logged</dt>
            <dd class="logged">
              <pre>{log}</pre>
            </dd>
          </>
        )}
      </dl>
      <dl>
        {exchanges.map(({ timeLeftMs, error }, index) => (
          <div key={index}>
            <dt>{index === 0 ? 'It got' : 'Asked again, it got'}</dt>
            <dd class="message">{show(match.turnMessage(seat, timeLeftMs, error))}</dd>
          </div>
        ))}
        {isEnd && game.outcome && record.exchanges.length > 0 && (
          <>
            <dt>It got</dt>
            <dd class="message">{show(match.restoreForfeit(game.outcome.forfeit).endMessage(seat))}</dd>
          </>
        )}
        {isFirst && (
          <>
            <dt>At the start it got</dt>
            <dd>{show(match.startMessage(seat))}</dd>
          </>
        )}
      </dl>
    </section>
  );
}

function Answer({
  exchange: { answer },
  language,
  refusal,
}: {
  exchange: Exchange;
  language: Language;
  refusal?: string;
}): VNode | null {
  if (answer === undefined) return null;
  const value = answer === 'null' ? null : objectIn(answer);
  return (
    <>
      <dt>It answered</dt>
      <dd class="answer">
        <pre>{value === undefined ? answer : printValue(value, language)}</pre>
        {refusal && <p class="loss">Refused: {refusal}</p>}
      </dd>
    </>
  );
}
