// How to say where a program is to be had.

export interface Tool {
  /** What to get on this platform, and how. It follows the word "install". */
  readonly install: string;
  readonly aliases?: readonly string[];
  /** Arguments with which it does next to nothing, and succeeds if it is in order. */
  readonly trial?: readonly string[];
  /** The same for a confined bot alone: a free one's folder may tell a version manager what to run. */
  readonly confinedTrial?: readonly string[];
}

interface Ways {
  readonly linux: string;
  readonly darwin: string;
  readonly win32: string;
}

export function get(what: string, { linux, darwin, win32 }: Ways): string {
  if (process.platform === 'darwin') return `${what} (${darwin})`;
  return `${what} (${process.platform === 'win32' ? win32 : linux})`;
}

export const apt = (names: string): string => `on Debian or Ubuntu: apt install ${names}`;
export const brew = (name: string): string => `with Homebrew: brew install ${name}`;
export const winget = (id: string): string => `winget install ${id}`;
export const everywhere = (way: string): Ways => ({ linux: way, darwin: way, win32: way });
