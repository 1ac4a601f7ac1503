import { randomUUID } from 'node:crypto';
import { devNull, tmpdir } from 'node:os';

export interface Tool {
  /** What to get on this platform, and how. It follows the word "install". */
  readonly install: string;
  readonly aliases?: readonly string[];
  /** Arguments with which it does next to nothing, and succeeds if it is in order. */
  readonly trial?: readonly string[];
  /** The same for a confined bot alone: a free one's folder may tell a version manager what to run. */
  readonly confinedTrial?: readonly string[];
}

interface Ways {
  readonly linux: string;
  readonly darwin: string;
  readonly win32: string;
}

function get(what: string, { linux, darwin, win32 }: Ways): string {
  if (process.platform === 'darwin') return `${what} (${darwin})`;
  return `${what} (${process.platform === 'win32' ? win32 : linux})`;
}

const apt = (names: string): string => `on Debian or Ubuntu: apt install ${names}`;
const brew = (name: string): string => `with Homebrew: brew install ${name}`;
const winget = (id: string): string => `winget install ${id}`;
const everywhere = (way: string): Ways => ({ linux: way, darwin: way, win32: way });

const XCODE = 'xcode-select --install';
const MINGW = `${winget('BrechtSanders.WinLibs.POSIX.UCRT')}, which is MinGW-w64`;
const RUSTUP = 'with rustup, from https://rustup.rs';
const ON_LINUX_ALONE = {
  darwin: 'it is for Linux alone, so use a virtual machine',
  win32: 'it is for Linux alone, so run Karst in WSL 2: wsl --install',
};

const PYTHON = {
  install: get('Python 3', {
    linux: apt('python3'),
    darwin: brew('python'),
    win32: winget('Python.Python.3.13'),
  }),
  trial: ['-c', 'import json'],
};
const JDK = {
  install: get('a JDK', {
    linux: apt('default-jdk-headless'),
    darwin: brew('--cask temurin'),
    win32: winget('EclipseAdoptium.Temurin.21.JDK'),
  }),
  trial: ['-version'],
};
const RUST = get('Rust', { ...everywhere(RUSTUP), linux: `${apt('rustc cargo')}; or ${RUSTUP}` });
const MONO = {
  install: get('Mono', {
    linux: apt('mono-mcs'),
    darwin: brew('mono'),
    win32: 'from https://www.mono-project.com/download/stable/',
  }),
  trial: ['--version'],
};

/** An empty library takes the compiler, the headers, the assembler and the linker. */
const emptyLibrary = (language: string, header: string): string[] => [
  ...['-shared', '-include', header, '-x', language, devNull],
  ...['-lm', '-o', devNull],
];

const tools = (names: string, tool: Tool): Record<string, Tool> =>
  Object.fromEntries(names.split(' ').map((name) => [name, tool]));

/** Programs that a bot may fairly count on, so that their absence is not its fault. Any other name may be a slip. */
const FOR_BOTS: Readonly<Record<string, Tool>> = {
  ...tools('ant bash clojure gradle kotlin kotlinc lua make mvn scala scalac sh', { install: 'it' }),
  ...tools(
    'bun c++ cabal cc clang clang++ cmake dart deno elixir gfortran ghc guile julia nim npm npx php pypy3 racket Rscript runghc sbcl swift swiftc swipl',
    { install: 'it', confinedTrial: ['--version'] },
  ),
  zig: { install: 'it', confinedTrial: ['version'] },
  ...tools('ocaml ocamlopt', { install: 'it', confinedTrial: ['-version'] }),
  python3: { ...PYTHON, aliases: ['python', 'py'] },
  python: { ...PYTHON, aliases: ['python3'] },
  java: JDK,
  javac: JDK,
  node: { install: get('Node.js', everywhere('from https://nodejs.org')), trial: ['-e', '0'] },
  'g++': {
    install: get('a C++ compiler', { linux: apt('g++'), darwin: XCODE, win32: MINGW }),
    aliases: ['clang++', 'c++'],
    trial: ['-std=c++17', ...emptyLibrary('c++', 'cstdio')],
  },
  gcc: {
    install: get('a C compiler', { linux: apt('gcc libc6-dev'), darwin: XCODE, win32: MINGW }),
    aliases: ['clang', 'cc'],
    trial: emptyLibrary('c', 'stdio.h'),
  },
  ruby: {
    install: get('Ruby', {
      linux: apt('ruby'),
      darwin: brew('ruby'),
      win32: winget('RubyInstallerTeam.Ruby.3.4'),
    }),
    trial: ['-rjson', '-e', '0'],
  },
  perl: {
    install: get('Perl', {
      linux: apt('perl'),
      darwin: brew('perl'),
      win32: winget('StrawberryPerl.StrawberryPerl'),
    }),
    trial: ['-MJSON::PP', '-e', '0'],
  },
  rustc: {
    install: RUST,
    /** Links the empty library on its stdin. It leaves no file, and names its object files after the crate. */
    get trial(): string[] {
      const crate = `trial_${randomUUID().slice(0, 8)}`;
      const scratch = process.platform === 'linux' ? '/tmp' : tmpdir();
      const emit = process.platform === 'linux' ? `link=${devNull}` : 'link';
      return [
        ...['-', '--edition', '2021', '--crate-type', 'cdylib', '--crate-name', crate],
        ...['--emit', emit, '--out-dir', scratch],
      ];
    },
  },
  cargo: { install: RUST, trial: ['--version'] },
  go: {
    install: get('Go', { linux: apt('golang-go'), darwin: brew('go'), win32: winget('GoLang.Go') }),
    // A dry run reads the standard library, and starts the compiler and the linker for their versions.
    trial: ['build', '-n', '-o', devNull, 'cmd/buildid'],
  },
  dotnet: {
    install: get('the .NET SDK', {
      linux: 'on Ubuntu: apt install dotnet-sdk-8.0; on Debian, from https://dotnet.microsoft.com/download',
      darwin: brew('--cask dotnet-sdk'),
      win32: winget('Microsoft.DotNet.SDK.8'),
    }),
    // It fails where there is only a runtime.
    trial: ['msbuild', '-version'],
  },
  mcs: MONO,
  mono: MONO,
};

const KNOWN: Readonly<Record<string, Tool>> = {
  ...FOR_BOTS,
  bwrap: {
    install: get('bubblewrap', { linux: apt('bubblewrap'), ...ON_LINUX_ALONE }),
    trial: ['--version'],
  },
  ...tools('prlimit setpriv unshare mount', {
    install: get('util-linux', { linux: apt('util-linux'), ...ON_LINUX_ALONE }),
    trial: ['--version'],
  }),
  'redis-server': {
    install: get('Redis', {
      linux: apt('redis-server'),
      darwin: brew('redis'),
      win32: 'it has no build for Windows, so in WSL 2: apt install redis-server',
    }),
    trial: ['--version'],
  },
};

export const TOOLCHAINS = Object.keys(FOR_BOTS);

export const toolNamed = (name: string): Tool | undefined =>
  Object.hasOwn(KNOWN, name) ? KNOWN[name] : undefined;
