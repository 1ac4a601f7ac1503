import { type Command, Option } from 'commander';
import { InputError } from '../core/errors.ts';
import { findGame } from '../games/index.ts';
import { prepareBot } from '../programs/prepare.ts';
import { SeatPool } from '../programs/seat-pool.ts';
import { isBuiltIn } from '../referee/seat.ts';
import { notify } from '../system/notify.ts';
import { randomSeed } from '../system/secrets.ts';
import { playClassic } from '../terminal/classic.ts';
import { playFullScreen } from '../terminal/play.ts';
import { latestSave, readSave, SaveSlot } from '../terminal/saves.ts';
import { type Opponent, Sitting } from '../terminal/sitting.ts';
import { Window } from '../terminal/window.ts';
import { FLAGS, type SetupFlags, seatFromFlags, setupFromFlags } from './flags.ts';

interface PlayFlags extends SetupFlags {
  readonly seed?: bigint;
  readonly seat?: string;
  readonly vs?: string;
  readonly classic?: boolean;
  readonly save?: string;
  readonly resume?: string | true;
  readonly timeLimit?: number;
  readonly memoryLimit?: number;
  readonly sandbox?: boolean;
}

export function define(command: Command): void {
  const { seed, set, map, vs, seat, timeLimit, memoryLimit, sandbox } = FLAGS;
  command
    .argument('<game>')
    .option('--classic', 'play line by line')
    .option('--save <file>', 'where to save on quitting (default: your data folder)')
    .addOption(
      new Option('--resume [file]', 'go on with a saved game (default: the latest)').conflicts([
        'seed',
        'set',
        'map',
      ]),
    );
  for (const flag of [seed, set, map, vs, seat, timeLimit, memoryLimit, sandbox]) command.addOption(flag());
  command.action(play);
}

async function play(gameId: string, flags: PlayFlags): Promise<void> {
  const game = findGame(gameId);
  const isClassic = flags.classic || !Window.isAvailable();
  const resumed = flags.resume === true ? latestSave(game.id) : flags.resume;
  const saved = resumed === undefined ? undefined : readSave(resumed, game.id);

  const savedSeat = saved?.bots?.findIndex((bot) => bot !== null) ?? -1;
  const savedBot = saved?.bots?.[savedSeat] ?? undefined;
  if (savedBot !== undefined && flags.vs === undefined && !isBuiltIn(game, savedBot)) {
    // A file may come from anyone, so it never chooses a program to run.
    throw new InputError(`this game was played against ${savedBot}; name that bot again with --vs`);
  }
  const spec = flags.vs ?? savedBot;
  const botSeat = flags.seat === undefined && savedSeat >= 0 ? savedSeat : 1 - seatFromFlags(game, flags);
  const confinement = { sandbox: flags.sandbox, memoryLimitMb: flags.memoryLimit };
  const pool = new SeatPool(game, { reuse: false, startUpMs: flags.timeLimit === 0 ? 0 : undefined });
  const opponent: Opponent | undefined =
    spec === undefined
      ? undefined
      : {
          spec,
          seat: botSeat,
          bot: await prepareBot(game, spec, confinement),
          pool,
          timeLimitMs: flags.timeLimit,
        };

  const sitting = saved
    ? Sitting.resume(saved, opponent)
    : Sitting.begin(setupFromFlags(gameId, flags, 'people'), flags.seed ?? randomSeed(), opponent);
  const slot = isClassic && flags.save === undefined ? undefined : new SaveSlot(flags.save, resumed);
  try {
    if (isClassic && !saved && flags.seed === undefined) notify(`seed ${sitting.match.seed}`);
    await (isClassic ? playClassic(sitting, slot) : playFullScreen(sitting, slot!));
  } finally {
    await pool.close();
  }
}
