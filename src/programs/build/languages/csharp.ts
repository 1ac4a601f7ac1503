import { filesCalled, madeUp, nearest, type RecipeFile } from '../recipe-files.ts';
import { allOf, bareCode, readText, withoutComments } from '../source-text.ts';
import { planForSdk, projectFor } from './dotnet.ts';
import { asArgument, BUILT_NAME, type LanguageFacts, type Plan, type Sources } from './language-facts.ts';
import { apt, brew, get, winget } from './tool.ts';

const CSPROJ = /\.csproj$/i;
const MAIN = /\bstatic\s[\w\s<>.]{0,80}\bMain\s*\(/;
const PREAMBLE = /^[ \t]*#.*|\b(global\s+)?using\s+(static\s+)?[\w.]+\s*(=[^;]*;?|;)|\[assembly:[^\]]*\]?/gm;
const DECLARATION =
  /^\s*(\[|$|((public|internal|static|sealed|abstract|partial|readonly|unsafe|file|ref)\s+)*(namespace|class|struct|record|interface|enum|delegate)\b)/;
/** What Mono's compiler and library do not have. */
const MODERN =
  /\bSystem\.Text\.Json\b|\bnamespace\s+[\w.]+\s*;|\brecord\s+\w|\bswitch\s*\{|\bnew\s*\(|\bPriorityQueue<|\bstring\?/;

/** How mcs says that a feature, or a part of the standard library, is unknown to it. */
const MONO_MAY_LACK = /error CS1644|error CS(0117|0234|1061|1501):.*`(System|string|int|long|double)\b/;
const NEEDS_SDK = 'needs "dotnet", as it may use what Mono does not have; install the .NET SDK';

const USINGS = ['', '.Collections.Generic', '.IO', '.Linq', '.Threading', '.Threading.Tasks'];

/** Those that the SDK implies. Nothing may come before a `#define`. */
const withUsings = (text: string): string =>
  /^[ \t]*#\s*(define|undef)\b/m.test(text)
    ? text
    : `${USINGS.map((name) => `using System${name};`).join(' ')}\n#line 1\n${text}`;

const MONO = {
  install: get('Mono', {
    linux: apt('mono-mcs'),
    darwin: brew('mono'),
    win32: 'from https://www.mono-project.com/download/stable/',
  }),
  trial: ['--version'],
};

const hasStatementsOnTop = (code: string): boolean => !DECLARATION.test(code.replace(PREAMBLE, ''));
const startsAProgram = (code: string): boolean => MAIN.test(code) || hasStatementsOnTop(code);
const typesIn = (code: string): string[] =>
  allOf(code, /(?<!partial\s)\b(?:class|struct|interface|enum|record(?:\s+(?:class|struct))?)\s+(\w+)/g);

export const csharp: LanguageFacts = {
  title: 'C#',
  extensions: ['.cs'],
  tools: ['dotnet'],
  otherTools: ['mcs', 'mono'],
  programs: {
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
  },
  packages: ['dotnet-sdk-10.0|dotnet-sdk-8.0|mono-mcs'],
  syntax: 'braces',
  codeOf: bareCode,
  startsAProgram: { test: startsAProgram },
  needs(text, otherText) {
    const [code, other] = [bareCode(text), bareCode(otherText)];
    const interpolated = allOf(withoutComments(text), /\$@?"(.*)/g).flatMap((line) =>
      allOf(line, /\{([^{}]*)/g),
    );
    const words = new Set([code, ...interpolated].join(' ').match(/\w+/g));
    const own = new Set(typesIn(code));
    const extensions = allOf(other, /\b(\w+)(?:<[^()]{0,200}>)?\s*\(\s*this\s/g);
    const names = [...typesIn(other), ...allOf(other, /\bpartial\s+\w+\s+(\w+)/g), ...extensions];
    if (startsAProgram(other)) return false;
    return names.some((name) => words.has(name) && !own.has(name)) || /\bglobal\s+using\b/.test(other);
  },
  project: { file: /\.(csproj|slnx?)$/i, outputs: ['bin', 'obj', '.vs'], builder: 'dotnet' },
  plan,
  env: (heapMb) => ({
    // Numbers are written alike in every country, and the machine needs no ICU.
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    DOTNET_SYSTEM_GLOBALIZATION_PREDEFINED_CULTURES_ONLY: '0',
    ...(heapMb && {
      DOTNET_GCHeapHardLimit: (heapMb * 2 ** 20).toString(16),
      DOTNET_PROCESSOR_COUNT: '2',
      // It would map a file that is far larger than a confined bot may have.
      DOTNET_EnableWriteXorExecute: '0',
    }),
  }),
};

function plan(bot: Sources): Plan {
  const { entry, machine } = bot;
  // These would ask for one SDK alone, or for the network.
  const all = bot.files().filter(({ name }) => !/(^|\/)(global\.json|nuget\.config)$/i.test(name));
  const projects = filesCalled(all, CSPROJ).filter(({ path }) => /\bSdk\b/.test(readText(path)));
  const project = nearest(projects, entry);
  const codeOf = ({ path }: RecipeFile): string => bareCode(readText(path));
  const isRival = (file: RecipeFile): boolean =>
    file.name !== entry && nearest(projects, file.name) === project && startsAProgram(codeOf(file));
  const namesItsStart = project && readText(project.path).includes('<StartupObject>');
  const rivals = namesItsStart ? [] : filesCalled(all, /\.cs$/i).filter(isRival);
  const files = all.filter((file) => !rivals.includes(file));
  const sources = filesCalled(files, /\.cs$/i).filter(({ name }) => !nearest(projects, name));

  const sdk = machine.has('dotnet') ? machine.versionOf('dotnet', '--list-sdks') : undefined;
  const isForMono = (code: string): boolean => !MODERN.test(code) && !hasStatementsOnTop(code);
  if (!sdk && !project && machine.has('mcs') && sources.map(codeOf).every(isForMono)) {
    const names = sources.map(({ name }) => asArgument(name));
    const program = `${BUILT_NAME}.exe`;
    return {
      files: () => files.map((file) => (sources.includes(file) ? { ...file, rewrite: withUsings } : file)),
      build: ['mcs', '-nowarn:105', '-optimize+', '-unsafe', `-out:${program}`, ...names],
      run: ['mono', program],
      product: program,
      lack: (output) => (MONO_MAY_LACK.test(output) ? NEEDS_SDK : undefined),
    };
  }
  if (!sdk) machine.prove('dotnet');
  const model = files.find(({ name }) => name === entry)!;
  const made = project ? undefined : madeUp(model, `${BUILT_NAME}.csproj`, projectFor(sources));
  return planForSdk(bot, made ? [...files, made] : files, made ?? project!, sdk ?? [8, 0]);
}
