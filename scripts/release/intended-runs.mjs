// The intended differences in what a student's commands print. intended.mjs says how an entry is read.

export const because = (reason, ...entries) => entries.map((entry) => ({ reason, ...entry }));

const RUN = /(karst run |library\.mjs).*-> (stdout|screen)/;

export const INTENDED_IN_RUNS = [
  ...because(
    'There is a simulator, a bot can ask for observations, and it is told how the game ended.',
    {
      at: /library\.mjs/,
      apartFrom: /^\{"index exports imagine".*\n|"(imagine|Observed|legalActions|clone)",/gm,
    },
    { at: /-> file .*karst\.ts$/, apartFrom: /^.*\*\/\n {2}(observation|mask)\?: .*\n/gm },
    { at: /-> file schemas\//, apartFrom: /^ +\{\n +"\$ref": "#\/\$defs\/choice"\n +\},\n/gm },
    ...['choice', 'ready.properties.observations', 'turn.properties.observation', 'turn.properties.mask'].map(
      (key) => ({ at: /-> file schemas\//, newKey: `$defs.${key}` }),
    ),
    ...['ending', 'view', 'lastAction', 'events'].flatMap((key) => [
      { at: /-> file schemas\//, newKey: `$defs.end.properties.${key}` },
      { at: /-> file seen\.jsonl$/, newKey: key, beside: { type: 'end' } },
    ]),
  ),
  ...because("Rogue's help says when z stops.", {
    at: /-> screen/,
    was: 'is two steps away',
    now: 'is near, but never into a hit',
  }),
  ...because(
    'There are reviews, and games can start from a turn of a replay.',
    { at: /^help: .*\b(play|run)\b/, apartFrom: /^ {2}--(from|turn|review) .*\n( {3,}.*\n)*/gm },
    {
      at: /-> screen/,
      apartFrom: /^.*review my moves {2}\S*?(?=r\S* watch the replay)|^\S*?(?=r\S* watch the replay)/gm,
    },
    // The viewer's footer shows as many of these as fit.
    { at: /-> screen/, apartFrom: /(?<=play\/pause.* step {2}).*(?=\?\S* help)/g },
    {
      at: /^replay in a terminal: .*after \[\?\]$/,
      apartFrom: /^.*(\br\S* +\S*review|\+ -\S* +\S*speed|next\/previous game)\S*\n|^\n/gm,
    },
    {
      at: /library\.mjs/,
      apartFrom: /^\{"index exports reviewReplay".*\n|"(reviewReplay|Review|ReviewedTurn)",/gm,
    },
  ),
  ...because(
    'There are courses, and Swiss rounds.',
    { at: /^help: .*karst tournament/, apartFrom: /^ {2}--swiss .*\n( {3,}.*\n)*/gm },
    { at: /^help: .*karst worker/, apartFrom: /(?<=^ {2}--redis <url>) .*(\n {3,}.*)*/gm },
  ),
  ...because(
    'A bot is given its params.',
    { at: /-> file seen\.jsonl$|library\.mjs/, apartFrom: /,"params":\{\}/g },
    { at: /-> file .*karst\.ts$/, apartFrom: /^.*--param KEY=VALUE.*\n {2}params: .*\n/gm },
    { at: /-> file schemas\//, newKey: '$defs.start.properties.params' },
    { at: /-> file schemas\//, apartFrom: /(?<="botSeed"),\n +"params"/g },
    { at: /^help: /, apartFrom: /^ {2}--param .*\n( {3,}.*\n)*/gm },
  ),
  ...because(
    'Summaries count the endings, and put misses first.',
    { at: RUN, apartFrom: /^ {2}endings( as \w+)?: .*\n/gm },
    { at: /karst (run|compare) dig /, apartFrom: /^\w+ as detector: \d+ missed in .*\n/gm },
    { at: RUN, apartFrom: /,("games":\d+,"forfeits":\d+,)?"endings":\{[^}]*\}/g },
    { at: /-q --csv -> stdout$/, apartFrom: /(,ending\.\w+)+$|(?<=,)(,\d+)+$/gm },
    { at: /karst run .*--watch -> screen/, apartFrom: /\n+$/g },
    { at: /karst compare .*--json/, apartFrom: /,"games":\d+,"endings":\{[^}]*\}(,"seats":\[[^\]]*\])?/g },
    { at: /karst list .*--json|library\.mjs/, apartFrom: /,"(failures|wins)":\[[^\]]*\]/g },
  ),
  ...because('The worst seeds have no wins, and name forfeits.', {
    at: RUN,
    apartFrom: /^ {2}worst seeds: .*\n|(?<="worst":)\[[^\]]*\]/gm,
  }),
  ...because("A bot's folder is shown beside a name that is not its own.", {
    at: /^saved bot\.json, accent in the name/,
    apartFrom: /(?<=^Zo.) \([\w-]+\)/gm,
  }),
  ...because('A replay as text has the logs, the events and a forfeit.', {
    at: /karst replay .*-> stdout$/,
    apartFrom: /^( {4}(event:|log of|sent:) .*|At the start|\d+\. \S+ forfeits \(\w+\)|)\n/gm,
  }),
  ...because(
    "Starters say how to debug and to play each seat, and Python's library has types and sends numpy's numbers.",
    { at: /karst new .* -> file .*(README\.md|karst\.py)$/, rewritten: true },
    { at: /karst new (dig|race) .* -> stdout$/, apartFrom: / in each seat|^ {2}karst run .*\n/gm },
  ),
  ...because(
    'There are more languages.',
    {
      at: /-> stderr$/,
      was: '.mjs, .py, .java or .cpp',
      now: '.py, .java, .cpp, .rb, .pl, .c, .rs, .go or .cs',
    },
    { at: /-> std(out|err)$/, was: 'java or cpp', now: 'java, cpp, ruby or rust' },
    { at: /--bot looker /, apartFrom: /( {2}\| )?(DOTNET_|GOM|PERL)\w+(\\n|\n)/g },
  ),
  ...because(
    'There are commands and flags for sweeps, the machine, debuggers and all tunnels.',
    { at: /^help: .*\brun\b/, apartFrom: /^ {2}--(inspect-brk|all-tunnels) .*\n( {3,}.*\n)*/gm },
    { at: /^help: .*\brun\b/, apartFrom: /\s+/g },
  ),
];
