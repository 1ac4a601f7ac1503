import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { reviewReplay, runBatch } from '../dist/index.js';
import { printReplay, recordReplay } from '../src/referee/replay.ts';
import { karst, karstJson, scratch } from './support/cli.ts';
import { countGame } from './support/count-game.ts';
import { findGame } from './support/games.ts';
import { lacksProgram } from './support/needs.ts';
import { matchAfter } from './support/reviews.ts';
import { karstInTerminal } from './support/terminal.ts';

const replayText = (id: string, world: object, actions: object[], seats = ['you']) =>
  printReplay(recordReplay(matchAfter(findGame(id), world, actions), seats));

const go = (room: number) => ({ type: 'move', room });
const edges = '1-2 2-3 2-4 3-8 4-8 1-5 5-6 6-7'.split(' ').map((pair) => pair.split('-').map(Number));
const CAVE = {
  map: [JSON.stringify({ edges, start: 1, guard: 7, pits: [3] })],
  settings: { pits: 1, bats: 0 },
};
/** Turn 2 is a gamble that wins, and turn 4 walks into the pit that it proved. */
const HUNT = replayText('hunt', CAVE, [2, 4, 2, 3].map(go));
const RACE = replayText(
  'race',
  { map: ['3 5\n1*O*2\n*****\n*****'] },
  ['E', 'S', 'E'].map((dir) => ({ type: 'move', dir })),
  ['ann\u001b[2J', 'bob'],
);

