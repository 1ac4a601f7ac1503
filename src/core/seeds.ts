import { fileError, InputError, messageOf, quote } from './errors.ts';
import { JavaRandom } from './java-random.ts';
import { LIMITS } from './limits.ts';
import { contentLines, formatNumber, type SourceFile } from './text.ts';

/** Seeds that are made as they are walked, so that millions take no memory. They can be walked again. */
export interface Seeds extends Iterable<bigint> {
  readonly count: number;
  /** In a list: those that stand in it more than once. */
  repeated?(): ReadonlySet<bigint>;
}

interface Range {
  readonly first: bigint;
  readonly last: bigint;
}

export function parseSeed(text: string): bigint {
  const digits = text.trim();
  if (!/^[+-]?\d+$/.test(digits)) throw new InputError(`the seed ${quote(text)} is not a whole number`);
  const seed = digits.length > 40 ? undefined : BigInt(digits);
  if (seed === undefined || seed !== BigInt.asIntN(64, seed)) {
    throw new InputError(`the seed ${quote(text)} does not fit a signed 64-bit integer`);
  }
  return seed;
}

export function nextSeed(seed: bigint): bigint {
  return new JavaRandom(seed).long();
}

/** The seeds that Cornell's engine plays for `-s first -n count`. */
export function seedChain(first: bigint, count: number): Seeds {
  return {
    count: checkCount(count),
    *[Symbol.iterator]() {
      for (let seed = first, made = 0; made < count; seed = nextSeed(seed), made++) yield seed;
    },
  };
}

export function listedSeeds(seeds: readonly bigint[]): Seeds {
  return {
    count: checkCount(seeds.length),
    repeated: () => overlapOf(seeds.map((seed) => ({ first: seed, last: seed }))),
    [Symbol.iterator]: () => seeds.values(),
  };
}

/** A test to be given each of `seeds` in turn: whether it has come before. It keeps only the repeated ones. */
export function repeatFinder(seeds: Seeds): (seed: bigint) => boolean {
  const repeated = seeds.repeated?.();
  if (!repeated?.size) return () => false;
  const unmet = new Set(repeated);
  return (seed) => repeated.has(seed) && !unmet.delete(seed);
}

/** Reads `1..100`, `3,5,-8`, or a mix of both. */
export function parseSeedList(text: string): Seeds {
  return seedsIn(parseRanges(text));
}

/** As `parseSeedList`, over any number of lines, with `#` comments. */
export function parseSeedFile(file: SourceFile): Seeds {
  const ranges = contentLines(file).flatMap(({ text, number }) => {
    try {
      return parseRanges(text.replace(/#.*/, ''));
    } catch (error) {
      throw fileError(file.name, messageOf(error), { line: number });
    }
  });
  if (ranges.length === 0) throw fileError(file.name, 'the file holds no seed');
  return seedsIn(ranges);
}

function parseRanges(text: string): Range[] {
  return text
    .split('..')
    .map((part) => part.trim())
    .join('..')
    .split(/[\s,;]+/)
    .filter((item) => item !== '')
    .map((item) => parseRange(item.replace(/^"(.*)"$/, '$1')));
}

function parseRange(item: string): Range {
  const ends = item.split('..');
  if (ends.length > 2 || ends.includes('') || /^\d+-\d+$/.test(item))
    throw new InputError(`${quote(item)} is not a range like 1..100`);
  const range = { first: parseSeed(ends[0]!), last: parseSeed(ends.at(-1)!) };
  if (range.last < range.first) throw new InputError(`the range ${quote(item)} runs backwards`);
  return range;
}

function seedsIn(ranges: readonly Range[]): Seeds {
  return {
    count: checkCount(ranges.reduce((sum, { first, last }) => sum + Number(last - first) + 1, 0)),
    repeated: () => overlapOf(ranges),
    *[Symbol.iterator]() {
      for (const { first, last } of ranges) for (let seed = first; seed <= last; seed++) yield seed;
    },
  };
}

function overlapOf(ranges: readonly Range[]): Set<bigint> {
  const shared = new Set<bigint>();
  let reached: bigint | undefined;
  for (const { first, last } of ranges.toSorted((a, b) => Number(a.first - b.first))) {
    reached ??= first - 1n;
    for (let seed = first; seed <= last && seed <= reached; seed++) shared.add(seed);
    if (last > reached) reached = last;
  }
  return shared;
}

function checkCount(count: number): number {
  if (count > LIMITS.games)
    throw new InputError(`too many seeds: the limit is ${formatNumber(LIMITS.games)}`);
  if (!Number.isInteger(count) || count < 1) throw new InputError('at least one seed is needed');
  return count;
}
