import { apt, brew, get, type Tool } from '../languages/tool.ts';
import { ROWS } from '../languages.ts';

const ON_LINUX_ALONE = {
  darwin: 'it is for Linux alone, so use a virtual machine',
  win32: 'it is for Linux alone, so run Karst in WSL 2: wsl --install',
};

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
  ...Object.fromEntries(ROWS.flatMap(({ programs }) => Object.entries(programs))),
};

const KNOWN: Readonly<Record<string, Tool>> = {
  ...FOR_BOTS,
  // The sandbox does not show these, which is no more the fault of a script that calls one.
  ...tools('asdf bundle conda mise pipenv poetry pyenv rbenv uv', { install: 'it' }),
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
