// What a machine can run short of: how programs say so, and how to see whether it is true.

import { readFileSync, statfsSync } from 'node:fs';
import { freemem, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { MIB } from '../../core/limits.ts';
import { cachePath } from '../../system/paths.ts';
import { missingToolchain } from '../build/toolchains/find-program.ts';
import type { Launch } from './launch.ts';
import { tellsOfNoMemory } from './memory.ts';
import { readProcFile } from './proc.ts';

/** With less than this to spare, an ordinary bot or build can fail beside another. */
const ENOUGH = { processes: 256, descriptors: 256, diskBytes: 1024 * MIB, memoryMb: 256 } as const;
const SEARCHED_LENGTH = 16_384;

interface Shortage {
  readonly symptom: { test(lastWords: string): boolean };
  isReal(how: Launch): boolean;
  readonly cause: string;
}

const SHORTAGES: readonly Shortage[] = [
  {
    symptom:
      /temporarily unavailable|can(no|')t (v?fork|start new thread)|native thread|thread_create|EAGAIN/i,
    isReal: () => spareProcesses() < ENOUGH.processes,
    cause: 'few processes are left; raise the limit (ulimit -u, or that of the container) or lower --jobs',
  },
  {
    symptom: /too many open files|EMFILE|ENFILE|\berror 2[34]\b/i,
    isReal: () => spareDescriptors() < ENOUGH.descriptors,
    cause: 'few file descriptors are left; raise the limit (ulimit -n)',
  },
  {
    symptom: /no space left|quota exceeded|ENOSPC/i,
    isReal: (how) => foldersWritten(how).some((folder) => spareBytes(folder) < ENOUGH.diskBytes),
    cause: 'the disk that holds the cache or the temporary files is full, or nearly',
  },
  {
    symptom: /file size limit|file too large|SIGXFSZ|EFBIG/i,
    isReal: ({ confinedBy }) => !confinedBy && ownLimit('file size') < ENOUGH.diskBytes,
    cause: 'the size of a file is limited; raise the limit (ulimit -f)',
  },
  {
    symptom: { test: tellsOfNoMemory },
    isReal: ({ memoryLimitMb }) =>
      freemem() < ENOUGH.memoryMb * MIB ||
      ownLimit('address space') < Infinity ||
      (!memoryLimitMb && ownLimit('data size') < Infinity),
    cause: 'memory is short; free some, lift its limit (ulimit -v or -d) or lower --jobs',
  },
];

/** How a shell ends when it finds no program, and how `make` passes that on. */
const ENDED_NOT_FOUND = /exited with code 127$|Error 127\n/;
/** As shells, `make` and `env` say it of a program that a script calls. */
const NOT_FOUND = /([\w.+-]+)['’]?: (?:(?:command )?not found|No such file or directory)$/gm;

/** The cause, if a program's last words tell of a shortage that the machine really has. */
export function shortageBehind(lastWords: string, how: Launch): string | undefined {
  const end = lastWords.slice(-SEARCHED_LENGTH);
  return SHORTAGES.find(({ symptom, isReal }) => symptom.test(end) && isReal(how))?.cause;
}

/** The cause, if a script ended for want of a toolchain that is really missing. */
export function toolchainBehind(lastWords: string, how: Launch): string | undefined {
  const end = lastWords.slice(-1000);
  if (!ENDED_NOT_FOUND.test(end)) return undefined;
  const names = [...end.matchAll(NOT_FOUND)].map(([, name]) => name!);
  return names.map((name) => missingToolchain(name, how.env.PATH)).find(Boolean);
}

/** The limit that Karst itself was started with, which its bots inherit. */
function ownLimit(name: string): number {
  return Number(readProcFile('self/limits').match(new RegExp(`^Max ${name} +(\\d+)`, 'm'))?.[1] ?? Infinity);
}

function spareProcesses(): number {
  // Everyone's threads, which is at least the number that the limit counts.
  const running = Number(readProcFile('loadavg').match(/\/(\d+)/)?.[1] ?? 0);
  const systemLimit = Number(readProcFile('sys/kernel/threads-max') || Infinity);
  return Math.min(Math.min(ownLimit('processes'), systemLimit) - running, ...controlGroups().map(spareIn));
}

/** The folders of Karst's control group and those above it, by either version of their layout. */
function controlGroups(): string[] {
  return [...readProcFile('self/cgroup').matchAll(/^\d+:(pids|):(.*)$/gm)].flatMap(([, controller, path]) => {
    const paths = [path!];
    while (paths[0] !== dirname(paths[0]!)) paths.unshift(dirname(paths[0]!));
    return paths.map((group) => join('/sys/fs/cgroup', controller!, group));
  });
}

function spareIn(group: string): number {
  try {
    const [most, now] = ['max', 'current'].map((name) => readFileSync(join(group, `pids.${name}`), 'utf8'));
    return most!.startsWith('max') ? Infinity : Number(most) - Number(now);
  } catch {
    return Infinity;
  }
}

function spareDescriptors(): number {
  const [open = 0, , most = Infinity] = readProcFile('sys/fs/file-nr').split(/\s+/).map(Number);
  return Math.min(ownLimit('open files'), most - open);
}

/** A sandbox's scratch space is the bot's own to fill. */
function foldersWritten({ confinedBy, copies = [], isBuild }: Launch): string[] {
  if (confinedBy === 'sandbox') return isBuild ? [cachePath()] : [];
  return [tmpdir(), cachePath(), ...copies];
}

function spareBytes(folder: string): number {
  try {
    const { bavail, bsize, files, ffree } = statfsSync(folder);
    // Some file systems count no files.
    return files > 0 && ffree < ENOUGH.descriptors ? 0 : bavail * bsize;
  } catch {
    return Infinity;
  }
}
