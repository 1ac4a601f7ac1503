import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../core/errors.ts';
import { plural } from '../../core/text.ts';
import { dig } from '../../games/dig/game.ts';
import type { Projection } from '../../server/messages.ts';
import { TruthBoard } from '../boards/index.tsx';
import { Alert, Button, Table, Waiting } from '../shell/controls.tsx';
import { useRedraw, useTitle } from '../shell/hooks.ts';
import { href, type PageProps } from '../shell/router.ts';
import { labelOf } from '../shell/words.ts';
import { ResultQueue } from './result-queue.ts';
import './projector.css';

type Snapshot = Projection['snapshot'];

/** `#/projector/KEY` is the live game of `karst dig-server --view`. */
export default function ProjectorPage({ args: [given], query }: PageProps): VNode {
  const [isHidden, setHidden] = useState(query.get('tunnel') === 'hidden');
  const key = useHiddenKey(given, href(['projector'], isHidden ? { tunnel: 'hidden' } : {}));
  useTitle('Dig, live');
  const { projection, readAt, isLive } = useProjection(key);
  const snapshot = useShownGame(projection);
  if (!projection || !snapshot) return <Waiting>Calling the server…</Waiting>;
  const { results } = projection;
  const { truth, result } = snapshot;
  const { n, k, p } = truth.options;
  return (
    <div class="screen projector">
      <div class="toolbar">
        <h1>Dig, game {snapshot.game}</h1>
        <span class="dim seed">
          grid size {n}, a tunnel of at most {plural(k, 'block')}, {plural(p, 'round')}
        </span>
        <div class="tools">
          <Button icon="eye" pressed={isHidden} onClick={() => setHidden(!isHidden)}>
            Hide the tunnel
          </Button>
        </div>
      </div>
      <div class="sides">
        <Side snapshot={snapshot} seat={0} readAt={readAt} />
        <div class="verdict" role="status">
          <h2>{headlineOf(snapshot)}</h2>
          {result?.reason && <p>{result.reason}</p>}
          {result?.match && <p>{matchLine(result.match)}</p>}
        </div>
        <Side snapshot={snapshot} seat={1} readAt={readAt} />
      </div>
      <TruthBoard
        game={dig}
        options={truth.options}
        names={snapshot.names.map((name) => name ?? 'Nobody')}
        outcome={null}
        truth={isHidden && !result ? { ...truth, tunnel: null } : truth}
      >
        {!isLive && <Alert>The server does not answer. Calling again…</Alert>}
        {results.length > 0 && <Results results={results} />}
      </TruthBoard>
    </div>
  );
}

/** Moves the secret from the address bar, which the class can see, to this tab's history. */
function useHiddenKey(given: string | undefined, address: string): string {
  const key = given ?? String(history.state?.projectorKey ?? 'none');
  useLayoutEffect(() => history.replaceState({ projectorKey: key }, '', address), [key, address]);
  return key;
}

function useProjection(key: string): { projection?: Projection; readAt: number; isLive: boolean } {
  const [latest, setLatest] = useState<{ projection?: Projection; readAt: number }>({ readAt: 0 });
  const [line, setLine] = useState<'live' | 'lost' | 'refused'>('live');
  useEffect(() => {
    const source = new EventSource(`api/projector/${encodeURIComponent(key)}`);
    source.onmessage = ({ data }: MessageEvent<string>) => {
      const projection: Projection = JSON.parse(data);
      setLatest({ projection, readAt: performance.now() - projection.ageMs });
      setLine('live');
    };
    source.onerror = () => setLine(source.readyState === EventSource.CLOSED ? 'refused' : 'lost');
    return () => source.close();
  }, [key]);
  if (line === 'refused') {
    throw new InputError(
      'This is not the address that karst dig-server --view printed. Each run has a new one.',
    );
  }
  return { ...latest, isLive: line === 'live' };
}

function useShownGame(projection: Projection | undefined): Snapshot | undefined {
  const [queue] = useState(() => new ResultQueue());
  const redraw = useRedraw();
  const now = performance.now();
  const shown = projection && queue.shown(projection, now);
  const leftMs = queue.leftMs(now);
  useEffect(() => {
    const timer = leftMs > 0 ? setTimeout(redraw, Math.ceil(now + leftMs - performance.now())) : undefined;
    return () => clearTimeout(timer);
  });
  return shown;
}

function Side({ snapshot, seat, readAt }: { snapshot: Snapshot; seat: number; readAt: number }): VNode {
  const name = snapshot.names[seat];
  const { leftMs, isRunning } = snapshot.clocks[seat]!;
  const redraw = useRedraw();
  useEffect(() => {
    const ticker = isRunning ? setInterval(redraw, 200) : undefined;
    return () => clearInterval(ticker);
  }, [isRunning]);
  const isThinking = isRunning && name !== null;
  const runMs = isRunning ? performance.now() - readAt : 0;
  return (
    <section class={isThinking ? 'team to-move' : 'team'}>
      <p class="dim">
        {labelOf(dig.seats[seat]!.name)}
        {isThinking && ', to move'}
      </p>
      <h2 class={name === null ? 'dim' : undefined}>{name ?? 'Nobody yet'}</h2>
      <p class="clock" role="timer">
        {leftMs === null ? '–' : formatClock(leftMs - runMs)}
      </p>
    </section>
  );
}

function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const scoreText = (score: number | null): string => String(score ?? 'infinity');

function headlineOf({ names, truth, result }: Snapshot): string {
  if (result) return `Score: ${scoreText(result.score)}`;
  if (!truth.tunnel) return names[0] === null ? 'Waiting for a Tunneler' : 'Digging';
  if (names[1] === null) return 'Waiting for a Detector';
  const { rounds, options } = truth;
  return rounds.length < options.p ? `Round ${rounds.length + 1} of ${options.p}` : 'The guess';
}

function matchLine({ names, scores, winner }: NonNullable<NonNullable<Snapshot['result']>['match']>): string {
  const tally = names.map((name, side) => `${name} ${scoreText(scores[side]!)}`).join(', ');
  return `${winner === null ? 'The match is tied' : `${winner} wins the match`}: ${tally}`;
}

function Results({ results }: Pick<Projection, 'results'>): VNode {
  return (
    <Table label="Finished games" heads={['Tunneler', 'Detector', ['Score', 'number']]}>
      {results.map(({ game, names, result }) => [
        result.match && (
          <tr key={`match ${game}`}>
            <td colSpan={3}>
              <b>{matchLine(result.match)}</b>
            </td>
          </tr>
        ),
        <tr key={game}>
          <td>{names[0]}</td>
          <td>{names[1] ?? '–'}</td>
          <td class="number">{scoreText(result.score)}</td>
        </tr>,
      ])}
    </Table>
  );
}
