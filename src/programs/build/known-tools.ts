import { devNull } from 'node:os';

export interface Tool {
  readonly install: string;
  readonly aliases?: readonly string[];
  /** Arguments with which it does next to nothing, and succeeds if it is in order. */
  readonly trial?: readonly string[];
  /** The same for a confined bot alone: a free one's folder may tell a version manager what to run. */
  readonly confinedTrial?: readonly string[];
}

const PYTHON = {
  install: 'Python 3 (on Debian or Ubuntu: apt install python3)',
  trial: ['-c', 'import json'],
};
const JDK = { install: 'a JDK (on Debian or Ubuntu: apt install default-jdk-headless)', trial: ['-version'] };

const tools = (names: string, tool: Tool): Record<string, Tool> =>
  Object.fromEntries(names.split(' ').map((name) => [name, tool]));

/** Programs that a bot may fairly count on, so that their absence is not its fault. Any other name may be a slip. */
const FOR_BOTS: Readonly<Record<string, Tool>> = {
  ...tools('ant bash clojure dotnet gradle kotlin kotlinc lua make mvn scala scalac sh', { install: 'it' }),
  ...tools(
    'bun c++ cabal cargo cc clang clang++ cmake dart deno elixir gcc gfortran ghc guile julia mcs mono nim npm npx perl php pypy3 racket Rscript ruby runghc rustc sbcl swift swiftc swipl',
    { install: 'it', confinedTrial: ['--version'] },
  ),
  ...tools('go zig', { install: 'it', confinedTrial: ['version'] }),
  ...tools('ocaml ocamlopt', { install: 'it', confinedTrial: ['-version'] }),
  python3: { ...PYTHON, aliases: ['python', 'py'] },
  python: { ...PYTHON, aliases: ['python3'] },
  java: JDK,
  javac: JDK,
  node: { install: 'Node.js', trial: ['-e', '0'] },
  'g++': {
    install: 'a C++ compiler (on Debian or Ubuntu: apt install g++)',
    aliases: ['clang++', 'c++'],
    // An empty library takes the compiler, the headers, the assembler and the linker.
    trial: ['-std=c++17', '-shared', '-include', 'cstdio', '-x', 'c++', devNull, '-o', devNull],
  },
};

const KNOWN: Readonly<Record<string, Tool>> = {
  ...FOR_BOTS,
  bwrap: { install: 'bubblewrap (on Debian or Ubuntu: apt install bubblewrap)' },
  ...tools('prlimit setpriv unshare mount', { install: 'util-linux' }),
};

export const TOOLCHAINS = Object.keys(FOR_BOTS);

export const toolNamed = (name: string): Tool | undefined =>
  Object.hasOwn(KNOWN, name) ? KNOWN[name] : undefined;
