import type { Command } from 'commander';
import { printableJson } from '../core/text.ts';
import { checkClearOfWork } from '../course/class/outputs.ts';
import { findSimilar, trialSeeds } from '../course/similar/similar.ts';
import { checkPlayable } from '../referee/setup.ts';
import { checkOutput, writeFileAtomically } from '../system/files.ts';
import { loadGame } from '../system/known-games.ts';
import { stderrReporter } from '../terminal/progress.ts';
import { CLASS_FLAGS } from './class-flags.ts';
import {
  addFlags,
  CONFINEMENT_FLAGS,
  countFlag,
  type FlagValues,
  shared,
  toggle,
  whole,
  word,
} from './flags.ts';
import { confinedSettingsFromFlags, setupFromFlags } from './from-flags.ts';
import { printFindingsPage } from './report/similar-page.ts';
import { printFindings } from './report/similar-text.ts';

const USUAL_WIDTH = 120;

const FLAGS = {
  ...CLASS_FLAGS,
  top: whole('--top <n>', 'list so many pairs (default: 20, and all with a high figure)', 1),
  codeOnly: toggle('--code-only', 'build and run nothing; every play figure is then 0').conflicts([
    'count',
    'seeds',
  ]),
  count: countFlag('play the seeds from 1 to this (default: 30, or 15 with two seats)').conflicts('seeds'),
  ...shared('seeds', 'salt', 'set', 'map', 'rulesVersion', 'timeLimit', 'memoryLimit'),
  ...CONFINEMENT_FLAGS,
  ...shared('jobs', 'json'),
  report: word('--report <file>', 'write a web page with the matching passages side by side'),
};

export function define(command: Command): void {
  command.argument('<game>').argument('<dir>', "a folder of submissions, or a learning system's download");
  addFlags(command, FLAGS).action(similar);
}

async function similar(name: string, path: string, flags: FlagValues<typeof FLAGS>): Promise<void> {
  const { roster, kit, top, report, codeOnly, map = [] } = flags;
  checkOutput('--report', report, [path, roster, ...map]);
  checkClearOfWork({ '--report': report }, [path, kit]);
  const setup = checkPlayable(setupFromFlags(await loadGame(name), flags));
  const { game } = setup;
  const settings = codeOnly ? {} : confinedSettingsFromFlags(flags);
  const seeds = flags.seeds ? [...flags.seeds] : trialSeeds(game, codeOnly ? 0 : flags.count);
  const ownFiles = [report, roster, kit, game.source?.path, ...map];
  const findings = await findSimilar(
    { setup, settings, seeds, path, roster, kit, ownFiles, top },
    stderrReporter,
  );

  if (flags.json) {
    // The places say where to look. The students' text is for the terminal and the page.
    const json = JSON.stringify(
      findings,
      (key, value) => (key === 'rows' || key === 'isCut' ? undefined : value),
      2,
    );
    process.stdout.write(`${printableJson(json)}\n`);
  } else process.stdout.write(printFindings(findings, process.stdout.columns || USUAL_WIDTH));
  if (report !== undefined) writeFileAtomically(report, printFindingsPage(game, findings));
}
