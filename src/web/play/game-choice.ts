import { InputError, quote } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { describeOptions, type OptionValues, optionsForPeople, parseOptions } from '../../core/options.ts';
import { parseSeed } from '../../core/seeds.ts';
import { plural } from '../../core/text.ts';
import { usualBots } from '../../referee/daily.ts';
import { findBuiltIn, isBuiltIn } from '../../referee/seat.ts';
import { createSetup, type Setup } from '../../referee/setup.ts';
import { href } from '../shell/router.ts';

/** The game that an address stands for. */
export interface GameChoice {
  readonly game: Game;
  /** Only those that were asked for. */
  readonly settings: OptionValues;
  readonly seed: bigint;
  /** By seat: a built-in's name, or null for a person. */
  readonly bots: readonly (string | null)[];
  /** For a game that goes on from a turn of a replay. Its save holds its world, which the address cannot. */
  readonly fromTurn?: number;
  /** From 1. It tells apart the games of one browser that are otherwise alike. */
  readonly attempt?: number;
}

const PERSON = 'person';
/** `try-ATTEMPT` or `from-TURN-ATTEMPT`. */
const WHICH = /^(?:from-([1-9]\d{0,8})|try)-([1-9]\d{0,8})$/;

export function shortSeed(): bigint {
  // Short enough to read out to a friend.
  return BigInt(crypto.getRandomValues(new Uint32Array(1))[0]! % 1_000_000_000);
}

/** Reads `seed=7&players=person,champion&OPTION=VALUE`. Any of them may be left out. `which` is the path's last part. */
export function parseLink(game: Game, query: URLSearchParams, which = ''): GameChoice {
  const [, turn, attempt] = WHICH.exec(which) ?? [];
  if (!attempt && /^(from|try)-/.test(which))
    throw new InputError(`${quote(which)} names no game; the address may have been cut short`);
  const pairs = [...query].filter(([key]) => key !== 'seed' && key !== 'players');
  const seed = query.get('seed');
  return {
    game,
    settings: parseOptions(
      game,
      pairs.map((pair) => pair.join('=')),
    ),
    seed: seed ? parseSeed(seed) : shortSeed(),
    bots: parsePlayers(game, query.get('players'), turn ? [game, ...(game.earlier ?? [])] : [game]),
    fromTurn: turn ? Number(turn) : undefined,
    attempt: Number(attempt ?? 1),
  };
}

/** A bot may be from any of `versions`. */
function parsePlayers(game: Game, text: string | null, versions: readonly Game[]): GameChoice['bots'] {
  const { seats } = game;
  if (!text) return usualBots(game);
  const names = text.split(',').map((name) => name.trim().toLowerCase());
  if (names.length !== seats.length) {
    throw new InputError(`${game.id} takes ${plural(seats.length, 'player')}, not ${names.length}`);
  }
  const versionWith = (name: string): Game => versions.find((version) => isBuiltIn(version, name)) ?? game;
  return names.map((name) => (name === PERSON ? null : findBuiltIn(versionWith(name), name).name));
}

/** One game has one link, whatever the order in which its options were given. */
export function printLink({ game, settings, seed, bots, fromTurn, attempt = 1 }: GameChoice): string {
  const query = new URLSearchParams({ seed: String(seed), players: bots.map((bot) => bot ?? PERSON).join() });
  for (const { name } of describeOptions(game)) {
    if (name in settings) query.set(name, printSetting(settings[name]));
  }
  const which = fromTurn ? [`from-${fromTurn}-${attempt}`] : attempt > 1 ? [`try-${attempt}`] : [];
  return href(['play', game.id, ...which], query).replaceAll('%2C', ',');
}

export function printSetting(value: unknown): string {
  if (value === null) return 'none';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function setupOf({ game, settings, bots }: GameChoice): Setup {
  return createSetup(game, bots.includes(null) ? optionsForPeople(game, settings) : settings);
}

/** The options of a game that are not the defaults. A cap on turns is left out, as people play without one. */
export function settingsIn({ game, options }: Setup): OptionValues {
  const defaults: OptionValues = { ...createSetup(game).options };
  const isSet = ([name, value]: [string, unknown]): boolean =>
    name !== 'maxTurns' && printSetting(value) !== printSetting(defaults[name]);
  return Object.fromEntries(Object.entries(options).filter(isSet));
}

export function namesOf({ bots }: GameChoice): string[] {
  const isAlone = bots.filter((bot) => bot === null).length === 1;
  return bots.map((bot, seat) => bot ?? (isAlone ? 'You' : `Player ${seat + 1}`));
}
