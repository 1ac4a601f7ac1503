import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icons.tsx';
import { href } from './router.ts';

interface ButtonProps {
  readonly children?: ComponentChildren;
  readonly icon?: IconName;
  /** The name of a button that shows only its icon. */
  readonly label?: string;
  readonly kind?: 'primary' | 'quiet';
  /** The key that does the same, shown to those who have a keyboard. */
  readonly shortcut?: string;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  readonly submits?: boolean;
  /** In a dialog, it has the focus at first. */
  readonly autofocus?: boolean;
  /** Makes it a link. */
  readonly href?: string;
  onClick?(): void;
}

export function Button(props: ButtonProps): VNode {
  const { children, icon, label, kind, shortcut, pressed, disabled, submits, onClick } = props;
  const shared = { class: `button ${kind ?? ''}`, 'aria-label': label, title: label };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
      {shortcut && <kbd data-key={shortcut} />}
    </>
  );
  if (props.href) {
    return (
      <a {...shared} href={props.href}>
        {content}
      </a>
    );
  }
  return (
    <button
      {...shared}
      type={submits ? 'submit' : 'button'}
      aria-pressed={pressed}
      disabled={disabled}
      autofocus={props.autofocus}
      // A held Enter must not press it again and again.
      onKeyDown={(event) => event.key === 'Enter' && event.repeat && event.preventDefault()}
      onClick={(event) => {
        // After a click with the mouse, Enter and Space go back to being the game's keys.
        if (event.detail > 0) event.currentTarget.blur();
        onClick?.();
      }}
    >
      {content}
    </button>
  );
}

/** Takes the masthead's place on a screen that has no room for one. */
export function HomeLink(): VNode {
  return (
    <a class="home-link" href={href([])} aria-label="Games">
      <img src="./icon.svg" alt="" width="28" height="28" />
    </a>
  );
}

export function Alert({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <div class="alert" role="alert">
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  );
}

export function Waiting({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <p class="waiting" role="status">
      {children}
    </p>
  );
}

interface DialogProps {
  readonly title: string;
  readonly children: ComponentChildren;
  onClose(): void;
  /** The page hears no keys while a dialog is open. */
  onKey?(key: string): void;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, children, onClose, onKey }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onClose={onClose}
      onKeyDown={({ key, ctrlKey, metaKey, altKey, repeat }) =>
        !(ctrlKey || metaKey || altKey || repeat) && onKey?.(key)
      }
    >
      <header>
        <h2>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}

/** A button that looks like a link. */
export function TextButton({ label, disabled, onClick, children }: ButtonProps): VNode {
  return (
    <button type="button" class="link" aria-label={label} disabled={disabled} onClick={onClick}>
      {children}
    </button>
  );
}

export function Rules({ game }: { readonly game: { readonly rules: readonly string[] } }): VNode {
  const items = game.rules.map((rule) => <li key={rule}>{rule}</li>);
  return <ul class="rules">{items}</ul>;
}

interface TableProps {
  readonly label?: string;
  readonly kind?: string;
  /** A title, with its column's classes if it has any. A column of buttons has an empty title. */
  readonly heads: readonly (string | readonly [title: string, classes: string])[];
  readonly children: ComponentChildren;
}

export function Table({ label, kind = '', heads, children }: TableProps): VNode {
  const cells = heads.map((head) => {
    const [title, classes] = [head].flat();
    return title ? (
      <th key={title} class={classes}>
        {title}
      </th>
    ) : (
      <td key="" />
    );
  });
  return (
    <table class={`table ${kind}`} aria-label={label}>
      <thead>
        <tr>{cells}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}