describe('karst review', () => {
  test('shows the turns that mattered with their boards, and the library gives its JSON', async () => {
    const cwd = scratch({ 'my game.json': HUNT });
    const { stdout } = await karst(['review', 'my game.json'], { cwd });
    expect(stdout).toContain('4 decisions: 2 blunders.');
    expect(stdout).toMatch(
      /Turn 2\. Blunder, which cost 50% of a win\.\nPlayed: go to room 4\. Better: go to room 1\.\n.*\n\n[\s\S]*@2[\s\S]*Turn 4\./,
    );
    expect(stdout).toContain("karst play hunt --from 'my game.json' --turn 4");
    const review = await karstJson(['review', 'my game.json'], { cwd });
    expect(review.turns.map(({ loss }) => loss)).toEqual([0, 0.5, 0, 1]);
    expect(reviewReplay(JSON.parse(HUNT))).toEqual(review);
  });

  test("judges the seat that is named, and a player's name stays text", async () => {
    const cwd = scratch({ 'race.json': RACE });
    expect(await karstJson(['review', 'race.json', '--seat', 'bob'], { cwd })).toMatchObject({
      seat: 1,
      turns: [{ turn: 2 }],
    });
    const { stdout } = await karst(['review', 'race.json'], { cwd });
    expect(stdout).toMatch(/^Race, .*ann/);
    expect(stdout).not.toContain('\u001b');
  });

  test.each([
    [['review', 'race.json', '--seat', 'cy'], /cy/],
    [['review', 'twins.json', '--seat', 'you'], /both players have that name/],
    [['review', 'edited.json'], /edited\.json/],
    [['run', './count.ts', '--bot', 'champion', '--review'], /count cannot be reviewed: .* has no "review"/],
    [['run', 'hunt', '--bot', 'champion', '--turn', '2'], /--turn needs --from/],
    [['run', 'hunt', '--bot', 'champion', '--from', 'hunt.json'], /is over; choose a --turn from 1 to 4/],
    [['play', 'hunt', '--from', 'hunt.json', '--turn', '5'], /has no turn 5; choose a --turn from 1 to 4/],
    [['play', 'hunt', '--from', 'race.json', '--turn', '1'], /race\.json.*race/i],
  ])('%j is refused with its cause', async (args, message) => {
    const edited = HUNT.replace('"room":3', '"room":1');
    const cwd = scratch({
      'hunt.json': HUNT,
      'race.json': RACE,
      'edited.json': edited,
      'twins.json': replayText('race', {}, [], ['you', 'you']),
      'count.ts': countGame(),
    });
    expect(await karst(args, { cwd })).toMatchObject({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});

describe('run --review', () => {
  test("adds up the games' own reviews, alike on one job and on two", async () => {
    const batch = {
      seeds: [1, 2, 3, 4],
      bots: ['random'],
      options: { height: 7, width: 7, maxTurns: 12 },
      review: true,
    };
    const { games, summary } = await runBatch('race', batch);
    const faults = games.flatMap(({ seed, seats }) =>
      seats[0].review.turns.filter(({ kind }) => kind).map((turn) => ({ ...turn, seed })),
    );
    const [{ kinds }] = summary[0].review;
    expect(kinds.length).toBeGreaterThan(1);
    expect(kinds.map(({ lost }) => lost)).toEqual(kinds.map(({ lost }) => lost).sort((a, b) => b - a));
    for (const { kind, count, lost, worst } of kinds) {
      const ofKind = faults.filter((fault) => fault.kind === kind).sort((a, b) => b.loss - a.loss);
      expect(ofKind).toHaveLength(count);
      expect(ofKind.reduce((sum, { loss }) => sum + loss, 0)).toBeCloseTo(lost, 3);
      expect(ofKind[0]).toMatchObject({ seed: worst.seed, turn: worst.turn, loss: worst.loss });
    }
    const args = 'run race --bot random --seeds 1..4 --set height=7 --set width=7 --set maxTurns=12'.split(
      ' ',
    );
    expect((await karstJson([...args, '--review', '-j2'])).summary).toEqual(summary);
  });

  test('counts a forfeit as the score that it threw away', async () => {
    const cwd = scratch({ 'hunt.json': HUNT, 'bot.js': 'export default () => () => ({ type: "dance" });' });
    const args = 'run hunt --bot bot.js --from hunt.json --turn 3 --review'.split(' ');
    const { games, summary } = await karstJson(args, { cwd });
    expect(games[0].seats[0].review).toMatchObject({ turns: [], forfeit: { turn: 3, loss: 1 } });
    expect(summary[0].review[0].kinds).toMatchObject([{ kind: 'forfeit', lost: 1 }]);
    expect((await karst(args, { cwd })).stdout).toMatch(
      /: 1 forfeit in 0 decisions\.\n {2}1\. Forfeiting: 100%/,
    );
  });
});

test('a bot that plays on is first sent its earlier turns as they were', async () => {
  const bot = `export default () => { const seen = []; return ({ view, lastAction }) => {
    seen.push(view.room + ':' + lastAction?.room);
    if (seen.length === 4) console.error(seen.join(' '));
    return [{ type: 'move', room: 1 }, { type: 'move', room: 5 }, { type: 'move', room: 6 }, { type: 'shoot', room: 7 }][seen.length - 4] ?? {};
  }; };`;
  const cwd = scratch({ 'hunt.json': HUNT, 'bot.js': bot });
  const args = 'run hunt --bot bot.js --from hunt.json --turn 4 --log --replays on'.split(' ');
  const { code, stdout, stderr } = await karst(args, { cwd });
  expect(stdout + stderr).toContain('turn 4] 1:undefined 2:2 4:4 2:2\n');
  const replay = JSON.parse(readFileSync(join(cwd, 'on/hunt-1-played-on.json'), 'utf8'));
  expect([code, replay.outcome.scores]).toEqual([0, [1]]);
  expect(replay.actions.map(({ room }) => room)).toEqual([2, 4, 2, 1, 5, 6, 7]);
  expect(readFileSync(join(cwd, 'hunt.json'), 'utf8')).toBe(HUNT);
});

describe.skipIf(lacksProgram('tmux'))('in a terminal', () => {
  const fileOf = (text: string) => join(scratch({ 'game.json': text }), 'game.json');

  test('the viewer jumps between mistakes, marks the better move, and hands the game over', async () => {
    const terminal = karstInTerminal(['review', fileOf(HUNT), '--watch']);
    expect(await terminal.shows('Turn 4. Blunder')).toMatch(/100% █+/);
    terminal.press('[');
    expect(await terminal.shows('Turn 2. Blunder')).toMatch(/Walk to \(better\)[\s\S]*> \w {2}room 1\b/);
    terminal.press('b');
    await terminal.shows('played on; b goes back');
    terminal.press('b');
    await terminal.shows('Turn 2. Blunder');
    terminal.press('Enter');
    await terminal.shows(/Room 2 {2}1 turn[\s\S]*q save and quit/);
    terminal.press('3', 'Enter');
    await terminal.shows('m review my moves');
    terminal.press('m');
    await terminal.shows('Played: go to room 3. Better: go to room 1.');
    terminal.press('C-c');
    await terminal.endsWith(130);
  });

  test("with --swap each game opens on the bot's own review", async () => {
    const race = 'run race --bot random --vs pathfinder -s 1 --set height=7 --set width=7 --set maxTurns=6';
    const terminal = karstInTerminal(`${race} --swap --review --watch`.split(' '));
    const [first, second] = findGame('race').seats.map(({ name }) => name);
    expect(await terminal.shows('game 1/2')).toContain(`${first}'s view · game 1/2 · random v pathfinder`);
    terminal.press('n');
    expect(await terminal.shows('game 2/2')).toContain(`${second}'s view · game 2/2 · pathfinder v random`);
  });

  test.skipIf(lacksProgram('python3'))("Python's debugger first stops on the turn itself", async () => {
    const bot = `import json, sys
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start": print('{"type": "ready"}', flush=True)
    if message["type"] == "turn":
        breakpoint()
        print('{"type": "move", "room": 2}', flush=True)
`;
    const from = ['--from', fileOf(HUNT), '--turn', '3', '--time-limit', '0'];
    const terminal = karstInTerminal([
      'run',
      'hunt',
      '--bot',
      join(scratch({ 'bot.py': bot }), 'bot.py'),
      ...from,
    ]);
    await terminal.shows(/\(Pdb\) *\n/);
    terminal.press('p "in room %d" % message["view"]["room"]', 'Enter');
    expect(await terminal.shows(/'in room \d'/)).toContain("'in room 4'");
    terminal.press('q', 'Enter');
    await terminal.endsWith(130);
  });
});
