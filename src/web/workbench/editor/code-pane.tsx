import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listOf } from '../../../core/errors.ts';
import { formatBytes, KIB } from '../../../core/limits.ts';
import { decodeFile, LOST_LETTER, lostLetterWarnings } from '../../../core/text.ts';
import { COURSE_META } from '../../../server/messages.ts';
import { HandInDialog } from '../../course/hand-in-dialog.tsx';
import { Alert, Button, Dialog } from '../../shell/controls.tsx';
import { Segments, useFilePicker } from '../../shell/forms.tsx';
import { useDroppedFile } from '../../shell/hooks.ts';
import { metaOf } from '../../shell/server.ts';
import type { Desk } from '../desk.ts';
import { downloadCode } from '../downloads.ts';
import { fileNameOf, LANGUAGE_IDS, LANGUAGES, languageOfFile } from '../languages.ts';
import type { Fault, Language } from '../worker/messages.ts';
import { Editor } from './editor.tsx';
import { Notices } from './notices.tsx';
import { Reference } from './reference.tsx';

const FILE_BYTES = 1024 * KIB;
const EXTENSIONS = LANGUAGE_IDS.flatMap((id) => LANGUAGES[id].extensions);

interface CodePaneProps {
  readonly desk: Desk;
  readonly faults: readonly Fault[];
  /** Shown under the editor. */
  readonly children?: ComponentChildren;
}

export function CodePane({ desk, faults, children }: CodePaneProps): VNode {
  const { game, draft } = desk;
  const { language, code } = draft;
  const [offer, setOffer] = useState<{ name: string; language: Language; code: string }>();
  const [error, setError] = useState<string>();
  const [isHelpShown, setHelpShown] = useState(false);
  const [isHandingIn, setHandingIn] = useState(false);

  const take = (file: File): void => void open(file).catch(() => setError(`${file.name} cannot be read.`));
  const [picker, pick] = useFilePicker(EXTENSIONS.join(), take);
  useDroppedFile(take);

  async function open(file: File): Promise<void> {
    const { name, size } = file;
    const own = languageOfFile(name);
    if (!own)
      return setError(`${name} is no bot for the workbench, which opens ${listOf(EXTENSIONS, 'and')} files.`);
    if (size > FILE_BYTES) return setError(`${name} is too large: the limit is ${formatBytes(FILE_BYTES)}.`);
    const { text } = decodeFile(name, new Uint8Array(await file.arrayBuffer()));
    setError(text.includes(LOST_LETTER) ? lostLetterWarnings(name, text)[0] : undefined);
    if (draft.codeIn(own) === desk.starterOf(own)) await desk.replaceCode({ language: own, code: text });
    else setOffer({ name, language: own, code: text });
  }

  return (
    <section class="code-pane" aria-label="Code">
      <header class="pane-head">
        <Segments<Language>
          label="Language"
          choices={LANGUAGE_IDS.map((value) => ({ value, label: LANGUAGES[value].title }))}
          value={language}
          onChange={(chosen) => draft.setLanguage(chosen)}
        />
        <div class="tools">
          <Button kind="quiet" icon="help" onClick={() => setHelpShown(true)}>
            Rules and messages
          </Button>
          <Button
            kind="quiet"
            icon="undo"
            label="Go back to the starter"
            disabled={draft.isStarter}
            onClick={() => setOffer({ name: 'the starter', language, code: desk.starterOf(language) })}
          />
          <Button kind="quiet" icon="open" label="Open a file" onClick={pick} />
          <Button
            kind="quiet"
            icon="download"
            label="Download the code"
            onClick={() => downloadCode(desk, draft)}
          />
          {metaOf(COURSE_META) === game.id && (
            <Button icon="send" onClick={() => setHandingIn(true)}>
              Hand in
            </Button>
          )}
        </div>
      </header>
      {error && <Alert>{error}</Alert>}
      <Notices desk={desk} />
      <Editor
        {...{ game, language, code, faults }}
        onChange={(typed) => draft.setCode(typed)}
        onRun={() => void desk.run()}
      />
      <small class="dim">
        <kbd>Ctrl</kbd> <kbd>Enter</kbd> runs the bot. <kbd>Esc</kbd> then <kbd>Tab</kbd> leaves the editor.
      </small>
      {children}
      {picker}
      {isHelpShown && <Reference {...{ game, language }} onClose={() => setHelpShown(false)} />}
      {isHandingIn && (
        <HandInDialog
          file={new File([code], fileNameOf(game, language))}
          onClose={() => setHandingIn(false)}
        />
      )}
      {offer && (
        <Dialog title={`Replace your code with ${offer.name}?`} onClose={() => setOffer(undefined)}>
          <div class="stack">
            <p>The code that you have now stays in the history.</p>
            <div class="row">
              <Button
                kind="primary"
                onClick={() => {
                  void desk.replaceCode(offer);
                  setOffer(undefined);
                }}
              >
                Replace it
              </Button>
              <Button
                icon="download"
                onClick={() =>
                  downloadCode(desk, { language: offer.language, code: draft.codeIn(offer.language) })
                }
              >
                Download mine first
              </Button>
            </div>
          </div>
        </Dialog>
      )}
    </section>
  );
}
