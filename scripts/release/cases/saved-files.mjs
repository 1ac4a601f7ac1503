// Files as people's editors and shells save them.
import { hunter, MAPS } from './inputs.mjs';

const crlf = (text) => text.replaceAll('\n', '\r\n');

const WAYS = {
  bom: (text) => Buffer.from(`\ufeff${text}`),
  crlf: (text) => Buffer.from(crlf(`${text}\n`.replaceAll('\n', ' \n'))),
  utf16: (text) => Buffer.from(`\ufeff${crlf(text)}`, 'utf16le'),
  'utf16-be': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'utf16-unmarked': (text) => Buffer.from(crlf(text), 'utf16le'),
  // Latin-1 has the same bytes for the accents used here.
  'windows-1252': (text) => Buffer.from(crlf(text), 'latin1'),
};
const UNICODE = Object.keys(WAYS).filter((way) => way !== 'windows-1252');

/** Saves `text` as WAY/`file` in each way, and runs `command` with that folder. */
function savedAs({ name, file, text, command, ways = Object.keys(WAYS), beside = {}, needs }) {
  const files = ways.flatMap((way) => [
    [`${way}/${file}`, WAYS[way](text)],
    ...Object.entries(beside).map(([path, content]) => [`${way}/${path}`, content]),
  ]);
  return { name: `saved ${name}`, needs, files: Object.fromEntries(files), steps: ways.map(command) };
}

const rubric = (comment, name) => `# ${comment}
secret: a phrase that is long enough
tests:
  - name: ${name}
    count: 3
    thresholds: [{ atLeast: 0.5, points: 1 }]
`;

const java = (comment, name) => `// ${comment}
public class Bot {
  public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    in.nextLine();
    System.out.println("{\\"type\\":\\"ready\\"}");
    in.nextLine();
    System.err.println(java.util.Arrays.toString("${name}".chars().toArray()));
    System.exit(1);
  }
}
`;

const map = (game, ways, flags = '') => ({
  name: `map of ${game}`,
  file: 'map',
  text: MAPS[game],
  ways,
  beside: game === 'cavern' ? { scram: MAPS.scram } : {},
  command: (way) =>
    `karst run ${game} --bot random -s 1 --map ${way}/map --replays ${way} ${flags.replace('WAY', way)}`.trim(),
});
const seeds = {
  file: 'seeds.txt',
  command: (way) => `karst run hunt --bot random --seeds @${way}/seeds.txt`,
};
const manifest = {
  file: 'bot.json',
  beside: { 'bot.sh': hunter('bot', 1)['bot/bot.sh'] },
  command: (way) => `karst run hunt --bot ${way} -s 1`,
};
const rubrics = {
  file: 'rubric.yaml',
  command: (way) => `karst grade hunt careful --rubric ${way}/rubric.yaml --no-sandbox -j 1`,
};
const sources = {
  file: 'Bot.java',
  needs: ['java'],
  command: (way) => `karst run hunt --bot ${way}/Bot.java -s 1`,
};
const ONLY_1252 = ['windows-1252'];

export const SAVED_FILES = [
  map('race', UNICODE, '--vs random'),
  map('hunt', ['bom', 'utf16', 'utf16-unmarked']),
  map('rogue', ['crlf', 'utf16', 'utf16-unmarked'], '--set maxTurns=5'),
  map('cavern', ['crlf', 'utf16', 'utf16-unmarked'], '--map WAY/scram'),
  { ...map('hunt', ONLY_1252), name: 'map, accent in a comment', text: `// café\n${MAPS.hunt}` },
  { ...map('rogue', ONLY_1252), name: 'map, accent in a cell', text: MAPS.rogue.replace('S', 'é') },
  { ...seeds, name: 'seed list, accent in a comment', text: '# café\n1..2\n-8\n' },
  { ...seeds, name: 'seed list, accent in a seed', text: '1\n2é\n', ways: ONLY_1252 },
  {
    ...manifest,
    name: 'bot.json, accent in the name',
    text: '{\n"name": "Zoë",\n"run": ["sh", "bot.sh"]\n}\n',
  },
  {
    ...manifest,
    name: 'bot.json, accent in a comment',
    text: '// café\n{"run": ["sh", "bot.sh"]}\n',
    ways: ONLY_1252,
  },
  { ...rubrics, name: 'rubric, accent in a name', text: rubric('plain', 'Déjà vu') },
  { ...rubrics, name: 'rubric, accent in a comment', text: rubric('café', 'Wins'), ways: ONLY_1252 },
  {
    ...sources,
    name: 'Java, accent in a name',
    text: java('plain', 'Zoë'),
    ways: ['bom', 'utf16', 'utf16-unmarked', 'windows-1252'],
  },
  { ...sources, name: 'Java, accent in a comment', text: java('café', 'Zoe'), ways: ONLY_1252 },
  {
    name: 'answers of hunt',
    file: 'answers',
    text: 'é\nm\n2\ns\n3\n',
    beside: { map: MAPS.hunt },
    command: (way) => `karst play hunt --classic -s 1 --map ${way}/map < ${way}/answers`,
  },
  {
    name: 'answers of race',
    file: 'answers',
    text: '0\n1\n\n1\n1\n1\n',
    ways: ['bom', 'utf16', 'utf16-unmarked'],
    beside: { map: MAPS.race },
    command: (way) => `karst play race --classic -s 1 --map ${way}/map < ${way}/answers`,
  },
  {
    name: 'replay',
    file: 'game.json',
    text: '{"format": 1, "game": "hunt", "rulesVersion": 1, "options": {}, "seed": "1",\n"seats": ["Zoë"], "actions": [], "outcome": null}\n',
    ways: ['bom', 'utf16', 'utf16-unmarked', 'windows-1252'],
    command: (way) => `karst replay ${way}/game.json`,
  },
].map(savedAs);
