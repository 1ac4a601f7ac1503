/**
 * The ways in which this checkout is meant to differ from the release. Each entry has a `reason`, and `at`: a
 * pattern for the heading of a difference, which reads `CASE: 2. COMMAND -> PART`. Then it has one of these:
 *
 * - `was` and `now`. The release's text `was`, a string or a global pattern, now reads `now`.
 * - `apartFrom`. What this global pattern matches is left out on both sides.
 * - `newKey`. A JSON document, or a line that is one, has a key at this path that the release lacks. Dots part
 *   the path, and `*` is any key or index. `beside` may give keys and values that the same object must have.
 * - `newPart: true`. The release has no such part at all, as with a file that it did not write.
 * - `rewritten: true`. The part is not compared, and either side may lack it.
 *
 * All else in the part must still be the same.
 */
import { INTENDED_IN_PLAY } from './intended-play.mjs';
import { because, INTENDED_IN_RUNS } from './intended-runs.mjs';

const ABOUT_RULES = 'which version of the rules is played';
const RULES_FLAG = '  --rules-version <n>  play an earlier version of the rules\n';
const GAME_FLAG = 'make a game of your own known: its folder or module';
const STANDINGS = /(karst tournament |\/api\/tournament').*-> stdout$/;
const REPORT = /-> file .*\.html$/;
const NEW_FLAGS =
  /^ {2}--(form|roster|kit|gradebook|column|db(?=.*karst tournament)|deadline) .*\n( {3,}.*\n)*/gm;
const WITH_ACCENT = /saved .*(windows-1252|utf16-unmarked)/;

export const INTENDED = [
  ...because('The manual is arranged by reader.', {
    at: /-> file rubrics\/(?!cavern)/,
    was: 'docs/teaching.md',
    now: 'docs/teacher/rubrics.md',
  }),
  ...because('Equal scores do not show that two bots played alike.', {
    at: /karst compare .*-> stdout$/,
    was: 'they did the same',
    now: 'they scored the same',
  }),
  ...because(
    'There are more commands, and the help groups them by who uses them.',
    {
      at: /^help: \d+\. karst( --help)? -> stdout$/,
      apartFrom: /^(Commands:|For players:)\n[\s\S]*?(?=^Examples:)|\nThe manual .*\n.*\n/gm,
    },
    { at: /-> stderr$/, apartFrom: /(?<=unknown command "\w+"; choose ).*/g },
  ),
  ...because(
    'A bot is told the rules version.',
    { at: /-> file seen\.jsonl$/, newKey: 'rulesVersion', beside: { type: 'start' } },
    {
      at: /karst new .* -> file .*(README\.md|karst\.ts)$/,
      was: /^ {2}game: "\w+";\n/gm,
      now: `$&  /** ${ABOUT_RULES} */\n  rulesVersion: number;\n`,
    },
    { at: /-> file schemas\//, was: /^( +)"game",\n/gm, now: '$&$1"rulesVersion",\n' },
    { at: /-> file schemas\//, newKey: '$defs.start.properties.rulesVersion' },
  ),
  ...because(
    "The types of Race and Rogue say what a board's characters mean.",
    { at: /-> file schemas\/race/, newKey: '$defs.view.properties.board.description' },
    { at: /-> file schemas\/rogue/, newKey: '$defs.action.oneOf.*.properties.item.description' },
    {
      at: /-> file .*(README\.md|karst\.ts|rogue\.json)$/,
      apartFrom: /(?<=nothing on it|those in sight( or remembered)?): .*?(?= \*\/$|",?$)/gm,
    },
    {
      at: /-> file .*(README\.md|karst\.ts)$/,
      apartFrom: /^ *\/\*\* (a text for each row|its letter, as in).*\n/gm,
    },
  ),
  ...because("The workbench's worker may run Python, from files that the page hands it.", {
    at: /bench\.worker.* -> stdout$/,
    was: "script-src 'self' blob:\n",
    now: "script-src 'self' blob: 'wasm-unsafe-eval'; connect-src blob:\n",
  }),
  ...because('A missing key is called missing, also where it must be one of a few values.', {
    at: /dig-(server|clients)/,
    was: /(?<=role\\?") must be/g,
    now: ' is missing; it must be',
  }),
  ...because('A tournament with Swiss rounds has schema version 2.', {
    at: /user_version = 99.* -> stderr$/,
    was: 'this one reads 1',
    now: 'this one reads 2',
  }),
  ...because(
    'A tournament records which Karst played its games.',
    { at: /, table tournament$/, newKey: '*.terms.versions' },
    { at: /karst tournament .*--json( .*)? -> stdout$/, newKey: 'playedBy' },
    { at: /\/api\/tournament' -> stdout$/, newKey: 'playedBy' },
    { at: /--games .*--json -> stdout$/, newKey: 'games.*.karst' },
  ),
  ...because(
    'The champions of Dig, Race and Rogue play otherwise, so no case compares their moves.',
    { at: /karst tournament .* -> stderr$/, apartFrom: /^The games so far were played with Karst .*\n/gm },
    {
      at: /(karst list|library\.mjs).* -> stdout$/,
      was: 'what it finds hardest',
      now: 'a mix of hard tunnels',
    },
  ),
  ...because("The report's standings have no line breaks inside a row.", {
    at: REPORT,
    was: /(<\/t[hd]>)\n +(<t[hd][ >])/g,
    now: '$1$2',
  }),
  ...because(
    "There are commands and flags for games of one's own, and for earlier rules.",
    {
      at: /edited\.json -> stderr$/,
      was: /unknown game "chess".*/g,
      now: '$&, or name a game of your own with --game PATH',
    },
    { at: /^help: .*(play|run|compare|tournament)/, was: /^ {2}--map .*\n/gm, now: `$&${RULES_FLAG}` },
    { at: /^help: .*karst map/, was: /^( {2}-(?:(?! {2}).)+ {2})/gm, now: '$1  ' },
    { at: /^help: .*karst map/, was: /^ {2}--set .*\n/gm, now: `$&${RULES_FLAG}` },
    { at: /^help: .*karst replay/, was: /^( {2}[-f](?:(?! {2}).)+ {2})/gm, now: '$1   ' },
    { at: /^help: .*karst replay/, was: /^ {2}--web .*\n/gm, now: `$&  --game <path>  ${GAME_FLAG}\n` },
    { at: /^help: .*karst serve/, was: /^ {2}-h,/gm, now: `  --game <path>        ${GAME_FLAG}\n$&` },
    { at: /^help: .*karst tournament/, was: /^ {2}-n,/gm, now: `  --game <path>        ${GAME_FLAG}\n$&` },
    { at: /^help: .*karst worker/, was: /^ {2}-j,/gm, now: `  --game <path>   ${GAME_FLAG}\n$&` },
  ),
  ...because(
    'A letter from a Windows code page is not guessed. The file loads, and a message says to save it as UTF-8.',
    { at: WITH_ACCENT, was: /[àéë]/g, now: '\uFFFD' },
    { at: WITH_ACCENT, was: '[90, 111, 235]', now: '[90, 111, 660]' },
    {
      at: /saved (map|seed list), accent in a (cell|seed).*stderr$/,
      was: /\n$/g,
      now: '; save the file as UTF-8\n',
    },
    ...['windows-1252', 'utf16-unmarked'].flatMap((form) =>
      [
        ['bot.json, accent in the name', `${form}/bot.json`],
        ['rubric, accent in a name', `${form}/rubric.yaml`],
        ['Java, accent in a name', `<scratch>/work/${form}/Bot.java`],
        ['replay', `${form}/game.json`],
      ].map(([name, file]) => ({
        at: new RegExp(`^saved ${name}: .*${form}.* -> stderr$`),
        was: /^/g,
        now: `${file}: some of its letters cannot be read; save it as UTF-8\n`,
      })),
    ),
  ),
  ...because('A file too small to compress does not vary by encoding.', {
    at: /request\.mjs '\/' 'HEAD/,
    was: /(image\/svg.*?no-referrer\n)vary: Accept-Encoding\n/gs,
    now: '$1',
  }),
  ...because(
    'Rows that changed after the reveal are marked, and the teacher is told how to play again on fresh seeds.',
    { at: STANDINGS, newKey: 'standings.*.changedAfterReveal' },
    { at: STANDINGS, apartFrom: /,(changedAfterReveal|true|false)$|(?<=^,.*),$/gm },
    { at: STANDINGS, apartFrom: / {2}\*$|^\n\* Changed or came after .*\n/gm },
    { at: REPORT, apartFrom: /^\.late .*\n|<(small|p) class="late">.*?<\/\1>/gm },
    { at: /, table tournament$/, newKey: '*.terms.notes' },
    { at: /karst tournament .*-> stderr$/, apartFrom: /^To play everyone again on fresh seeds:\n.*\n/gm },
    { at: /after changes: 4\..*-> stderr$/, was: /^The seeds were revealed before .*\n/gm, now: '' },
  ),
  ...because('The standings say whether entrants are still building.', { at: STANDINGS, newKey: 'stage' }),
  ...because(
    'A game that timed out is not played anew.',
    {
      at: /, schema$/,
      was: '1 if a first try timed out',
      now: '1 where the first release played a timed-out game anew',
    },
    { at: /^tournament with a timeout/, was: /(?<=retried": )1/g, now: '0' },
    { at: /^tournament with a timeout/, was: /(?<=retried":)true/g, now: 'false' },
  ),
  ...because(
    'A comparison stops by a rule that rare disasters do not fool, and says how it stands.',
    ...['ahead', 'moreSeeds', 'fewestSeeds'].map((newKey) => ({ at: /karst compare .*--json/, newKey })),
    { at: /karst compare /, apartFrom: /^A was ahead on .*\nIf they go on .*\n/gm },
    { at: /karst compare cavern shortest greedy/, apartFrom: /-?\d[\d,.]*| +/g },
  ),
  ...because(
    'Intervals keep their 95%, and stay within what is possible.',
    { at: /-> stdout$/, apartFrom: /(?<="ci95": ?)(\[[^\]]*\]|null)|\(95%: .*?\)/g },
    { at: STANDINGS, apartFrom: /(?<=^ *(\d+|rank) .*) +(95% interval|\S+ to \S+|-)(?= )/gm },
    { at: /tournament .*--csv -> stdout$/, apartFrom: /(?<=^\d+(,[^,\n]*){3}),[^,\n]*,[^,\n]*/gm },
    { at: /run .*-q --csv -> stdout$/, apartFrom: /(?<=^[^,\n]*,\d+,[\d.]+),[^,\n]*,[^,\n]*/gm },
    {
      at: REPORT,
      apartFrom: /<td>([^<]+ to [^<]+|-)<\/td>(?=<td class="plot">)|<svg width="100%".*?<\/svg>/g,
    },
  ),
  ...because(
    'There are commands and flags for a class, and more measures in a rubric.',
    { at: /^help: .*karst (new|tournament|grade) /, apartFrom: NEW_FLAGS },
    { at: /^help: .*karst tournament/, apartFrom: /^ {2}dir .*/gm },
    { at: /^help: .*karst grade/, apartFrom: /(?<=^ {2}(bot|--all|--feedback)) .*(\n {3,}.*)*| +/gm },
    { at: /measure\.yaml .*-> stderr$/, was: 'points or stats', now: 'points, par, ending.NAME or stats' },
    { at: /-> file rubrics\/cavern\.yaml$/, rewritten: true },
  ),
  ...because(
    "A class's marks say whose they are and who was late, and each student gets a page.",
    { at: /karst grade .*--all .*-> (stdout|file marks\.csv)$/, apartFrom: /,(id,late|,false)$/gm },
    { at: /-> (file|mode of) feedback\/.*\.html$/, newPart: true },
  ),
  ...because('Whoever cannot play, or forfeits a game of a marking, is named.', {
    at: /karst (grade|tournament) .*-> stderr$/,
    apartFrom: /^(Handed in nothing that Karst can run|.*: forfeited (every game|\d+ of \d+ games)): .*\n/gm,
  }),
  ...because(
    "A bot may leave gold lying, as a solver does in some forms of Cornell's assignment.",
    {
      at: /karst new cavern .* -> file .*(README\.md|karst\.ts)$/,
      was: '{ type: "leave" }',
      now: '{\n      type: "leave";\n      /** so much of the gold stays behind */\n      goldLeft?: number;\n    }',
    },
    { at: /-> file schemas\/cavern\.json$/, newKey: '$defs.action.*.*.properties.goldLeft' },
  ),
  ...because(
    "Cavern's Java starter is written from the adapter that plays every form of Cornell's assignment.",
    { at: /^starters in java: .* my-cavern\/(game|submit)\/\w+\.java$/, rewritten: true },
    { at: /^starters in java: .* my-cavern\/README\.md$/, apartFrom: /^Edit `submit.*?\n\n/gms },
  ),
  ...because('A find file plays alone.', {
    at: /^run on maps: \d+\. karst run cavern --map cavern -s 1 ->/,
    rewritten: true,
  }),
  ...INTENDED_IN_RUNS,
  ...INTENDED_IN_PLAY,
];
