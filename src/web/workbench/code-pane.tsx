import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../core/game.ts';
import { formatBytes } from '../../core/limits.ts';
import { decodeFile } from '../../core/text.ts';
import { COURSE_META } from '../../server/messages.ts';
import { HandInDialog } from '../course/hand-in-dialog.tsx';
import { Alert, Button, Dialog } from '../shell/controls.tsx';
import { download } from '../shell/download.ts';
import { useFilePicker } from '../shell/forms.tsx';
import { metaOf } from '../shell/server.ts';
import { Editor } from './editor.tsx';
import { Reference } from './reference.tsx';
import { fileNameOf } from './run-request.ts';
import type { Fault } from './worker-messages.ts';

const FILE_BYTES = 1024 * 1024;

interface CodePaneProps {
  readonly game: Game;
  readonly code: string;
  readonly starter: string;
  readonly fault?: Fault;
  /** Shown under the editor. */
  readonly children?: ComponentChildren;
  onChange(code: string): void;
  onRun(): void;
}

export function CodePane({ game, code, starter, fault, children, onChange, onRun }: CodePaneProps): VNode {
  const [offer, setOffer] = useState<{ name: string; text: string }>();
  const [error, setError] = useState<string>();
  const [isHelpShown, setHelpShown] = useState(false);
  const [isHandingIn, setHandingIn] = useState(false);
  const isUntouched = code === starter;
  const save = (): void => download(fileNameOf(game), code, 'text/typescript');

  const [picker, pick] = useFilePicker('.ts,.js,.mjs,.mts', (file) =>
    open(file).catch(() => setError(`${file.name} cannot be read.`)),
  );

  async function open(file: File): Promise<void> {
    setError(undefined);
    if (file.size > FILE_BYTES)
      return setError(`${file.name} is too large: the limit is ${formatBytes(FILE_BYTES)}.`);
    const source = decodeFile(file.name, new Uint8Array(await file.arrayBuffer()));
    if (isUntouched) onChange(source.text);
    else setOffer(source);
  }

  return (
    <section class="code-pane" aria-label="Code">
      <header class="pane-head">
        <code>{fileNameOf(game)}</code>
        <div class="tools">
          <Button kind="quiet" icon="help" onClick={() => setHelpShown(true)}>
            Rules and messages
          </Button>
          <Button
            kind="quiet"
            icon="undo"
            label="Go back to the starter"
            disabled={isUntouched}
            onClick={() => setOffer({ name: 'the starter', text: starter })}
          />
          <Button kind="quiet" icon="open" label="Open a file" onClick={pick} />
          <Button kind="quiet" icon="download" label="Download the code" onClick={save} />
          {metaOf(COURSE_META) === game.id && (
            <Button icon="send" onClick={() => setHandingIn(true)}>
              Hand in
            </Button>
          )}
        </div>
      </header>
      {error && <Alert>{error}</Alert>}
      <Editor name={game.id} {...{ code, fault, onChange, onRun }} />
      <small class="dim">
        <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs the bot. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
      </small>
      {children}
      {picker}
      {isHelpShown && <Reference game={game} onClose={() => setHelpShown(false)} />}
      {isHandingIn && (
        <HandInDialog file={new File([code], fileNameOf(game))} onClose={() => setHandingIn(false)} />
      )}
      {offer && (
        <Dialog title={`Replace your code with ${offer.name}?`} onClose={() => setOffer(undefined)}>
          <div class="row">
            <Button
              kind="primary"
              onClick={() => {
                onChange(offer.text);
                setOffer(undefined);
              }}
            >
              Replace it
            </Button>
            <Button icon="download" onClick={save}>
              Download mine first
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
