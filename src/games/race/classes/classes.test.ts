import { expect, test, vi } from 'vitest';
import { Cell, EndOfInput, InputError, Maze, MazeRace, Player, Position } from './index.ts';

const TEXT = '2 5\r\n1#**O\r\n2****';
const at = (row: number, col: number) => new Position(row, col);

function ioOf(lines: string[], wrap = (line) => line) {
  const io = { output: '', readLine: () => wrap(lines.shift()), write: (text) => (io.output += text) };
  return io;
}

test('a Maze answers by position', () => {
  const maze = new Maze();
  expect(maze.loadMaze(TEXT)).toEqual([at(0, 0), at(1, 0)]);
  expect([maze.getHeight(), maze.getWidth(), maze.destPos]).toEqual([2, 5, at(0, 4)]);
  const places = [at(0, 2), at(0, 4), at(0, 1), at(1, 0), at(-1, 0), at(0, 5)];
  expect(places.map((pos) => maze.isAvailable(pos))).toEqual([1, 1, -1, -1, 0, 0]);
  expect([maze.reachDest(at(0, 4)), maze.reachDest(at(0, 3)), maze.reachDest()]).toEqual([
    true,
    false,
    false,
  ]);

  const wall = new Cell();
  wall.setContent('#');
  maze.setCell(at(1, 1), wall);
  for (const pos of [at(1, 1), at(1, 2), at(9, 9)]) maze.explore(pos);
  expect(maze.displayMaze()).toContain('\t\t\t 1 | H | # |   | ? | ? |\n');
  expect(() => maze.getCell(at(2, 0))).toThrow(RangeError);
  expect(() => maze.loadMaze('2 2\n12\n**')).toThrow(InputError);
});

test("the course's instance variables are the state itself", () => {
  const { maze, player1: player } = new MazeRace(TEXT);
  expect([maze.height, maze.width, maze.map.length, maze.map[0].length]).toEqual([2, 5, 2, 5]);
  expect(maze.map[0][1]).toBe(maze.getCell(at(0, 1)));
  expect(maze.map[0][1]).toMatchObject({ pos: { r: 0, c: 1 }, content: '#', explored: false });
  player.throughBlocked(1, maze);
  expect([player.name, player.curPos]).toEqual(['E', at(0, 2)]);
  expect(player.curPos).toBe(player.getPos());
});

test('a maze and a player can be set up through those variables', () => {
  const [maze, player] = [new Maze(), new Player('E')];
  expect([maze.map, maze.height, maze.width, player.curPos]).toEqual([[], 0, 0, at(0, 0)]);
  Object.assign(maze, { map: [[new Cell(), new Cell(), new Cell()]], height: 1, width: 3 });
  player.curPos = at(0, 1);
  expect(player.move(1, maze)).toBe(true);
  expect([maze.getHeight(), maze.getWidth(), maze.map[0][2].content]).toEqual([1, 3, 'E']);
});

test('numbers past 9 are not padded', () => {
  const rows = ['12O', ...Array(10).fill('')].map((row) => row.padEnd(11, '*'));
  const text = new MazeRace(`11 11\n${rows.join('\n')}`).maze.displayMaze();
  expect(text).toContain('| 9 | 10 |\n');
  expect(text).toContain('\t\t\t 10 | ? |');
});

test('every special move is one call of the stepping routine, with other offsets', () => {
  const { maze, player1: player } = new MazeRace(TEXT, () => 0.5);
  const move = vi.spyOn(player, 'move');
  player.throughBlocked(1, maze);
  player.rush(1, maze);
  player.teleport(maze);
  const offsets = move.mock.calls.map(([direction, , { rshift, cshift }]) => [
    rshift[direction],
    cshift[direction],
  ]);
  expect(offsets).toEqual([
    [0, 2],
    [0, 2],
    [1, -2],
  ]);
  expect([player.rshift, player.cshift]).toEqual([
    [1, 0, -1, 0],
    [0, 1, 0, -1],
  ]);
  expect([player.getPos(), player.specialMovesLeft, maze.getCellContent(at(0, 4))]).toEqual([
    at(1, 2),
    1,
    'O',
  ]);
});

test('a Player without special moves is granted none, and is asked only for a direction', () => {
  const { maze } = new MazeRace(TEXT);
  const player = new Player('X');
  player.getPos().setC(2);
  player.occupy(maze);
  player.specialMovesLeft = 0;
  expect([player.rush(1, maze), player.throughBlocked(1, maze), player.teleport(maze)]).toEqual([
    false,
    false,
    false,
  ]);
  const io = ioOf([' 1', '1']);
  player.makeMove(maze, io);
  expect(io.output).toMatch(
    /^Your \(Player X\) moving type: normal move\.\nYour .* > The moving direction can only/,
  );
  expect(maze.visibleRow(0)).toBe('E?*XO');
});

test('a game is the same with plain and promised reads', async () => {
  const lines = () => ['1', '1', '2', '0', '1'];
  const [plain, promised] = [ioOf(lines()), ioOf(lines(), async (line) => `${line}\r\n`)];
  expect(new MazeRace(TEXT, () => 0).start(plain).getName()).toBe('E');
  expect((await new MazeRace(TEXT, () => 0).start(promised)).getName()).toBe('E');
  expect(promised.output).toBe(plain.output);
  expect(plain.output).toMatch(/Player H\) moving type [^\n]*move\) > Current Maze.*Player1 wins! \n$/s);
  expect(() => new MazeRace(TEXT).start(ioOf(['']))).toThrow(EndOfInput);
});
