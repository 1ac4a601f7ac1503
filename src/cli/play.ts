import type { Command } from 'commander';
import { dailySeed } from '../core/daily-seed.ts';
import { InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import { usualBots } from '../referee/daily.ts';
import { Match } from '../referee/match.ts';
import { isBuiltIn } from '../referee/seat.ts';
import { isStillSecret } from '../referee/secrecy.ts';
import { PERSON, Session, type SessionConditions } from '../referee/session.ts';
import { loadGame } from '../system/known-games.ts';
import { notify } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';
import { playClassic } from '../terminal/classic.ts';
import { playFullScreen } from '../terminal/play.ts';
import { SaveSlot } from '../terminal/save-slot.ts';
import { latestSave, readSave, saveOfSeed } from '../terminal/saves.ts';
import { Window } from '../terminal/window.ts';
import { addFlags, type FlagValues, parsed, shared, toggle, word } from './flags.ts';
import { seatFromFlags, settingsFromFlags, setupFromFlags } from './from-flags.ts';
import { opponentFromFlags } from './opponent.ts';
import { flagsForPlay, positionFromFlags } from './position.ts';

const RESUME = parsed<string | true>(
  '--resume [file]',
  'go on with a saved game (default: the latest)',
  String,
);
const DAILY = toggle('--daily', "today's world, the same for everyone, with a result line to share");
const FLAGS = {
  classic: toggle('--classic', 'play line by line'),
  save: word('--save <file>', 'where to save the game (default: your data folder)'),
  resume: RESUME.conflicts(['seed', 'set', 'map', 'rulesVersion']),
  daily: DAILY.conflicts(['seed', 'set', 'map', 'rulesVersion', 'resume', 'from', 'vs', 'seat']),
  ...shared(
    'seed',
    'set',
    'map',
    'rulesVersion',
    'from',
    'turn',
    'vs',
    'seat',
    'param',
    'timeLimit',
    'memoryLimit',
    'sandbox',
  ),
};

export function define(command: Command): void {
  addFlags(command.argument('<game>'), FLAGS).action(play);
}

async function play(gameName: string, given: FlagValues<typeof FLAGS>): Promise<void> {
  const latest = await loadGame(gameName);
  const position = positionFromFlags(latest, given);
  const flags = {
    ...given,
    ...(position && flagsForPlay(position, given)),
    ...(given.daily && flagsForToday(latest)),
  };
  const isClassic = flags.classic || !Window.isAvailable();
  const resumed = saveToResume(latest.id, flags);
  const saved = resumed === undefined ? undefined : readSave(resumed, latest);
  const match =
    position?.match ??
    saved?.end() ??
    new Match(setupFromFlags(latest, flags, 'people'), flags.seed ?? randomSeed());
  const { game } = match.setup;

  const savedSeat = saved?.replay.bots?.findIndex((bot) => bot !== null) ?? -1;
  const savedBot = saved?.replay.bots?.[savedSeat] ?? undefined;
  if (savedBot !== undefined && flags.vs === undefined && !isBuiltIn(game, savedBot)) {
    // A file may come from anyone, so it never chooses a program to run.
    throw new InputError(`this game was played against ${savedBot}; name that bot again with --vs`);
  }
  const spec = flags.vs ?? savedBot;
  const botSeat = flags.seat === undefined && savedSeat >= 0 ? savedSeat : 1 - seatFromFlags(game, flags);
  if (position && spec !== undefined && isStillSecret(game, position.replay, 1 - botSeat))
    throw new InputError(
      `this game is not over, so the ${game.seats[1 - botSeat]!.name}'s side is still secret`,
    );
  const settings = settingsFromFlags(flags);
  const bot = await opponentFromFlags(game, { ...flags, vs: spec });
  // No error, since the first release took it.
  if (!bot && given.seat !== undefined && game.seats.length > 1)
    notify('--seat does nothing without --vs: two people share the keyboard.');
  const pool = new SeatPool(game, { reuse: false, settings });
  const conditions: SessionConditions = {
    now: () => performance.now(),
    settings,
    program: bot?.kind === 'process' ? (seed) => pool.seat(bot, seed) : undefined,
  };

  const occupants = game.seats.map((_, seat) =>
    bot && seat === botSeat ? { name: bot.name, bot: spec! } : PERSON,
  );
  const session = new Session(match, occupants, saved?.replay);
  const slot = isClassic && flags.save === undefined ? undefined : new SaveSlot(game, flags.save, resumed);
  try {
    if (isClassic && !saved && !position && flags.seed === undefined) notify(`seed ${match.seed}`);
    await (isClassic ? playClassic(session, conditions, slot) : playFullScreen(session, conditions, slot!));
  } finally {
    await pool.close();
  }
}

function saveToResume(gameId: string, { daily, seed, resume }: FlagValues<typeof FLAGS>): string | undefined {
  if (daily) return saveOfSeed(gameId, seed!);
  return resume === true ? latestSave(gameId) : resume;
}

function flagsForToday(game: Game): Partial<FlagValues<typeof FLAGS>> {
  const bots = usualBots(game);
  const vs = bots.find((bot) => bot !== null);
  return { seed: dailySeed(new Date()), ...(vs && { vs, seat: String(bots.indexOf(null)) }) };
}
