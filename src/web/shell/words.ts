import { capitalized } from '../../core/text.ts';

/** `maxTurns` and `out-of-turns` as a person would write them. */
export function labelOf(name: string): string {
  if (name.length === 1) return name;
  return capitalized(
    name.replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replaceAll('-', ' '),
  );
}

/** As in "You win" and "Player 1 wins". */
export function winsOf(name: string): string {
  return name === 'You' ? 'You win' : `${capitalized(name)} wins`;
}
