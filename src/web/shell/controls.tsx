import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Icon, type IconName } from './icons.tsx';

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
  /** Makes it a link. */
  readonly href?: string;
  onClick?(): void;
}

export function Button(props: ButtonProps): VNode {
  const { children, icon, label, kind, shortcut, pressed, disabled, submits, href, onClick } = props;
  const shared = { class: `button ${kind ?? ''}`, 'aria-label': label, title: label };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
      {shortcut && <kbd data-key={shortcut} />}
    </>
  );
  if (href) {
    return (
      <a {...shared} href={href}>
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

export interface Choice<Value> {
  readonly value: Value;
  readonly label: string;
  readonly shortcut?: string;
}

interface ChoiceProps<Value> {
  readonly label: string;
  readonly choices: readonly Choice<Value>[];
  readonly value: Value;
  onChange(value: Value): void;
}

/** A few choices side by side, one of them pressed. */
export function Segments<Value>({ label, choices, value, onChange }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((choice) => (
        <Button
          key={choice.label}
          shortcut={choice.shortcut}
          pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </Button>
      ))}
    </fieldset>
  );
}

interface FieldProps {
  readonly label: string;
  readonly note?: string;
  /** Makes the control, with the attributes that tie it to the label and the note. */
  children(ties: { id: string; 'aria-describedby'?: string }): VNode;
}

export function Field({ label, note, children }: FieldProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': note && `${id}-note` })}
      {note && <small id={`${id}-note`}>{note}</small>}
    </div>
  );
}

interface TextFieldProps extends Omit<FieldProps, 'children'> {
  readonly value: string;
  readonly input?: Readonly<Record<string, string | number | boolean>>;
  onChange(text: string): void;
}

export function TextField({ label, note, value, input, onChange }: TextFieldProps): VNode {
  return (
    <Field label={label} note={note}>
      {(ties) => (
        <input
          {...ties}
          {...input}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Field>
  );
}

/** A form's `onSubmit` that stays on the page. */
export const submitting =
  (act: () => unknown) =>
  (event: Event): void => {
    event.preventDefault();
    act();
  };

export function Rules({ game }: { readonly game: { readonly rules: readonly string[] } }): VNode {
  return (
    <ul class="rules">
      {game.rules.map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

export function Select<Value>(props: ChoiceProps<Value> & { readonly note?: string }): VNode {
  const { label, note, choices, value, onChange } = props;
  return (
    <Field label={label} note={note}>
      {(ties) => (
        <select
          {...ties}
          onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]!.value)}
        >
          {choices.map((choice) => (
            <option key={choice.label} selected={choice.value === value}>
              {choice.label}
            </option>
          ))}
        </select>
      )}
    </Field>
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
      onKeyDown={({ key }) => onKey?.(key)}
    >
      <header>
        <h2>{title}</h2>
        <Button kind="quiet" icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </header>
      {children}
    </dialog>
  );
}
