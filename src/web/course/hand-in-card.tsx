import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { formatBytes } from '../../core/limits.ts';
import { plural } from '../../core/text.ts';
import type { StudentView } from '../../server/messages.ts';
import { Button } from '../shell/controls.tsx';
import { useDrop } from '../shell/hooks.ts';
import { Icon } from '../shell/icons.tsx';
import { href } from '../shell/router.ts';
import { useAction } from './ask.ts';
import { CopyButton } from './copy-button.tsx';
import { secretOf, studentLink } from './links.ts';
import { Trouble } from './notes.tsx';
import { droppedOf, handIn, type Picked, packed, pickedOf } from './uploads.ts';

interface HandInProps {
  readonly me: StudentView;
  onHandedIn(version: number): void;
  onTried(): void;
}

export function HandInCard({ me, onHandedIn, onTried }: HandInProps): VNode {
  const action = useAction(onTried);
  const [files, folder] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)];
  const send = (picked: Promise<Picked[]>): void =>
    action.run(async () => onHandedIn((await handIn(await packed(await picked, me.uploadBytes))).version));
  const isOver = useDrop((dropped) => send(droppedOf(dropped)));
  const chosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    send(Promise.resolve(pickedOf(input.files!)));
    // Or the same file, once mended, could not be chosen again.
    input.value = '';
  };
  const disabled = action.isBusy || me.refusal !== null;
  const command = `karst submit mybot --to "${studentLink(secretOf('me')!)}"`;
  return (
    <section class="card stack">
      <header class="heading">
        <h2>Hand in</h2>
        {!me.isClosed && (
          <p class="dim">
            {plural(me.handInsLeft, 'hand-in')} left today, of up to {formatBytes(me.uploadBytes)}
          </p>
        )}
      </header>
      {me.isClosed ? (
        <p>{me.refusal}</p>
      ) : (
        <div class={`drop ${isOver ? 'over' : ''}`}>
          <Icon name="open" />
          <p role="status">
            {action.isBusy ? 'Sending…' : (me.refusal ?? 'Drop a file, a folder or a zip here')}
          </p>
          <div class="row">
            <Button kind="primary" icon="open" disabled={disabled} onClick={() => files.current?.click()}>
              Choose files
            </Button>
            <Button icon="folder" disabled={disabled} onClick={() => folder.current?.click()}>
              Choose a folder
            </Button>
            <Button icon="code" href={href(['workbench', me.course.game])}>
              Workbench
            </Button>
          </div>
          <input ref={files} type="file" multiple hidden onChange={chosen} />
          <input ref={folder} type="file" hidden {...{ webkitdirectory: true }} onChange={chosen} />
        </div>
      )}
      <Trouble error={action.error !== me.refusal || !me.isClosed ? action.error : undefined} />
      {!me.isClosed && (
        <details>
          <summary>From a terminal</summary>
          <div class="stack">
            <p class="dim">
              Put your bot's file or folder in the place of mybot. Whoever has this link can hand in as you.
            </p>
            <code class="command">{command}</code>
            <div class="row">
              <CopyButton text={command}>Copy the command</CopyButton>
            </div>
          </div>
        </details>
      )}
    </section>
  );
}
