import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import type { Replay } from '../../referee/replay.ts';
import { holdsSecrets } from '../../referee/secrecy.ts';
import { Button, Dialog } from '../shell/controls.tsx';
import { downloadReplay } from './files.ts';

interface DownloadProps {
  readonly game: Game;
  replay(): Replay;
  /** Whether the file is the only way to keep the game, which matters more than its secrets. */
  readonly isUnsaved?: boolean;
}

export function DownloadButton({ game, replay, isUnsaved }: DownloadProps): VNode {
  const [isRefusing, setRefusing] = useState(false);
  const download = (): void =>
    holdsSecrets(game, replay()) && !isUnsaved ? setRefusing(true) : downloadReplay(replay());
  return (
    <>
      <Button kind="quiet" icon="download" label="Download the replay" onClick={download} />
      {isRefusing && (
        <Dialog title="Finish the game first" onClose={() => setRefusing(false)}>
          <p>
            The file would show what each side has done in secret. You can download it once the game is over.
          </p>
        </Dialog>
      )}
    </>
  );
}
