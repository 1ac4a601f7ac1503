import { prepareBatch } from '../arena/batch/batch.ts';
import { InputError } from '../core/errors.ts';
import type { Game, Tunnels } from '../core/game.ts';
import { parseOptions } from '../core/options.ts';
import { formatNumber } from '../core/text.ts';
import { ANY_TUNNEL, SEEKING_SEAT, seedsOfAllTunnels } from '../core/tunnels.ts';
import { findSeat } from '../referee/seat.ts';
import { makeFolder } from '../system/files.ts';
import { notify } from '../system/notify.ts';
import { requestFromFlags, seedsFromFlags, setupFromFlags } from './from-flags.ts';
import { TunnelFindings } from './report/tunnel-findings.ts';
import { tunnelReport } from './report/tunnels.ts';
import type { RunFlags } from './run.ts';
import { runBatch } from './run-batch.ts';

/** The flags that it refuses, each with the reason. */
const REFUSED: readonly (readonly [keyof RunFlags, string, string])[] = [
  ['count', '-n', 'it plays one game for each tunnel'],
  ['seeds', '--seeds', 'it finds a seed for each tunnel'],
  ['vs', '--vs', 'it digs the tunnels itself'],
  ['swap', '--swap', 'it digs the tunnels itself'],
  ['map', '--map', 'it digs the tunnels itself'],
  ['parTime', '--par-time', 'a tunnel has no par'],
  ['par', '--par', 'a tunnel has no par'],
  ['web', '--web', 'keep the games that went wrong with --replays, and watch those'],
  ['watch', '--watch', 'keep the games that went wrong with --replays, and watch those'],
];

/** Tries one bot on every tunnel, as an ordinary batch against the bot that digs any of them. */
export async function runAllTunnels(game: Game, given: RunFlags): Promise<void> {
  const { tunnels } = setupFromFlags(game, { rulesVersion: given.rulesVersion }).game;
  if (!tunnels) throw new InputError(`${game.id} has no tunnels, so --all-tunnels does not apply`);
  checkFlags(game, given);
  const small = smallSetting(game, tunnels, given);
  const flags = { ...given, set: [...small, ...(given.set ?? [])], seat: `${SEEKING_SEAT}`, vs: ANY_TUNNEL };
  const setup = setupFromFlags(game, flags);
  const count = tunnels.count(setup.options);
  const request = requestFromFlags(setup.game, flags.bot ?? [], flags);
  const wants = { result: true, replay: flags.replays !== undefined, logs: flags.log };
  const batch = await prepareBatch(setup, { ...request, wants });
  // Before a seed is printed, so that a wrong call gets one line.
  if (flags.replays !== undefined) makeFolder(flags.replays);

  const [first] = seedsFromFlags(flags, 1);
  if (small.length > 0) {
    notify(
      `Trying the ${formatNumber(count)} tunnels of ${small.join(', ')}; --set chooses another setting.`,
    );
  }
  const report = tunnelReport(new TunnelFindings(setup, request.bots[0]!, flags), flags);
  // The report must hear of every game, also where it prints none.
  await runBatch(
    batch,
    seedsOfAllTunnels(first!, count, flags.salt),
    request.bots,
    { ...flags, quiet: false },
    report,
  );
}

function checkFlags(game: Game, flags: RunFlags): void {
  const refuse = (what: string, why: string): never => {
    throw new InputError(`--all-tunnels goes without ${what}: ${why}`);
  };
  for (const [key, name, why] of REFUSED) if (flags[key] !== undefined) refuse(name, why);
  const seeker = game.seats[SEEKING_SEAT]!.name;
  if (flags.bot && flags.bot.length > 1) refuse('a second --bot', `it tries one ${seeker}`);
  if (flags.seat !== undefined && findSeat(game, flags.seat) !== SEEKING_SEAT)
    refuse(`--seat ${flags.seat}`, `--bot is the ${seeker}`);
}

/** As `--set` takes them. They go together, so there are none where the user has set one. */
function smallSetting(game: Game, { small }: Tunnels, flags: RunFlags): string[] {
  const chosen = parseOptions(game, flags.set ?? []);
  if (Object.keys(small).some((name) => name in chosen)) return [];
  return Object.entries(small).map(
    ([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
}
