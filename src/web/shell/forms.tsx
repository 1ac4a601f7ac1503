import type { VNode } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import { Button } from './controls.tsx';
import type { IconName } from './icons.tsx';

interface Choice<Value> {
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

interface TextFieldProps extends Omit<FieldProps, 'children'> {
  readonly value: string;
  readonly input?: Readonly<Record<string, string | number | boolean>>;
  onChange(text: string): void;
}

export function TextField({ label, note, value, input, onChange }: TextFieldProps): VNode {
  const typed = ({ currentTarget }: { currentTarget: HTMLInputElement }): void =>
    onChange(currentTarget.value);
  return (
    <Field label={label} note={note}>
      {(ties) => <input {...ties} {...input} value={value} onInput={typed} />}
    </Field>
  );
}

interface CopyFieldProps extends Omit<FieldProps, 'children'> {
  readonly text: string;
  readonly icon?: IconName;
  readonly isMain?: boolean;
  /** For text that is to be read too, and so is never cut short. */
  readonly wraps?: boolean;
}

export function CopyField({ label, note, text, icon = 'copy', isMain, wraps }: CopyFieldProps): VNode {
  const input = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Box = wraps ? 'textarea' : 'input';
  const [isCopied, setCopied] = useState(false);
  function copy(): void {
    input.current?.select();
    // The newer clipboard API is missing on plain HTTP, which is how a class reaches the server.
    setCopied(document.execCommand('copy'));
  }
  return (
    <Field label={label} note={note}>
      {(ties) => (
        <div class="copy-field">
          <Box {...ties} ref={input} readOnly value={text} onFocus={() => input.current?.select()} />
          <Button kind={isMain ? 'primary' : undefined} icon={isCopied ? 'check' : icon} onClick={copy}>
            {isCopied ? 'Copied' : 'Copy'}
          </Button>
        </div>
      )}
    </Field>
  );
}

/** A form's `onSubmit` that stays on the page. */
export function submitting(act: () => unknown): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    act();
  };
}

/** An element to put on the page, and the function that asks for a file through it. */
export function useFilePicker(accept: string, take: (file: File) => unknown): [VNode, () => void] {
  const input = useRef<HTMLInputElement>(null);
  const chosen = (): void => {
    const file = input.current!.files?.[0];
    if (file) take(file);
    // Or the same file, once mended, could not be chosen again.
    input.current!.value = '';
  };
  const picker = <input ref={input} type="file" accept={accept} hidden onChange={chosen} />;
  return [picker, () => input.current?.click()];
}
