import { randomUUID } from 'node:crypto';
import { devNull, tmpdir } from 'node:os';
import { posix } from 'node:path';
import { filesCalled } from '../recipe-files.ts';
import { bareCode, readText, withoutComments } from '../source-text.ts';
import { CARGO_TOML, defaultRunOf, EDITION_2024, planForCargo } from './cargo.ts';
import {
  asArgument,
  BUILT_PROGRAM,
  type LanguageFacts,
  type Plan,
  type Sources,
  withEndings,
} from './language-facts.ts';
import { apt, everywhere, get } from './tool.ts';
import { isOlder } from './version.ts';

const RUSTUP = 'with rustup, from https://rustup.rs';
const install = get('Rust', { ...everywhere(RUSTUP), linux: `${apt('rustc cargo')}; or ${RUSTUP}` });

/** What the edition of 2024 refuses, and the one before takes. */
const BEFORE_2024 =
  /\bgen\b|\bstatic\s+mut\b|(?<!unsafe\s)\bextern\s+\{|#\[no_mangle|\b(set|remove)_var\b|\bref\s|[(,]\s*&\w+\s*[,)][^|\n]{0,400}\|/;
/** What only that edition takes: chains of `let`, and an `impl Trait` that borrows without saying so. */
const SINCE_2024 =
  /&&\s*let\b|\b(if|while)\s+let\b[^{;]{0,400}&&|&(mut )?\w[^{;]{0,400}->\s*impl\b(?![^{]{0,400}')/;

export const rust: LanguageFacts = {
  title: 'Rust',
  extensions: ['.rs'],
  tools: ['rustc'],
  programs: {
    rustc: {
      install,
      /** Links the empty library on its stdin. Its object files, which it removes, are named after the crate. */
      get trial(): string[] {
        const crate = `trial_${randomUUID().slice(0, 8)}`;
        const scratch = process.platform === 'linux' ? '/tmp' : tmpdir();
        return [
          ...['-', '--edition', '2021', '--crate-type', 'cdylib', '--crate-name', crate],
          // Only the linker is sent to the null device: rustc would make a folder beside it.
          ...[
            '--out-dir',
            scratch,
            ...(process.platform === 'linux' ? ['-C', `link-args=-o ${devNull}`] : []),
          ],
        ];
      },
    },
    cargo: { install, trial: ['--version'] },
  },
  packages: ['rustc', 'cargo'],
  starter: {
    lang: 'rust',
    aliases: ['rs'],
    main: 'bot.rs',
    library: { files: ['karst.rs', 'json.rs'], usedBy: /\bmod\s+karst\s*;/ },
  },
  syntax: 'braces',
  codeOf: withoutComments,
  startsAProgram: /\bfn\s+main\s*\(/,
  hint: /\bmod\s+karst\b/,
  imports: /\bmod\s+\w+\s*;/g,
  filesMeantBy: (word, user) => withEndings([word, `${posix.parse(user).name}/${word}`], '.rs', '/mod.rs'),
  wantsUtf8: true,
  project: { file: CARGO_TOML, outputs: ['target'], builder: 'cargo', entryOf: defaultRunOf },
  plan,
};

function plan(whole: Sources): Plan {
  // Rustup would download another toolchain at home, and could not in a class.
  const files = whole.files().filter(({ name }) => !/(^|\/)rust-toolchain(\.toml)?$/.test(name));
  const bot = { ...whole, files: () => files };
  return planForCargo(bot) ?? planForRustc(bot);
}

function planForRustc({ entry, files, machine }: Sources): Plan {
  const code = filesCalled(files(), /\.rs$/i)
    .map(({ path }) => bareCode(readText(path)))
    .join('\n');
  const version = machine.versionOf('rustc', '--version');
  const has2024 = version !== undefined && !isOlder(version, EDITION_2024);
  const edition = has2024 && SINCE_2024.test(code) && !BEFORE_2024.test(code) ? '2024' : '2021';
  const flags = ['--edition', edition, '-C', 'opt-level=3', '--crate-name', 'bot'];
  return {
    files,
    build: ['rustc', ...flags, '-o', BUILT_PROGRAM, asArgument(entry)],
    run: [`./${BUILT_PROGRAM}`],
  };
}
