import { messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import type { Setup } from '../setup.ts';
import { checkBots, checkOptions, checkPar, checkPlay, checkSchemas } from './basics.ts';
import { checkChance, checkLooking, checkReplays } from './chance.ts';
import { checkForfeits, checkStalling } from './endings.ts';
import { Fault, type Finding, type Host, Lab, type Scene } from './lab.ts';
import { checkMaps } from './maps.ts';
import { checkHints, checkScreens } from './people.ts';
import { checkRefusals } from './refusals.ts';
import { checkReview } from './reviews.ts';
import { Samples } from './samples.ts';
import { checkSecrets } from './secrets.ts';
import { checkClones, checkImagining, checkLegalActions } from './simulation.ts';

export interface Check {
  readonly name: string;
  readonly claim: string;
  run(lab: Lab, samples: Samples): Finding | Promise<Finding>;
  /** If it fails, the checks after it would only fail in the same way. */
  readonly isNeeded?: boolean;
  appliesTo?(game: Game): unknown;
}

export interface CheckResult {
  readonly name: string;
  readonly claim: string;
  readonly status: Finding['status'] | 'failed' | 'skipped';
  readonly detail: string;
  /** The games that show a failure. */
  readonly scenes: readonly Scene[];
}

const CHECKS: readonly Check[] = [
  { name: 'options', claim: 'every option is described', run: checkOptions },
  { name: 'play', claim: 'random play ends by the rules', run: checkPlay, isNeeded: true },
  { name: 'bots', claim: 'every bot keeps to the rules', run: checkBots },
  { name: 'chance', claim: 'all chance comes from the seed', run: checkChance, isNeeded: true },
  { name: 'looking', claim: 'view, reveal and forfeit change nothing', run: checkLooking, isNeeded: true },
  { name: 'replays', claim: 'a replay gives the same outcome', run: checkReplays },
  { name: 'schemas', claim: 'views and events fit their schemas', run: checkSchemas },
  { name: 'refusals', claim: 'a refused action changes nothing', run: checkRefusals },
  { name: 'secrets', claim: 'no hidden state leaks', run: checkSecrets },
  {
    name: 'forfeits',
    claim: 'a forfeit is never better than playing on',
    run: (lab, { all }) => checkForfeits(lab, all),
  },
  { name: 'stalling', claim: 'nobody can stall for ever', run: checkStalling },
  { name: 'screens', claim: 'screens take any key, and draw every turn', run: checkScreens },
  { name: 'hints', claim: "the last bot can advise on another's game", run: checkHints },
  { name: 'clones', claim: 'a clone is independent, with the same chance to come', run: checkClones },
  { name: 'legal', claim: 'legalActions lists just what is accepted', run: checkLegalActions },
  {
    name: 'imagine',
    claim: "an imagined game fits the seat's turns, and knows nothing else",
    run: checkImagining,
    appliesTo: (game) => game.imagine,
  },
  {
    name: 'maps',
    claim: 'a map gives a game or a named error',
    run: checkMaps,
    appliesTo: (game) => game.maps,
  },
  { name: 'par', claim: "par's actions reach par", run: checkPar, appliesTo: (game) => game.par },
  {
    name: 'review',
    claim: 'a review goes by what the seat has seen',
    run: checkReview,
    appliesTo: (game) => game.review,
  },
];

export function checksFor(game: Game): Check[] {
  return CHECKS.filter(({ appliesTo }) => !appliesTo || appliesTo(game));
}

/** What every game must pass: one result for each of `checksFor`, in their order. */
export async function* runSuite(setup: Setup, host: Host): AsyncGenerator<CheckResult> {
  const lab = new Lab(setup, host);
  const samples = new Samples(lab);
  let blocker: string | undefined;
  for (const check of checksFor(setup.game)) {
    const result = blocker ? skipped(check, blocker) : await runCheck(check, lab, samples);
    if (result.status === 'failed' && check.isNeeded) blocker = check.name;
    yield result;
  }
}

export function skipped({ name, claim }: Pick<Check, 'name' | 'claim'>, blocker: string): CheckResult {
  return { name, claim, status: 'skipped', detail: `not run until "${blocker}" passes`, scenes: [] };
}

export async function runCheck(
  { name, claim, run }: Check,
  lab: Lab,
  samples: Samples,
): Promise<CheckResult> {
  lab.scene = undefined;
  try {
    return { name, claim, ...(await run(lab, samples)), scenes: [] };
  } catch (error) {
    const shown: readonly Scene[] = (error instanceof Fault && error.scenes) || [lab.scene ?? []].flat();
    const scenes = shown.map(({ seed, actions, remark }) => ({ seed, actions: [...actions], remark }));
    return { name, claim, status: 'failed', detail: messageOf(error), scenes };
  }
}
