import { devNull } from 'node:os';

interface VersionFacts {
  /** Those that make it print its version, if not `--version`. */
  readonly args?: readonly string[];
  readonly oldest?: string;
  /** Where several makers number their versions differently: what it must be able to do. */
  readonly feature?: { readonly name: string; readonly args: readonly string[] };
}

const JDK = { args: ['-version'], oldest: '11' };

export const VERSIONS: Readonly<Record<string, VersionFacts>> = {
  python3: { oldest: '3.8' },
  java: JDK,
  javac: JDK,
  'g++': { feature: { name: 'C++20', args: ['-std=c++20', '-E', '-x', 'c++', devNull] } },
  ruby: { oldest: '2.6' },
  perl: { args: ['-e', 'print $^V'], oldest: '5.14' },
  rustc: { oldest: '1.63' },
  cargo: { oldest: '1.63' },
  go: { args: ['version'], oldest: '1.19' },
  'redis-server': { oldest: '5' },
};

/** What is no version, though it may hold one: the options that a JVM echoes, and the builder's own label. */
const ASIDES = /^.*Picked up .*|\(.*?\)/gm;

export function versionIn(output: string): string | undefined {
  const text = output.replace(ASIDES, '');
  // A JDK's first release is a whole number.
  return (/(?:version "|^javac )(\d+(?:\.\d+)*)/m.exec(text) ?? /(\d+(?:\.\d+)+)/.exec(text))?.[1];
}

export function isOlder(version: string, than: string): boolean {
  const [own, other] = [version, than].map((text) => text.split('.').map(Number));
  return (other!.map((part, index) => (own![index] ?? 0) - part).find((gap) => gap !== 0) ?? 0) < 0;
}

export const majorOf = (version: string): string => version.split('.')[0]!;

/** For a range as package.json has it, whose parts are `^1.2.3` or `>=1.2.3`. */
export function isInRange(version: string, range: string): boolean {
  return range.split('||').some((part) => {
    const least = versionIn(part)!;
    return !isOlder(version, least) && (part.includes('>=') || majorOf(version) === majorOf(least));
  });
}
