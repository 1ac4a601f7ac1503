import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.ts';
import { capitalized, formatNumber, plural } from '../../core/text.ts';
import type { GamePage, ListedGame } from '../../server/messages.ts';
import { Button } from '../shell/controls.tsx';
import { labelOf } from '../shell/words.ts';
import { useAsked } from './ask.ts';
import { Output, Trouble } from './notes.tsx';
import { Tag } from './tags.tsx';
import { watchHref } from './watch-page.tsx';

const TONES: Readonly<Record<ListedGame['result'], string>> = {
  forfeit: 'bad',
  lost: 'bad',
  tied: '',
  scored: '',
  won: 'good',
};

interface ListProps {
  readonly games: readonly ListedGame[];
  /** The route above their `replays`. */
  readonly base: string;
  /** For the teacher, who knows the real names. */
  nameOf?(entrant: string): string;
}

export function GamesList({ games, base, nameOf = (entrant) => entrant }: ListProps): VNode {
  const firstForfeit = games.find(({ forfeit }) => forfeit);
  return (
    <ul class="games-list" aria-label="Games">
      {games.map((one) => (
        <li key={one.id}>
          <Tag tone={TONES[one.result]}>
            {one.result === 'scored' ? labelOf(one.ending) : capitalized(one.result)}
          </Tag>
          <div>
            <b>
              {one.opponentScore === undefined
                ? `Score ${one.score}`
                : `${one.score} to ${one.opponentScore}`}
            </b>
            {one.opponent !== undefined && ` as ${one.seatName}, against ${nameOf(one.opponent)}`}
            {one.match && (
              <small>
                The match: {one.match.own} as {one.match.seatName}, to their {one.match.opponent}
              </small>
            )}
            <small class="dim">
              {one.result === 'scored' ? 'After' : `${labelOf(one.forfeit?.status ?? one.ending)} after`}{' '}
              {plural(one.turns, 'turn')} · seed {one.seed}
            </small>
          </div>
          <Button icon="eye" href={watchHref(`${base}/replays/${one.id}`)}>
            Watch
          </Button>
          {one.forfeit && (
            <details open={one === firstForfeit}>
              <summary>
                On turn {one.forfeit.turn}: {one.forfeit.error}
              </summary>
              {one.forfeit.sent !== undefined && <Output text={`It sent: ${one.forfeit.sent}`} />}
              {one.forfeit.stderr ? (
                <Output text={one.forfeit.stderr} />
              ) : (
                <p class="dim">It wrote nothing to stderr.</p>
              )}
            </details>
          )}
        </li>
      ))}
    </ul>
  );
}

/** Where each list was left, so that the way back from a replay leads there. */
const offsets = new Map<string, number>();

/** An entrant's games in a round, a page at a time. Give it a `key` that changes with `base` and `entrant`. */
export function RoundGames({
  entrant,
  ...list
}: Omit<ListProps, 'games'> & { readonly entrant?: string }): VNode {
  const key = `${list.base} ${entrant}`;
  const [offset, setOffset] = useState(offsets.get(key) ?? 0);
  const search = new URLSearchParams({ offset: String(offset), ...(entrant && { entrant }) });
  const { value: page, trouble } = useAsked<GamePage>(`${list.base}/games?${search}`);
  const turn = (pages: number): void => {
    offsets.set(key, offset + pages * LIMITS.gamesInAPage);
    setOffset(offset + pages * LIMITS.gamesInAPage);
  };
  if (!page) return trouble ? <Trouble error={trouble} /> : <p class="dim">Fetching the games…</p>;
  return (
    <>
      <div class="heading">
        <p class="dim">
          {page.total === 0
            ? 'It played no games in this round.'
            : `${formatNumber(offset + 1)} to ${formatNumber(offset + page.games.length)} of ${plural(page.total, 'game')}, the worst first`}
        </p>
        {page.total > LIMITS.gamesInAPage && (
          <div class="tools">
            <Button icon="left" label="Worse games" disabled={offset === 0} onClick={() => turn(-1)} />
            <Button
              icon="right"
              label="Better games"
              disabled={offset + LIMITS.gamesInAPage >= page.total}
              onClick={() => turn(1)}
            />
          </div>
        )}
      </div>
      <GamesList {...list} games={page.games} />
    </>
  );
}
