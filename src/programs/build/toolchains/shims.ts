// A version manager puts a stand-in on the PATH, which looks for the real program in the user's home and settings.
// A confined bot has neither, so the stand-in is asked beforehand where it leads.

import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path';
import { MachineError } from '../../../core/errors.ts';
import { decodeText } from '../../../core/text.ts';
import { describeFileError, isMachineFault } from '../../../system/file-errors.ts';
import { readAtMost } from '../../../system/files.ts';
import { startOf } from '../../process/windows.ts';
import { isSystemPath, needsOfPrefix } from './installation.ts';
import { isExecutable, placesOnPath } from './path-search.ts';

/** Each answers `which NAME` with a path. */
const MANAGER = /\b(rustup|mise|asdf|volta|(?:rb|j|go|pl|nod|py|php|lua)env)\b/;
/** What a script has that works only at home. */
const LOOKS_HOME = /\$\{?HOME\b|~\/|\bexec\b.*\bexec\b/;
const SCRIPT_BYTES = 8192;

/** Arguments with which a program prints the folder that has its `bin`, and how to find that in what it prints. */
const HOMES: readonly (readonly [name: RegExp, args: readonly string[], home: RegExp])[] = [
  [/^java$/, ['-XshowSettings:properties', '-version'], /java\.home = (.+?)(?:\/jre)?$/m],
  [/^javac$/, ['-J-XshowSettings:properties', '-version'], /java\.home = (.+?)(?:\/jre)?$/m],
  [/^ruby$/, ['-e', 'print RbConfig.ruby'], /^(.+)\/bin\//m],
  [/^perl$/, ['-e', 'print $^X'], /^(.+)\/bin\//m],
  [/^go$/, ['env', 'GOROOT'], /^(\/.+)/m],
  [/^rustc$/, ['--print', 'sysroot'], /^(\/.+)/m],
  [/^(g?cc|[gc]\+\+|clang(\+\+)?)$/, ['-v'], /^(?:COLLECT_LTO_WRAPPER=|InstalledDir: )(.+?)\/(?:bin|lib)/m],
];

interface Behind {
  readonly path: string;
  /** A wrapper is kept, since it may add flags of its own. A shim is only in the way. */
  readonly isWrapped: boolean;
}

/** The program that a script or a dispatching link starts. Undefined for a program that is itself. */
export function behind(path: string): Behind | undefined {
  const real = realpathSync(path);
  const name = basename(path);
  const rustup = join(dirname(path), 'rustup');
  const isRustup = isExecutable(rustup) && statSync(rustup).ino === statSync(path).ino;
  const isRenamed = basename(real) !== name;
  const linked = isRenamed ? MANAGER.exec(basename(real))?.[1] : undefined;
  if (isSystemPath(real) && !isRustup && !linked) return undefined;
  const text = decodeText(readAtMost(real, SCRIPT_BYTES));
  const script = text.startsWith('#!') ? text : undefined;
  if (!script && !isRustup && !linked) return undefined;

  const named = linked ?? (script && /\bexec\b/.test(script) ? MANAGER.exec(script)?.[1] : undefined);
  const nearby = named && [real, join(dirname(path), named), join(dirname(path), '../bin', named)];
  const managers = isRustup ? [rustup] : nearby ? [...nearby, ...placesOnPath(named)] : [];
  const manager = managers.find((file) => isExecutable(file) && (isRustup || basename(file) === named));
  const found = [
    (): string | undefined => manager && ask([manager, 'which', name])?.trim(),
    () => askHome(path),
  ]
    .map((find) => find())
    .find((file) => file && isAbsolute(file) && isExecutable(file) && realpathSync(file) !== real);
  const isWrapped = !!script && !isRenamed && basename(dirname(real)) === 'bin' && !LOOKS_HOME.test(script);
  return found ? { path: found, isWrapped } : undefined;
}

function askHome(path: string): string | undefined {
  const name = basename(path);
  const [, args, pattern] = HOMES.find(([names]) => names.test(name)) ?? [];
  const home = args && pattern?.exec(ask([path, ...args], 'stderr too') ?? '')?.[1];
  return home && join(home, 'bin', name);
}

const ABOUT_PYTHON = [
  'import os, site, sys',
  'user = site.ENABLE_USER_SITE and site.getusersitepackages() or ""',
  'added = os.environ.get("PYTHONPATH", "")',
  'print("", sys.executable, sys.prefix, sys.base_prefix, user, site.getuserbase(), added, ".", sep="\\n")',
].join('; ');

interface Python {
  readonly path: string;
  readonly needs: readonly string[];
  /** What it needs to find its packages when it is started without its wrapper or the user's home. */
  readonly env: Readonly<Record<string, string>>;
}

/** The interpreter itself, also for a bot that is not confined, as a shim is slow. Undefined if it does not start. */
export function askPython(...command: readonly string[]): Python | undefined {
  return parsePythonsAnswer(ask([...command, '-c', ABOUT_PYTHON]) ?? '');
}

export function parsePythonsAnswer(output: string): Python | undefined {
  const lines = output.split(/\r?\n/);
  // A wrapper may print lines of its own, before and after.
  const end = lines.lastIndexOf('.');
  if (end < 6) return undefined;
  const [path, prefix = '', base = '', user = '', userBase = '', added = ''] = lines.slice(end - 6, end);
  if (!path) return undefined;
  const wrappers = added.split(delimiter).filter((folder) => isAbsolute(folder) && existsSync(folder));
  const users = user && existsSync(user) ? [user] : [];
  return {
    path,
    needs: [...[prefix, base].flatMap(needsOfPrefix), ...users, ...wrappers],
    env: {
      ...(users.length > 0 && { PYTHONUSERBASE: userBase }),
      ...(wrappers.length > 0 && { PYTHONPATH: wrappers.join(delimiter) }),
    },
  };
}

const answers = new Map<string, string | undefined>();

/** What a toolchain prints about itself, or undefined if it fails. */
function ask(words: readonly string[], streams: 'stdout' | 'stderr too' = 'stdout'): string | undefined {
  const question = JSON.stringify(words);
  if (!answers.has(question)) {
    // The user's own PYTHONPATH may lead to anything, such as a teacher's solution.
    const env = { ...process.env, PYTHONIOENCODING: 'utf-8', PYTHONPATH: undefined };
    const { command, args, options } = startOf(words);
    const { status, signal, stdout, stderr, error } = spawnSync(command, args, {
      ...options,
      env,
      encoding: 'utf8',
      timeout: 30_000,
      windowsHide: true,
    });
    // To pass on to the next one would run the class under another toolchain.
    if (isMachineFault(error) || signal)
      throw new MachineError(`cannot start ${words[0]}: ${signal ?? describeFileError(error)}`);
    const said = streams === 'stdout' ? stdout : `${stdout}\n${stderr}`;
    answers.set(question, status === 0 ? said : undefined);
  }
  return answers.get(question);
}
