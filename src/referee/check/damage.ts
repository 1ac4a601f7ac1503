import type { Random } from '../../core/random.ts';

const SCRAPS = [
  ...['', '\n', ' ', '0', '-1', '1.5', '1e999', '9'.repeat(25)],
  ...['null', '[]', '{}', '"', ',', ':', '\0', 'é'],
];

/** `text` with a few pieces cut off, dropped, doubled or replaced. */
export function damage(text: string, random: Random): string {
  let now = text;
  for (let edits = random.between(1, 3); edits > 0; edits--) {
    const at = random.between(0, text.length);
    const length = random.between(0, 12);
    const letters = Array.from({ length: random.int(4) }, () => String.fromCharCode(random.between(32, 126)));
    const scrap = random.pick([random.pick(SCRAPS), letters.join(''), String(random.int(301))]);
    const after = now.slice(at);
    const [replaced, renumbered] = [scrap + after.slice(length), after.replace(/\d+/, () => scrap)];
    const doubled = after.slice(0, length) + after;
    now = now.slice(0, at) + random.pick(['', doubled, replaced, replaced, replaced, renumbered, renumbered]);
  }
  return now;
}
