import type { VNode } from 'preact';
import { plural } from '../../core/text.ts';
import type { StudentView } from '../../server/messages.ts';
import { Button, Dialog } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { href, navigate } from '../shell/router.ts';
import { useAction, useAsked } from './ask.ts';
import { LinkForm } from './link-form.tsx';
import { keepStudentLink, secretOf } from './links.ts';
import { Trouble } from './notes.tsx';
import { handIn } from './uploads.ts';

interface DialogProps {
  readonly file: File;
  onClose(): void;
}

/** Hands in from the workbench, and goes to the check. It names the student, as a browser may be shared. */
export function HandInDialog({ file, onClose }: DialogProps): VNode {
  const redraw = useRedraw();
  const { value: me, trouble } = useAsked<StudentView>(secretOf('me') && 'me', undefined, secretOf('me'));
  const action = useAction();
  const send = async (): Promise<void> => {
    const { version } = await handIn(file);
    keepStudentLink();
    navigate(href(['course', 'me'], { version: String(version) }));
  };
  const obstacle = me?.refusal;
  return (
    <Dialog title="Hand in" onClose={onClose}>
      <div class="stack">
        <Trouble error={trouble ?? obstacle ?? action.error} />
        {(secretOf('me') === undefined || trouble?.status === 401) && <LinkForm of="me" onOpened={redraw} />}
        {me && !obstacle && (
          <>
            <p>
              This hands <code>{file.name}</code> in to {me.course.title}, as <b>{me.name}</b>. You have{' '}
              {plural(me.handInsLeft, 'hand-in')} left today.
            </p>
            <div class="row">
              <Button kind="primary" icon="send" disabled={action.isBusy} onClick={() => action.run(send)}>
                {action.isBusy ? 'Sending…' : 'Hand it in'}
              </Button>
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}
