import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Dialog } from './controls.tsx';
import type { IconName } from './icons.tsx';

interface ConfirmProps {
  readonly question: string;
  /** Of the button that says yes. */
  readonly label: string;
  readonly icon?: IconName;
  readonly cancelLabel?: string;
  /** What will happen. */
  readonly children?: ComponentChildren;
  onConfirm(): void;
}

/** Either answer closes it. */
export function ConfirmDialog(props: ConfirmProps & { onClose(): void }): VNode {
  const { question, label, icon, cancelLabel = 'Cancel', children, onConfirm, onClose } = props;
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <div class="stack">
        {children && <p>{children}</p>}
        <div class="row">
          <Button kind="primary" icon={icon} onClick={confirm}>
            {label}
          </Button>
          <Button onClick={onClose}>{cancelLabel}</Button>
        </div>
      </div>
    </Dialog>
  );
}

/** A button that asks before it acts. */
export function ConfirmButton({
  disabled,
  ...dialog
}: ConfirmProps & { readonly disabled?: boolean }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking(true)}>
        {dialog.label}
      </Button>
      {isAsking && <ConfirmDialog {...dialog} onClose={() => setAsking(false)} />}
    </>
  );
}
