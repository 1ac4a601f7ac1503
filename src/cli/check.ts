import type { Command } from 'commander';
import { plural, printableJson } from '../core/text.ts';
import type { Scene } from '../referee/check/lab.ts';
import type { CheckResult } from '../referee/check/suite.ts';
import { readGameSource } from '../system/game-source.ts';
import { isGamePath } from '../system/known-games.ts';
import { printLine } from '../system/notify.ts';
import { superviseSuite } from './check-watchdog.ts';
import { addFlags, always, type FlagValues, shared, whole } from './flags.ts';

const ACTIONS_SHOWN = 200;
const LABELS = { ok: 'ok', note: 'note', failed: 'FAIL', skipped: 'skip' } as const;

const PATIENCE = whole('--patience <s>', 'seconds after which one turn is taken never to end', 1, 3600);
const FLAGS = { ...shared('set'), patience: always(PATIENCE, 10), ...shared('json') };

export function define(command: Command): void {
  command.argument('<game>', 'the path of a game of your own, or the id of one of the five');
  addFlags(command, FLAGS).action(check);
}

async function check(word: string, { set = [], patience, json }: FlagValues<typeof FLAGS>): Promise<void> {
  const game = isGamePath(word) ? await readGameSource(word) : word;
  const print = (line: string): void => {
    if (!json) printLine(line);
  };
  const results: (CheckResult & { rules: string })[] = [];
  await superviseSuite({ game, set }, patience, (rules, result) => {
    if (results.at(-1)?.rules !== rules) print(rules);
    results.push({ rules, ...result });
    linesOf(result).forEach(print);
  });
  const failed = results.filter(({ status }) => status === 'failed').length;
  const name = typeof game === 'string' ? game : game.file;
  print(failed > 0 ? `${name}: ${plural(failed, 'check')} failed.` : 'No check failed.');
  const seedsAsText = (_: string, value: unknown): unknown =>
    typeof value === 'bigint' ? String(value) : value;
  if (json)
    process.stdout.write(
      `${printableJson(JSON.stringify({ passed: failed === 0, checks: results }, seedsAsText))}\n`,
    );
  process.exitCode = failed > 0 ? 1 : 0;
}

function linesOf({ status, name, claim, detail, scenes }: CheckResult): string[] {
  const head = `${LABELS[status].padEnd(5)} ${name.padEnd(9)}`;
  if (status === 'ok') return [`${head} ${claim}${detail && ` (${detail})`}`];
  return [`${head} ${detail}`, ...scenes.map((scene) => `${' '.repeat(head.length)} ${sceneText(scene)}`)];
}

function sceneText({ seed, actions, remark }: Scene): string {
  const more = actions.length - ACTIONS_SHOWN;
  const rest = more > 0 ? ` and ${plural(more, 'more action')}, which --json gives` : '';
  return `seed ${seed}, actions ${JSON.stringify(actions.slice(0, ACTIONS_SHOWN))}${rest}${remark ? `, ${remark}` : ''}`;
}
