import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plural } from '../../core/text.ts';
import type { ReplayEntry } from '../../server/messages.ts';
import { Button, Dialog, Table, Waiting } from '../shell/controls.tsx';
import { useLoaded, useTitle } from '../shell/hooks.ts';
import { href, type PageProps, rewriteAddress } from '../shell/router.ts';
import { askServer } from '../shell/server.ts';
import { fetchReplay } from './files.ts';
import { ReplayViewer } from './viewer.tsx';

/** `#/replays/KEY/NUMBER` shows the games that the command line was asked to show. `?review=SEAT` reviews each. */
export default function BatchPage({ args: [key = '', number = '1'], query }: PageProps): VNode {
  useTitle('Replays');
  const path = `replays/${encodeURIComponent(key)}`;
  const [index, setIndex] = useState(Number(number) - 1);
  const [isListed, setListed] = useState(false);
  const entries = useLoaded(() => askServer<ReplayEntry[]>(path), path);
  const replay = useLoaded(async () => entries && fetchReplay(`api/${path}/${index}`), entries && index);
  if (!entries || !replay) return <Waiting>Fetching the replay…</Waiting>;

  const show = (chosen: number): void => {
    setIndex(chosen);
    setListed(false);
    rewriteAddress(href(['replays', key, String(chosen + 1)], query));
  };
  return (
    <>
      <ReplayViewer
        replay={replay}
        autoplay
        review={entries[index]?.reviewSeat?.toString() ?? query.get('review')}
      >
        {entries.length > 1 && (
          <>
            <Button
              icon="left"
              label="Previous game"
              disabled={index === 0}
              onClick={() => show(index - 1)}
            />
            <Button onClick={() => setListed(true)}>
              {index + 1} of {entries.length}
            </Button>
            <Button
              icon="right"
              label="Next game"
              disabled={index === entries.length - 1}
              onClick={() => show(index + 1)}
            />
          </>
        )}
      </ReplayViewer>
      {isListed && (
        <Dialog title={plural(entries.length, 'game')} onClose={() => setListed(false)}>
          <GameList entries={entries} onPick={show} />
        </Dialog>
      )}
    </>
  );
}

function GameList({ entries, onPick }: { entries: ReplayEntry[]; onPick(index: number): void }): VNode {
  return (
    <Table heads={['Seed', 'Scores', 'Ending', '']}>
      {entries.map(({ seed, seats, scores, ending }, index) => (
        <tr key={index}>
          <td>{seed}</td>
          <td>{seats.map((name, seat) => `${name} ${scores[seat] ?? ''}`).join(', ')}</td>
          <td>{ending ?? 'unfinished'}</td>
          <td class="number">
            <Button icon="eye" label={`Watch game ${index + 1}`} onClick={() => onPick(index)} />
          </td>
        </tr>
      ))}
    </Table>
  );
}
