// What a recipe may ask of the toolchains, before any of the bot's files is given to them.

import { spawnSync } from 'node:child_process';
import { parse } from 'node:path';
import { MachineError } from '../../../core/errors.ts';
import { describeFileError } from '../../../system/file-errors.ts';
import { COMPLAINT_LENGTH } from '../../last-words.ts';
import type { Machine } from '../languages/language-facts.ts';
import { newestVersionIn } from '../languages/version.ts';
import { runtimeEnv } from '../resource-limits.ts';
import { findProgram, type Runner, ToolchainError } from './find-program.ts';
import { toolNamed } from './known-tools.ts';

const ANSWER_MS = 120_000;

const answers = new Map<string, { isOk: boolean; said: string }>();

function ask(path: string, args: readonly string[], question: string): { isOk: boolean; said: string } {
  const key = `${path} ${question}`;
  if (answers.has(key)) return answers.get(key)!;
  const { status, signal, stdout, stderr, error } = spawnSync(path, args, {
    // Not where a bot lies, whose files could choose the toolchain.
    cwd: parse(path).root,
    env: { ...process.env, ...runtimeEnv(undefined), GOTOOLCHAIN: 'local' },
    input: '',
    encoding: 'utf8',
    timeout: ANSWER_MS,
    windowsHide: true,
  });
  if (error || signal) throw new MachineError(`cannot start ${path}: ${signal ?? describeFileError(error)}`);
  const answer = { isOk: status === 0, said: status === 0 ? stdout : stderr + stdout };
  if (answer.isOk) answers.set(key, answer);
  return answer;
}

export function machineFor(bot: string, runner: Runner, isMarking: boolean): Machine {
  const pathOf = (tool: string): string => findProgram(tool, bot, runner).path;
  return {
    isMarking,
    isConfined: isMarking || runner !== 'user',
    has(tool) {
      try {
        return Boolean(pathOf(tool));
      } catch (error) {
        if (error instanceof ToolchainError) return false;
        throw error;
      }
    },
    versionOf(tool, ...args) {
      const { isOk, said } = ask(pathOf(tool), args, args.join(' '));
      return isOk ? newestVersionIn(said) : undefined;
    },
    prove(tool) {
      const path = pathOf(tool);
      const { isOk, said } = ask(path, toolNamed(tool)?.trial ?? [], 'trial');
      if (isOk) return;
      const cause = said.trim().replace(/\s+/g, ' ').slice(0, COMPLAINT_LENGTH);
      throw new MachineError(`${path} does not work here, even without a bot: ${cause}`);
    },
  };
}
