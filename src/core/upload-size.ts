import { listOf, quote } from './errors.ts';
import { formatBytes } from './limits.ts';
import { formatNumber } from './text.ts';

const LARGEST_NAMED = 2;

export function formatSize(bytes: number): string {
  return bytes < 2 ** 20
    ? `${formatNumber(Math.max(bytes / 1024, 0.1), 1)} KiB`
    : `${formatNumber(bytes / 2 ** 20, 1)} MiB`;
}

/** Tells a student what to leave out of a hand-in. The names are paths, with forward slashes. */
export function tooLargeToHandIn(
  files: readonly { readonly name: string; readonly bytes: number }[],
  limit: number,
): string {
  const sizes = new Map<string, number>();
  for (const { name, bytes } of files) {
    const top = name.replace(/\/.*/s, '/');
    sizes.set(top, (sizes.get(top) ?? 0) + bytes);
  }
  const largest = [...sizes].sort(([, a], [, b]) => b - a).slice(0, LARGEST_NAMED);
  const named = listOf(
    largest.map(([name, bytes]) => `${quote(name)} has ${formatSize(bytes)}`),
    'and',
  );
  const advice = files.some(({ name }) => /\.(zip|tar|gz|tgz)$/i.test(name))
    ? "Hand in the bot's folder in place of an archive, and Karst leaves out installed packages"
    : 'Leave out what the bot does not need';
  return `That is too large: the limit for a hand-in is ${formatBytes(limit)}, and ${named}. ${advice}.`;
}
