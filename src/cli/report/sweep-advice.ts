// What to do after a sweep: what to look into, and how to play the winner.

import type { Finalist, Findings } from '../../arena/sweep/findings.ts';
import type { SweepPlay } from '../../arena/sweep/play-sweep.ts';
import type { Sweep } from '../../arena/sweep/prepare-sweep.ts';
import { listOf, quote } from '../../core/errors.ts';
import { printParams } from '../../core/params.ts';
import { flagWords as flag } from '../../core/shell-words.ts';
import type { SharedFlags } from '../flags.ts';
import { runCommand } from './run-command.ts';

export function sweepWarnings({ batch, varied }: Sweep, findings: Findings): string[] {
  const { identical, keysWithoutEffect, measure, settings, best } = findings;
  const hasUnlikeSeats = batch.setup.game.decidingSeat !== undefined;
  const elsewhere =
    hasUnlikeSeats && measure === 'score' ? ', or reads it only in the other seat (see --seat)' : '';
  const alike = 'All settings had the same results in every game';
  if (identical)
    return [
      varied.length > 0 ? `${alike}, so the bot probably ignores start.params${elsewhere}.` : `${alike}.`,
    ];

  const keys = listOf(
    keysWithoutEffect.map((key) => quote(key)),
    'and',
  );
  const isLevel = best && settings.every(({ yardstick, gap }) => yardstick || gap === 0);
  const byScores = hasUnlikeSeats && measure === 'points' ? ', or with --seat in place of --swap' : '';
  return [
    ...(keys
      ? [
          `${keys} made no difference to any game, so the bot probably ignores that part of start.params${elsewhere}.`,
        ]
      : []),
    ...(isLevel && batch.setup.game.seats.length > 1
      ? [`All settings came out level. Try them against another --vs${byScores}.`]
      : []),
  ];
}

export function winnerOf({ verdict, best, runnerUp }: Findings): Finalist | null {
  return verdict === 'runnerUp' ? runnerUp : best;
}

/** It plays the winner's fresh seeds, and so gives the same mean. */
export function commandForBest(
  { sweep, seeds }: SweepPlay,
  findings: Findings,
  flags: SharedFlags,
): string | null {
  const winner = winnerOf(findings);
  if (!winner?.seeds) return null;
  const { spec } = sweep.settings.find(({ name }) => name === winner.name)!;
  const who = [
    ...['--bot', spec, ...flag('--param', printParams(winner.params))],
    ...[...flag('--seat', flags.seat), ...flag('--vs', flags.vs), ...(flags.swap ? ['--swap'] : [])],
    ...['-s', `${seeds.fresh[0]}`, '-n', `${winner.seeds}`],
  ];
  return runCommand(sweep.batch.setup.game, who, flags, '--quiet');
}
