import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { ROOT, scratch } from '../../../test/support/cli.ts';
import { findGame, GAMES } from '../../../test/support/games.ts';
import { kitFolder } from '../../../test/support/kits.ts';
import { lacksProgram } from '../../../test/support/needs.ts';
import { openPool, playWith } from '../../../test/support/seats.ts';
import { prepareBot } from '../prepare.ts';
import { KIT_LANGUAGES, kitFiles } from './kit.ts';

/** A print on every turn, in each language's usual way. */
const PRINTS = {
  ts: { 'bot.ts': (code) => code.replace(/return \(\{ view.*\{\n/, '$&console.log("stray");') },
  python: { 'bot.py': (code) => code.replace('def turn(self, turn):\n', '$&        print("stray")\n') },
  java: { 'Bot.java': (code) => code.replace('turn(Json turn) {', '$& System.out.println("stray");') },
  cpp: { 'bot.cpp': (code) => code.replace('turn(const Json& turn) {', '$& std::printf("stray\\n");') },
  ruby: { 'bot.rb': (code) => code.replace('def turn(turn)\n', '$&    puts "stray"\n') },
  rust: {
    'bot.rs': (code) => code.replace('turn: &Json) -> Json {', '$& println!("stray");'),
    // It builds in a third of the time.
    'bot.json': (text) => text.replace('"-O"', '"-Dwarnings"'),
  },
};
/** scripts/check-starters.mjs plays many more. */
const FEWER_GAMES = { ruby: 4, rust: 4 };
const COURSE_PRINT = {
  'submit/Pollack.java': (code) => code.replace('(FindState state) {', '$& System.out.println("stray");'),
};

describe.skipIf(['python3', 'javac', 'g++', 'ruby', 'rustc'].some(lacksProgram))('the starters', () => {
  it.each(GAMES)(
    'for $id play without a forfeit, alike in all languages, and may print',
    async (game) => {
      const outcomes = [];
      for (const language of KIT_LANGUAGES) {
        const prints = game.id === 'cavern' && language === 'java' ? COURSE_PRINT : PRINTS[language];
        const bot = await prepareBot(game, kitFolder(game, language, prints));
        const pool = openPool(game, { startUpMs: 0 });
        const outcome = [];
        for (let seed = 1; seed <= (FEWER_GAMES[language] ?? 20); seed++) {
          const { seats, ending, logged } = await playWith(
            pool,
            game.seats.map(() => bot),
            { game, seed },
          );
          for (const seat of seats)
            expect(seat, `${language}: ${seat.error} ${seat.stderr}`).toMatchObject({ status: 'ok' });
          expect(logged, language).toMatch(/^(stray\n)+$/);
          // Where two ways out of a cavern cost the same, the languages may differ in the gold on the way.
          outcome.push([
            ending,
            game.id === 'cavern' ? seats[0].stats.steps : seats.map(({ score }) => score),
          ]);
        }
        await pool.close();
        outcomes.push(outcome);
      }
      for (const outcome of outcomes) expect(outcome).toEqual(outcomes[0].slice(0, outcome.length));
    },
    600_000,
  );
});

describe.skipIf(['ruby', 'rustc'].some(lacksProgram))('the library of a starter', () => {
  const VIEW = {
    text: 'é😀 "\\/\b\f\n\r\t\u0001 ,]}',
    numbers: [0, -7, 0.25, 1e21, 2 ** 53 - 1],
    rest: [[], {}, null, true, false, { '': [[1]] }],
  };
  const ECHOES = {
    ruby: {
      'bot.rb': (code) =>
        code.replace('def turn(turn)\n', '$&return { view: turn["view"], draw: rand(1 << 30) }\n'),
    },
    rust: {
      'bot.rs': (code) =>
        code.replace(
          'turn: &Json) -> Json {',
          '$& return object! {"view": &turn["view"], "draw": karst::random(1 << 30)};',
        ),
      'bot.json': (text) => text.replace('"-O", ', ''),
    },
  };

  it.each(Object.keys(ECHOES))('in %s carries any JSON, and seeds each game', async (language) => {
    const game = findGame('hunt');
    const { launch } = await prepareBot(game, kitFolder(game, language, ECHOES[language]));
    const messages = [7, 2 ** 32 - 1, 7].flatMap((botSeed) => [
      { type: 'start', botSeed },
      { type: 'turn', view: VIEW },
      { type: 'end' },
    ]);
    const { stdout, stderr } = spawnSync(launch.command[0], launch.command.slice(1), {
      cwd: launch.cwd,
      env: { ...process.env, LC_ALL: 'C' },
      input: messages.map((message) => `${JSON.stringify(message)}\r\n`).join(''),
      encoding: 'utf8',
    });
    expect(stderr).toBe('');
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const [first, other, again] = answers.filter(({ type }) => type !== 'ready');
    expect(first.view).toEqual(VIEW);
    expect(again).toEqual(first);
    expect(other.draw).not.toBe(first.draw);
  });
});

describe("a starter's README", () => {
  const commandsOf = (game, language = 'python', word = game.id) =>
    kitFiles(game, language, 'b', word)
      .get('README.md')
      .match(/(?<=^ {4}|`)(karst|javac) [^`\n]*/gm);

  it('runs both seats, and works on the one that decides', () => {
    const commands = commandsOf(findGame('dig'));
    expect(commands.slice(0, 2)).toEqual([
      'karst run dig --bot . --seat tunneler -n 20',
      'karst run dig --bot . --seat detector -n 20',
    ]);
    expect(commands).toContain('karst run dig --all-tunnels --bot .');
    expect(commands).toContain('karst compare dig ../copy . --seat detector');
  });

  it('numbers a seat whose name is no plain word, and quotes a path for every shell', () => {
    const dig = findGame('dig');
    const seats = ['Big Cat', 'mouse'].map((name) => ({ ...dig.seats[0], name }));
    expect(commandsOf({ ...dig, seats }, 'ts', "../Zoë's game").slice(0, 2)).toEqual([
      `karst run "../Zoë's game" --bot . --seat 0 -n 20`,
      `karst run "../Zoë's game" --bot . --seat mouse -n 20`,
    ]);
  });

  it("debugs a solver for Cavern's course by its own classes", () => {
    expect(commandsOf(findGame('cavern'), 'java').slice(-2)).toEqual([
      expect.stringMatching(/^javac -g .* game\/Main.java submit\/Pollack.java$/),
      expect.stringMatching(/ --time-limit 0 -j 1 --bot "cmd:java -agentlib:\S+ -cp classes game.Main"$/),
    ]);
  });
});

describe('the TypeScript starters', () => {
  it('check against their types, which catch a wrong action', () => {
    const files = GAMES.flatMap((game) =>
      [...kitFiles(game, 'ts', 'b')].map(([name, text]) => [`${game.id}/${name}`, text]),
    );
    const folder = scratch({
      ...Object.fromEntries(files),
      'tsconfig.json':
        '{"extends": "./hunt/tsconfig.json", "compilerOptions": {"lib": ["ES2023"], "skipLibCheck": true}}',
      'hunt/wrong.ts': `import type { Bot } from './karst.ts';\nexport const bot: Bot = () => () => ({ type: 'fly', room: 1 });`,
    });
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const { stdout } = spawnSync(process.execPath, [tsc], { cwd: folder, encoding: 'utf8' });
    expect(stdout.match(/^\S+?(?=\()/gm), stdout).toEqual(['hunt/wrong.ts']);
  });
});

describe.skipIf(lacksProgram('javac'))("a solver for Cavern's course", () => {
  // What it does depends on the game's number, which a property carries from one class loader to the next.
  const SOLVER = `package submit;
import game.*;
import java.util.*;
// Café: this file is saved as Windows-1252.
public class Pollack extends Finder {
  static Set<Long> seen = new HashSet<>();
  int game = Integer.getInteger("game", 0);
  public void findOrb(FindState state) {
    System.setProperty("game", "" + (game + 1));
    if (!seen.isEmpty()) throw new AssertionError("a static field outlived its game");
    if (game < 3) visit(state);
  }
  void visit(FindState state) {
    long here = state.currentLoc();
    seen.add(here);
    List<NodeStatus> next = (List<NodeStatus>) state.neighbors();
    Collections.sort(next);
    for (NodeStatus status : next) {
      if (seen.contains(status.getId())) continue;
      try { state.moveTo(status.getId()); } catch (Exception swallowed) {}
      if (state.distanceToOrb() != status.getDistanceToTarget()) throw new AssertionError("distance");
      visit(state);
      state.moveTo(here);
    }
  }
  public void scram(ScramState state) {
    if (state.getExit().getTile().getType() != Tile.Type.ENTRANCE) throw new AssertionError("type");
    while (game == 1) state.moveTo(state.currentNode().getNeighbors().iterator().next());
    if (game == 2) return;
    int gold = state.currentNode().getTile().getOriginalGold();
    for (Node node : paths.Ways.out(state)) {
      int left = state.stepsLeft() - state.currentNode().getEdge(node).length();
      gold += node.getTile().gold();
      state.moveTo(node);
      if (node.getTile().gold() != 0 || state.stepsLeft() != left) throw new AssertionError("step");
    }
    System.out.println(gold);
  }
}`;
  const WAYS = `package paths;
import game.*;
import java.util.*;
public class Ways {
  public static List<Node> out(ScramState state) {
    Map<Node, Node> next = new HashMap<>();
    Deque<Node> queue = new ArrayDeque<>(List.of(state.getExit()));
    for (Node node; (node = queue.poll()) != null; )
      for (Edge edge : node.getExits())
        if (next.putIfAbsent(edge.getOther(node), edge.getSource()) == null) queue.add(edge.getDest());
    List<Node> way = new ArrayList<>();
    for (Node at = state.currentNode(); !at.equals(state.getExit()); way.add(at)) at = next.get(at);
    return way;
  }
}`;

  it('plays unchanged, is stopped at the Orb, and loses as the rules say', async () => {
    const game = findGame('cavern');
    const changes = {
      'submit/Pollack.java': Buffer.from(SOLVER, 'latin1'),
      'paths/Ways.java': `\uFEFF${WAYS}`,
    };
    const bot = await prepareBot(game, kitFolder(game, 'java', changes));
    const pool = openPool(game, { startUpMs: 0 });
    const play = (player, seed) => playWith(pool, [player], { game, seed });

    const escaped = await play(bot, 42);
    const greedy = await play(await prepareBot(game, 'greedy'), 42);
    expect(escaped, escaped.stderr).toMatchObject({
      ending: 'escaped',
      stats: { steps: greedy.stats.steps },
    });
    expect(escaped.logged).toMatch(
      new RegExp(`^Karst stopped the solver on the Orb.*\n${escaped.stats.gold}\n$`),
    );
    expect(await play(bot, 1)).toMatchObject({ status: 'ok', ending: 'crushed', score: 0 });
    expect(await play(bot, 2)).toMatchObject({ status: 'ok', ending: 'stranded', score: 0 });
    expect(await play(bot, 3)).toMatchObject({
      status: 'crash',
      stderr: expect.stringContaining('not standing on the Orb'),
    });
  });
});
