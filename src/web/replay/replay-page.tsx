import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../core/errors.ts';
import { sourceFile } from '../../core/text.ts';
import { parseReplay } from '../../referee/replay.ts';
import { Alert, Button, Dialog, Waiting } from '../shell/controls.tsx';
import { useFilePicker } from '../shell/forms.tsx';
import { useDroppedFile, useLoaded, useTitle } from '../shell/hooks.ts';
import type { PageProps } from '../shell/router.ts';
import { fetchReplay, readReplay } from './files.ts';
import { openedReplayText, openReplay } from './open.ts';
import { Shelf } from './shelf.tsx';
import { ReplayViewer } from './viewer.tsx';

export default function ReplayPage({ args, query }: PageProps): VNode {
  useTitle('Replays');
  const url = query.get('url');
  const fetched = useLoaded(async () => (url === null ? undefined : fetchReplay(url)), url);
  const opened = useMemo(() => {
    const id = query.get('id');
    const text = args[0] === 'opened' ? openedReplayText(id) : null;
    if (text === null && id !== null)
      throw new InputError(
        'That replay is not in this tab. Open its file, or the game that it came from, again.',
      );
    return text === null ? undefined : parseReplay(sourceFile('the replay', text));
  }, []);
  const replay = fetched ?? opened;

  const [error, setError] = useState<string>();
  const open = (name: string, file: Blob): void => {
    readReplay(name, file).then(openReplay, (thrown: unknown) => setError(messageOf(thrown)));
  };
  useDroppedFile((file) => open(file.name, file));
  const [picker, pick] = useFilePicker('.json,application/json', (file) => open(file.name, file));

  if (url !== null && !replay) return <Waiting>Fetching the replay…</Waiting>;
  return (
    <>
      {replay ? (
        <ReplayViewer replay={replay} review={query.get('review')}>
          <Button kind="quiet" icon="open" label="Open another file" onClick={pick} />
        </ReplayViewer>
      ) : (
        <Shelf onPick={pick} onOpen={open} />
      )}
      {picker}
      {error && (
        <Dialog title="That file cannot be shown" onClose={() => setError(undefined)}>
          <Alert>{error}</Alert>
        </Dialog>
      )}
    </>
  );
}
