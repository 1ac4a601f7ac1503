// The languages that need no build.

import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { asArgument, type LanguageFacts, pathsOf, withEndings } from './language-facts.ts';
import { apt, brew, everywhere, get, winget } from './tool.ts';

export const module: LanguageFacts = {
  title: 'TypeScript and JavaScript',
  extensions: ['.ts', '.mts', '.js', '.mjs', '.cjs'],
  tools: ['node'],
  programs: { node: { install: get('Node.js', everywhere('from https://nodejs.org')), trial: ['-e', '0'] } },
  packages: [],
  starter: { lang: 'ts', aliases: ['typescript'], main: 'bot.ts' },
  comesFirst: true,
  syntax: 'javascript',
  startsAProgram: /\bexport\s+default\b|\bas\s+default\b|\bmodule\.exports\s*=/,
  signsOfABot: [/\bexport\s+default\b|\bmodule\.exports\s*=/, /\bview\b/],
  hint: /\bexport\s+default\b|\bmodule\.exports\b/,
  filesMeantBy: (word) =>
    withEndings([word.replace(/\.\w+$/, '')], '.ts', '.mts', '.js', '.mjs', '/index.ts', '/index.js'),
};

export const CALLS_PLAY = /\bkarst\.play\(|^from karst import .*(\bplay\b|\*)/m;

const PYTHON = {
  install: get('Python 3', {
    linux: apt('python3'),
    darwin: brew('python'),
    win32: winget('Python.Python.3.13'),
  }),
  trial: ['-c', 'import json'],
};

export const python: LanguageFacts = {
  title: 'Python',
  extensions: ['.py'],
  tools: ['python3'],
  programs: {
    python3: { ...PYTHON, aliases: ['python', 'py'] },
    python: { ...PYTHON, aliases: ['python3'] },
  },
  packages: ['python3'],
  interpreter: 'python3',
  starter: {
    lang: 'python',
    aliases: ['py'],
    main: 'bot.py',
    library: {
      files: ['karst.py'],
      usedBy: /^([^#\n]*[;:])?[ \t]*(import[ \t][\w \t,.]*\bkarst\b|from[ \t]+karst[ \t])/m,
    },
  },
  comesFirst: true,
  syntax: 'python',
  startsAProgram: /^if\s+__name__\s*==|\bstdin\b|\binput\(/m,
  signsOfABot: [new RegExp(`${CALLS_PLAY.source}|["']ready["']`, 'm')],
  hint: /\bimport\s+karst\b/,
  impliedWords: (text) =>
    [...text.matchAll(/^[ \t]*from[ \t]+\.*(\w[\w.]{0,200})[ \t]+import[ \t]*(\([^()]*\)|.*)/gm)].flatMap(
      ([, from, names]) => (names!.match(/\w+/g) ?? []).map((name) => `${from}.${name}`),
    ),
  filesMeantBy: (word) => withEndings(pathsOf(word), '.py', '/__init__.py'),
};

/** Documentation from `=begin` or `=head1` on, lines of comment, and what follows the program's end. */
const NO_CODE = /^=[a-z][\s\S]*?(^=(end|cut)\b|(?![\s\S]))|^[ \t]*#.*|^__(END|DATA)__[\s\S]*/gm;
const scriptCodeOf = (text: string): string => text.replace(NO_CODE, '');

export const ruby: LanguageFacts = {
  title: 'Ruby',
  extensions: ['.rb'],
  tools: ['ruby'],
  programs: {
    ruby: {
      install: get('Ruby', {
        linux: apt('ruby'),
        darwin: brew('ruby'),
        win32: winget('RubyInstallerTeam.Ruby.3.4'),
      }),
      trial: ['-rjson', '-e', '0'],
    },
  },
  packages: ['ruby'],
  interpreter: 'ruby',
  starter: {
    lang: 'ruby',
    aliases: ['rb'],
    main: 'bot.rb',
    library: {
      files: ['karst.rb'],
      usedBy: /^([^#\n]*;)?[ \t]*require(_relative)?[ (]*["'](\.\/)?karst(\.rb)?["']/m,
    },
  },
  syntax: 'script',
  codeOf: scriptCodeOf,
  startsAProgram: /\bKarst\.play\b|\bSTDIN\b|\$stdin\b|(?<![.\w])gets\b|\bARGF\b|==\s*__FILE__|__FILE__\s*==/,
  hint: /\bKarst\.play\b/,
  imports: /\b(require(_relative)?|autoload)\b.*/g,
  filesMeantBy: (word) => withEndings([word, `lib/${word}`], word.endsWith('.rb') ? '' : '.rb'),
  // Its own folder stays off the load path, where a set.rb or a matrix.rb would hide the standard library's.
  plan: ({ folder, entry, files }) => ({
    files,
    // Only since 3.2 does Ruby load Set by itself.
    run: ['ruby', '-rset', ...(existsSync(join(folder, 'lib')) ? ['-Ilib'] : []), asArgument(entry)],
  }),
};

export const perl: LanguageFacts = {
  title: 'Perl',
  extensions: ['.pl'],
  parts: ['.pm'],
  tools: ['perl'],
  programs: {
    perl: {
      install: get('Perl', {
        linux: apt('perl'),
        darwin: brew('perl'),
        win32: winget('StrawberryPerl.StrawberryPerl'),
      }),
      trial: ['-MJSON::PP', '-e', '0'],
    },
  },
  packages: ['perl'],
  interpreter: 'perl',
  syntax: 'script',
  codeOf: (text) => scriptCodeOf(text).replaceAll('::', '/'),
  startsAProgram: /\bSTDIN\b|<>|\b(unless|not|!)[ (]*caller\b/,
  imports: /\b(use|require)[ \t][^;\n]*/g,
  filesMeantBy: (word) => withEndings([word, `lib/${word}`], /\.p[lm]$/.test(word) ? '' : '.pm'),
  plan: ({ entry, files }) => ({
    files,
    run: ['perl', ...new Set(['-I.', `-I${posix.dirname(entry)}`, '-Ilib']), asArgument(entry)],
  }),
  // Hashes get one order, and so a seed one result. The user's PERLIO could hide a missing flush.
  env: () => ({ PERL_HASH_SEED: '0', PERL_PERTURB_KEYS: '0', PERLIO: '' }),
};
