import { InputError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { sha256Hex } from '../../core/hash.ts';
import { LIMITS } from '../../core/limits.ts';
import { type OptionValues, resolveOptions } from '../../core/options.ts';
import { listedSeeds, repeatFinder } from '../../core/seeds.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { canonicalJson } from '../../referee/replay.ts';
import type { PackedSetup } from '../../referee/setup.ts';
import { drawSecret, secretSeeds } from '../../system/secrets.ts';

export interface Conditions {
  /** Null in a solo game, a round robin or Swiss rounds. */
  readonly opponents: number | null;
  /** There only where each seed is a Swiss round. */
  readonly swiss?: true;
  /** Null for the game's own clock. */
  readonly timeLimitMs: number | null;
  readonly memoryLimitMb: number | null;
  readonly sandbox: boolean;
}

/** What a command line asks for. */
export interface AskedTerms extends Conditions {
  readonly setup: PackedSetup;
  /** A list, or how many to draw. */
  readonly seeds: readonly string[] | number;
  readonly salt?: string;
}

/** All that settles a tournament's games, but for who enters. Only `versions` ever changes. */
export interface Terms extends AskedTerms {
  readonly seeds: readonly string[];
  readonly areSeedsDrawn: boolean;
  readonly salt: string;
  /** Oldest first. Only the first release wrote files without them. */
  readonly versions?: readonly Version[];
}

/** What played a tournament's games from one of them on. That settles which built-in bots did. */
export interface Version {
  readonly karst: string;
  /** For a game of one's own: the hash of its files. */
  readonly gameHash?: string;
  readonly firstGame: number;
}

/** What a coordinator notes as it goes. It is stored with the terms, as `notes`, which the first release ignores. */
export interface Notes {
  /** The submissions differ from the file's entrants, and have yet to be built. */
  readonly isBuilding?: boolean;
  /** Their ids. */
  readonly entrantsAtReveal?: readonly number[];
  /** DIR and the flags of the last run, if that came after the reveal. They are only ever printed. */
  readonly lastArguments?: readonly string[];
}

export function settleTerms(asked: AskedTerms, entrantHashes: readonly string[]): Terms {
  const { seeds, salt } = asked;
  if (typeof seeds === 'number') {
    const drawn = secretSeeds(drawSecret(), seeds).map(String);
    return { ...asked, seeds: drawn, areSeedsDrawn: true, salt: salt ?? drawSecret() };
  }
  return { ...asked, seeds, areSeedsDrawn: false, salt: salt ?? saltOfListedSeeds(seeds, entrantHashes) };
}

/**
 * Listed seeds should give the same standings on every run, so their salt is not drawn. It is a hash of all
 * the submissions, which no one entrant has.
 */
export function saltOfListedSeeds(seeds: readonly string[], entrantHashes: readonly string[]): string {
  return sha256Hex(JSON.stringify([entrantHashes.toSorted(), seeds])).slice(0, 32);
}

const countOf = (seeds: AskedTerms['seeds']): number => (typeof seeds === 'number' ? seeds : seeds.length);

export function checkSize(game: Game, { seeds, opponents, swiss }: AskedTerms, entrants: number): void {
  const each = game.seats.length === 1 || swiss ? 1 : Math.min(opponents ?? entrants, entrants - 1);
  const games = entrants * each * countOf(seeds);
  if (games <= LIMITS.games) return;
  const limit = `the limit is ${formatNumber(LIMITS.games)}: use fewer seeds or opponents`;
  throw new InputError(`that makes ${formatNumber(games)} games, and ${limit}`);
}

/** Those whose seed was listed before, counted from 1. */
export function repeatedRounds({ seeds }: Terms): Set<number> {
  const listed = seeds.map(BigInt);
  const isRepeat = repeatFinder(listedSeeds(listed));
  return new Set(listed.flatMap((seed, index) => (isRepeat(seed) ? index + 1 : [])));
}

/** Printed before the first game, so that nobody can pick seeds after seeing results. */
export function hashOfSecrets({ salt, seeds }: Pick<Terms, 'salt' | 'seeds'>): string {
  return sha256Hex(`${[salt, ...seeds].join('\n')}\n`);
}

/** How what is asked differs from what a file holds, without giving a secret away. */
export function differences(game: Game, held: Terms, asked: AskedTerms): string[] {
  if (held.setup.game !== asked.setup.game)
    return [`the game is ${held.setup.game}, not ${asked.setup.game}`];
  const differ = (name: string, was: unknown, now: unknown): string[] =>
    canonicalJson(was) === canonicalJson(now) ? [] : [`${name} is ${show(was)}, not ${show(now)}`];
  // A file from before an option was added has its default.
  const defaults = resolveOptions(game);
  const [was, now] = [held, asked].map(({ setup }): OptionValues => ({ ...defaults, ...setup.options }));
  return [
    ...differ('the rules version', held.setup.rulesVersion, asked.setup.rulesVersion),
    ...Object.keys({ ...was, ...now }).flatMap((key) => differ(`option ${key}`, was![key], now![key])),
    ...mapDifference(held.setup.map, asked.setup.map),
    ...seedDifference(held, asked.seeds),
    ...(asked.salt === undefined || asked.salt === held.salt ? [] : ['it has another --salt']),
    ...differ('--swiss', held.swiss && held.seeds.length, asked.swiss && countOf(asked.seeds)),
    ...differ('--opponents', held.opponents, asked.opponents),
    ...differ('--time-limit', held.timeLimitMs, asked.timeLimitMs),
    ...differ('--memory-limit', held.memoryLimitMb, asked.memoryLimitMb),
    ...differ('the sandbox', held.sandbox ? 'on' : 'off', asked.sandbox ? 'on' : 'off'),
  ];
}

function show(value: unknown): string {
  if (value === null || value === undefined) return 'unset';
  return typeof value === 'object' ? quote(JSON.stringify(value)) : String(value);
}

function mapDifference(held: PackedSetup['map'], asked: PackedSetup['map']): string[] {
  if (canonicalJson(held) === canonicalJson(asked)) return [];
  if (!held) return ['it has no --map'];
  return [asked ? 'it has another --map' : 'it has a --map'];
}

function seedDifference(held: Terms, asked: AskedTerms['seeds']): string[] {
  const has = `it has ${plural(held.seeds.length, held.areSeedsDrawn ? 'drawn seed' : 'listed seed')}`;
  if (typeof asked === 'number') {
    return held.areSeedsDrawn && asked === held.seeds.length
      ? []
      : [`${has}, not ${formatNumber(asked)} drawn (-n)`];
  }
  if (asked.length !== held.seeds.length) return [`${has}, not the ${formatNumber(asked.length)} of --seeds`];
  const place = asked.findIndex((seed, index) => seed !== held.seeds[index]);
  return place < 0 ? [] : [`${has}, and --seeds differs from them at place ${formatNumber(place + 1)}`];
}
