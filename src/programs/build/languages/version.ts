export type Version = readonly [major: number, minor: number];

export const isOlder = (a: Version, b: Version): boolean => (a[0] - b[0] || a[1] - b[1]) < 0;

export const newestOf = (versions: readonly (Version | undefined)[]): Version | undefined =>
  versions.filter((one) => one !== undefined).sort((a, b) => (isOlder(a, b) ? 1 : -1))[0];

/** Of a tool that lists several, one at the start of each line. */
export const newestVersionIn = (output: string): Version | undefined =>
  newestOf(output.split('\n').map((line) => versionIn(line.match(/^\D*\d+\.\d+/)?.[0])));

export function versionIn(text: string | undefined): Version | undefined {
  const [, major, minor] = text?.match(/(?<!\d)(\d+)\.(\d+)/) ?? [];
  return major ? [Number(major), Number(minor)] : undefined;
}
