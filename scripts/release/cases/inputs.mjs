// The bots, maps and programs that the cases start with.
import { readFileSync } from 'node:fs';

export const GAMES = ['cavern', 'dig', 'hunt', 'race', 'rogue'];

/** Files of ../programs. They run in the case's folder, where `karst` is the package under test. */
export function programs(...names) {
  return Object.fromEntries(
    names.map((name) => [name, readFileSync(new URL(`../programs/${name}`, import.meta.url), 'utf8')]),
  );
}

/** A bot in the shell's built-ins, which starts in a millisecond. It runs `onTurn` with each turn in `$line`. */
export function shellBot(folder, onTurn) {
  return {
    [`${folder}/bot.json`]: '{"run": ["sh", "bot.sh"]}',
    [`${folder}/bot.sh`]: `while read -r line; do
  case $line in
    *'"type":"start"'*) echo '{"type":"ready"}';;
    *'"type":"end"'*) exit;;
    *) ${onTurn};;
  esac
done
`,
  };
}

/** Plays Hunt legally, in a way of its own for each `style`. */
export function hunter(folder, style) {
  return shellBot(
    folder,
    `exits=\${line#*'"exits":['}; IFS=,; set -- \${exits%%]*}
    dice=$(( (\${dice:-${style}} * 75 + 74) % 65537 )); shift $(( dice % 3 ))
    case \${line%%lastAction*} in *guard*) deed=shoot;; *) deed=move;; esac
    echo "$deed $1" >&2
    echo "{\\"type\\":\\"$deed\\",\\"room\\":$1}"`,
  );
}

export const walker = (folder, dir) => shellBot(folder, `echo '{"type":"move","dir":"${dir}"}'`);
export const crasher = (folder) => shellBot(folder, `printf 'lost my \\033[31mway <b>\\n' >&2; exit 3`);
export const babbler = (folder) => shellBot(folder, 'echo "=hello <there>"');
export const sleeper = (folder) => shellBot(folder, 'echo thinking >&2; sleep 60');

export const unbuilt = (folder) => ({
  [`${folder}/bot.json`]:
    '{"build": ["sh", "-c", "echo missing \'<semicolon>\' >&2; exit 1"], "run": ["./bot"]}',
});

/** Plays Hunt by its `botSeed`, so that its results show the salt. */
export const SEEDED_MODULE = `export default ({ botSeed }) => {
  let dice = botSeed % 65537;
  return ({ view }) => {
    dice = (dice * 75 + 74) % 65537;
    return { type: view.senses.includes('guard') ? 'shoot' : 'move', room: view.exits[dice % 3] };
  };
};
`;

export const MAPS = {
  cavern: '3:5,trgt:8\n6,1,1,0,ENTRANCE=7-1\n7,1,2,0,FLOOR=6-1,8-1\n8,1,3,0,ORB=7-1\n',
  scram: '3:5,trgt:6\n6,1,1,0,FLOOR=7-2\n7,1,2,90,FLOOR=6-2,8-3\n8,1,3,0,FLOOR=7-3\n',
  hunt: '{\n"edges": [[1, 2], [2, 3], [3, 4], [4, 1]],\n"start": 1,\n"guard": 3,\n"pits": [],\n"bats": []\n}\n',
  race: '3 4\n1*#O\n*#**\n2***\n',
  rogue: '#######\n#@a..D#\n#h.S..#\n#######\n',
};
