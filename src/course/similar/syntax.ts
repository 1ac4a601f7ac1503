// As much of each language as it takes to tell names, comments and strings from the rest.
// It is no parser, since code that does not compile counts too, and a file can be made to stall a parser.

import { extname } from 'node:path';
import { ROWS } from '../../programs/build/languages.ts';

export interface Syntax {
  /** Its groups are what is passed over, a string, a number and a word. Any other match is a sign. */
  readonly pattern: RegExp;
  /** Every other word is a name. */
  readonly keywords: ReadonlySet<string>;
  /** Words that can be added or taken away at no cost. */
  readonly fillers: ReadonlySet<string>;
}

// A comment or a string needs no end, so no pattern fails far from its start and the time stays linear.
const SLASHES = [/\/\/.*/, /\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))/];
const HASH = /#.*/;
const TRIPLE_QUOTED = /[rRuU]?(?:"""[\s\S]*?(?:"""|$(?![\s\S]))|'''[\s\S]*?(?:'''|$(?![\s\S])))/;
const DOUBLE_QUOTED = /"(?:[^"\\\n]|\\.)*"?/;
const SINGLE_QUOTED = /'(?:[^'\\\n]|\\.)*'?/;
const BACK_QUOTED = /`(?:[^`\\]|\\[\s\S])*`?/;
const CHARACTER = /'(?:[^'\\\n]|\\[^\n][^'\n]{0,8})'/;
const OWN_MEMBER = /\b(?:this|self)(?:\.|->)|\bstd::/;
const IMPORT = /^[ \t]{0,40}(?:import|package|using|use)[ \t][^;\n]*/;

const words = (list: string): Set<string> => new Set(list.split(' '));
const anyOf = (patterns: readonly RegExp[]): string => patterns.map(({ source }) => source).join('|');

function syntax(passedOver: RegExp[], strings: RegExp[], keywords: string, fillers = ''): Syntax {
  const groups = [anyOf(passedOver), anyOf(strings), '\\d[\\w.]*', '[\\p{L}_$][\\p{L}\\p{M}\\p{N}_$]*'];
  return {
    pattern: new RegExp(`${groups.map((group) => `(${group})`).join('|')}|[=!]==?|->|\\S`, 'gmu'),
    keywords: words(`if else for while return break continue true false ${keywords}`),
    fillers: words(fillers),
  };
}

const BRACED = 'do switch case default try catch finally throw new class null';

const LIKE_JAVA = syntax(
  [...SLASHES, IMPORT, /^[ \t]{0,40}#[ \t]{0,40}(?:include|pragma).*/, /@\w+/, OWN_MEMBER],
  [TRIPLE_QUOTED, DOUBLE_QUOTED, BACK_QUOTED, CHARACTER],
  `${BRACED} void struct enum extends implements instanceof nullptr fn func fun`,
  'public private protected static final const constexpr inline override pub mut',
);

/** The usual forms of types, without which TypeScript is JavaScript. */
const TYPE = String.raw`(?:readonly )?(?:number|string|boolean|void|null|undefined|any|unknown|const|[A-Z]\w{0,60})\b(?:<[^\n;=(){}]{1,80}>|\[[\w'"]{0,20}\]){0,3}`;
const TYPES = [
  new RegExp(String.raw`(?:\??: ?|\bas |\bsatisfies )${TYPE}(?: \| ${TYPE}){0,5}(?![.(\w])`),
  /(?<=\w)<[\w ,|<>[\]]{1,80}>(?=\()/,
  /(?<=[\w)\]])!(?!=)/,
  /\bundefined\b|\bvoid 0\b|\bimplements [\w, <>]{1,80}/,
  new RegExp(
    String.raw`: (?:readonly )?(?:\[[\w ,:]{0,40}${TYPE}\](?:\[\])?|\([^\n()]{0,80}\) => ${TYPE})(?= ?[,)={;])`,
  ),
  /^(?:export )?(?:interface \w|type \w+ ?[=<]).*(?:\n[ \t].*)*/,
];

const JAVASCRIPT = syntax(
  [
    ...SLASHES,
    /^#!.*/,
    /^import\b[^;'"]{0,400}['"][^'"\n]*['"]?/,
    /^export \{[^}]{0,400}\}/,
    /#/,
    OWN_MEMBER,
    ...TYPES,
  ],
  [DOUBLE_QUOTED, SINGLE_QUOTED, BACK_QUOTED],
  `${BRACED} function of in typeof instanceof extends yield await`,
  'const let var export static async private public protected readonly override',
);

const ANNOTATION =
  /(?::|->) ?(?:int|float|str|bool|list|dict|set|tuple|None|[A-Z][a-z]\w{0,60})\b(?:\[[^\n=():]{1,80}\])?(?= ?[,)=:])/;

const PYTHON = syntax(
  [
    HASH,
    TRIPLE_QUOTED,
    IMPORT,
    /^[ \t]{0,40}from [\w.]+ import.*/,
    OWN_MEMBER,
    /\bself\b/,
    ANNOTATION,
    /\\$/,
  ],
  [/[rbfRBF]{1,2}(?=["'])(?:"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)/, DOUBLE_QUOTED, SINGLE_QUOTED],
  'def class elif in is not and or None True False lambda try except finally raise with yield del',
  'pass',
);

const SCRIPTED =
  'do done then fi elif elsif elseif end case esac in def sub function unless until not and or nil';
const script = (...comments: RegExp[]): Syntax =>
  syntax([...comments, OWN_MEMBER], [DOUBLE_QUOTED, SINGLE_QUOTED], SCRIPTED, 'local my');
/** In a shell `$#` and `${#list}` begin no comment. */
const SCRIPT = script(/(?<![${])#.*/);

/** Ruby and Perl also have blocks of documentation, and lines that load a library. */
const RUBY_OR_PERL = script(
  /(?<!\$)#.*/,
  /^=[a-z][\s\S]*?(?:^=(?:end|cut)\b|$(?![\s\S]))/,
  /^(?:use|require|require_relative) .*/,
);

const BY_NAME = { braces: LIKE_JAVA, javascript: JAVASCRIPT, python: PYTHON, script: RUBY_OR_PERL };

/** Languages that have no row, and run through a manifest. */
const EXTENSIONS: readonly (readonly [Syntax, string])[] = [
  [LIKE_JAVA, 'kt scala swift dart groovy zig d'],
  [JAVASCRIPT, 'cts'],
  [SCRIPT, 'sh bash zsh r jl ex exs nim cr tcl awk'],
  [script(...SLASHES, HASH), 'php'],
  [script(/--\[\[[\s\S]*?(?:\]\]|$(?![\s\S]))/, /\{-[\s\S]*?(?:-\}|$(?![\s\S]))/, /--.*/), 'lua hs'],
  [syntax([/\(\*[\s\S]*?(?:\*\)|$(?![\s\S]))/], [DOUBLE_QUOTED, CHARACTER], 'let in match with fun'), 'ml'],
  [syntax([/;.*/], [DOUBLE_QUOTED], 'define defn defun let cond lambda'), 'lisp scm rkt clj'],
];

const BY_EXTENSION = new Map<string, Syntax>([
  ...ROWS.flatMap(({ extensions, parts = [], syntax: name }) =>
    [...extensions, ...parts].map((extension) => [extension, BY_NAME[name]] as const),
  ),
  ...EXTENSIONS.flatMap(([found, list]) =>
    list.split(' ').map((extension) => [`.${extension}`, found] as const),
  ),
]);

/** Undefined for a file that is no source code. A script with no extension goes by its first line. */
export function syntaxOf(name: string, firstLine: string): Syntax | undefined {
  const known = BY_EXTENSION.get(extname(name).toLowerCase());
  if (known || !firstLine.startsWith('#!')) return known;
  return firstLine.includes('python') ? PYTHON : firstLine.includes('node') ? JAVASCRIPT : SCRIPT;
}
