import { useLayoutEffect } from 'preact/hooks';
import type { Key } from '../../core/presenter.ts';
import { useLatest } from './hooks.ts';

export interface KeyFacts {
  /** Whether the key is being held down, and this is not its first stroke. */
  readonly isHeld: boolean;
  /** On the number pad: the digit that is printed on it, whatever the state of Num Lock. */
  readonly padDigit: string | undefined;
}

/** Hears keys by the names that the games use. `press` returns true for a key that it has used up. */
export function useKeys(press: (key: Key, facts: KeyFacts) => boolean, { hearsFirst = false } = {}): void {
  const latest = useLatest(press);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const key = keyOf(event);
      const facts = { isHeld: event.repeat, padDigit: /^Numpad(\d)$/.exec(event.code)?.[1] };
      if (key && !event.defaultPrevented && !belongsToControl(event, key) && latest.current(key, facts)) {
        event.preventDefault();
      }
    };
    document.addEventListener('keydown', listen, hearsFirst);
    return () => document.removeEventListener('keydown', listen, hearsFirst);
  }, []);
}

function keyOf({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): Key | undefined {
  // Tab always moves the focus, or a board would trap the keyboard.
  if (ctrlKey || metaKey || altKey || !key || key === 'Tab' || key === 'Shift') return undefined;
  if (key.startsWith('Arrow')) return (shiftKey ? 'shift+' : '') + key.slice(5).toLowerCase();
  return key.length === 1 ? key : key.toLowerCase();
}

function belongsToControl(event: KeyboardEvent, key: Key): boolean {
  // The editor is in a shadow root, which `target` does not look into.
  const path = event.composedPath();
  const [target] = path;
  // A key that has just closed a dialog is still that dialog's.
  if (document.querySelector('dialog[open]') || path.some((node) => node instanceof HTMLDialogElement))
    return true;
  if (!(target instanceof HTMLElement)) return false;
  if (
    target.isContentEditable ||
    target.matches('input:not([type=range], [type=checkbox]), select, textarea')
  )
    return true;
  return (key === 'enter' || key === ' ') && target.matches('button, a, summary, [type=checkbox]');
}
