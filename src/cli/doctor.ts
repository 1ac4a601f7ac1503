import type { Command } from 'commander';
import { describeRedis } from '../arena/redis/connection.ts';
import { examineRedis } from '../arena/redis/examine.ts';
import { listOf } from '../core/errors.ts';
import { capitalized, printable } from '../core/text.ts';
import { VERSION } from '../core/version.ts';
import { type Examination, examineMachine } from '../programs/doctor/doctor.ts';
import type { Finding } from '../programs/doctor/finding.ts';
import { printTable } from '../terminal/table.ts';
import { addFlags, always, type FlagValues, shared, whole, word } from './flags.ts';
import { printJson } from './report/json.ts';

const FLAGS = {
  redis: word('--redis <url>', 'also try this Redis server'),
  patience: always(whole('--patience <s>', 'seconds that each program has to answer', 1, 3600), 5),
  ...shared('json'),
};

const MACHINE = { karst: VERSION, platform: process.platform, arch: process.arch };

export function define(command: Command): void {
  addFlags(command, FLAGS).action(doctor);
}

async function doctor({ redis, patience, json }: FlagValues<typeof FLAGS>): Promise<void> {
  // A wrong URL is refused before anything is started.
  if (redis !== undefined) describeRedis(redis);
  const [machine, server] = await Promise.all([
    examineMachine(patience * 1000),
    redis === undefined ? [] : examineRedis(redis, patience * 1000),
  ]);
  const found = { ...machine, checks: machine.checks.concat(server) };
  const ok = !found.checks.some(isFatal);
  const document = { ok, ...MACHINE, ...found };
  process.stdout.write(json ? printJson(document, 2) : printText(found));
  if (!ok) process.exitCode = 1;
}

const isFatal = ({ required, status }: Finding): boolean => required === true && status !== 'ok';

function printText({ checks, languages }: Examination): string {
  const hasSandbox = checks.some(({ worksInSandbox }) => worksInSandbox !== undefined);
  const titles = ['', 'for', 'status', ...(hasSandbox ? ['in the sandbox'] : []), 'version', 'path'];
  const rows = checks.map(({ name, neededFor, status, worksInSandbox, version = '', path = '' }) => {
    const confined = worksInSandbox === undefined ? '' : worksInSandbox ? 'ok' : 'broken';
    return [
      name,
      neededFor,
      status === 'old' ? 'too old' : status,
      ...(hasSandbox ? [confined] : []),
      version,
      path,
    ];
  });
  const table = printTable(
    titles.map((title) => ({ title })),
    rows,
  );
  const working = languages.filter(({ works }) => works).map(({ language }) => language);
  const fatal = checks.filter(isFatal).map(({ name }) => name);
  const verdict =
    fatal.length > 0
      ? `Mend this first: ${listOf(fatal, 'and')}.`
      : `Karst works here, with bots in: ${working.join(', ')}.`;
  const heading = `Karst ${MACHINE.karst} on ${MACHINE.platform} ${MACHINE.arch}\n`;
  return [heading, table, ...printLacks(checks), ...checks.flatMap(printProblem), `${verdict}\n`].join('\n');
}

/** Most machines lack most languages, so each gets one line. */
function printLacks(checks: readonly Finding[]): string[] {
  const lacks = checks.filter(({ status, problem }) => status !== 'ok' && !problem);
  const lineFor = ({ neededFor }: Finding): string => {
    const remedies = new Set(lacks.flatMap((lack) => (lack.neededFor === neededFor ? lack.remedy : [])));
    return `For ${neededFor}, ${[...remedies].join(', or ')}.\n`;
  };
  const lines = new Set(lacks.map(lineFor));
  return lines.size > 0 ? [[...lines].join('')] : [];
}

function printProblem({ name, problem, remedy }: Finding): string[] {
  if (!problem) return [];
  const lines = [`${name}: ${problem}`, ...(remedy ? [`  ${capitalized(remedy)}.`] : [])];
  return [`${lines.map(printable).join('\n')}\n`];
}
