import type { Random } from '../../src/core/random.ts';
import { sourceFile } from '../../src/core/text.ts';
import { parseWorld } from '../../src/games/cavern/map-file.ts';

export const worldOf = ([find, scram]: string[]) =>
  parseWorld(sourceFile('find.txt', find), sourceFile('scram.txt', scram));

interface Draft {
  cols: number;
  /** By id, which is row * cols + col. */
  tiles: Map<number, { gold: number; edges: [to: number, weight: number][] }>;
  door: number;
  orb: number;
}

/** Both files of a game in one cavern: from the door to the Orb, and back. */
function filesOf({ cols, tiles, door, orb }: Draft): string[] {
  const lines = [...tiles].map(([id, { gold, edges }]) => {
    const kind = id === door ? 'ENTRANCE' : 'FLOOR';
    return `${id},${Math.floor(id / cols)},${id % cols},${gold},${kind}=${edges.map((edge) => edge.join('-'))}\n`;
  });
  const rows = Math.floor(Math.max(...tiles.keys()) / cols) + 1;
  return [orb, door].map((target) => `${rows}:${cols},trgt:${target}\n${lines.join('')}`);
}

/** From a drawing: E is the door, O the Orb, # rock, and a digit that many hundreds of gold. */
export function drawnCavern(drawing: string[], weightOf = (_from: number, _to: number) => 1, goldUnit = 100) {
  const cols = drawing[0].length;
  const cells = drawing.join('');
  const tiles: Draft['tiles'] = new Map();
  for (const [id, cell] of [...cells].entries()) {
    const beside = [id - cols, id % cols > 0 ? id - 1 : -1, id + cols, (id + 1) % cols > 0 ? id + 1 : -1];
    const edges = beside.filter((to) => cells[to] && cells[to] !== '#').map((to) => [to, weightOf(id, to)]);
    if (cell !== '#') tiles.set(id, { gold: (Number(cell) || 0) * goldUnit, edges });
  }
  return filesOf({ cols, tiles, door: cells.indexOf('E'), orb: cells.indexOf('O') });
}

/** A square with no rock, whose Orb lies at the far corner. */
export function openHall(side: number, weightOf: (from: number, to: number) => number) {
  const cells = Array.from({ length: side * side }, (_, id) => String((id * id * 7 + id) % 10));
  const text = `E${cells.slice(1, -1).join('')}O`;
  return drawnCavern(text.match(new RegExp(`.{${side}}`, 'g')), weightOf, 1);
}

/** A few tiles joined anyhow: tunnels, free edges, loops on one tile, and unless `isTwoWay` one-way edges. */
export function tangledCavern(random: Random, isTwoWay: boolean) {
  const size = random.between(2, 12);
  const tiles: Draft['tiles'] = new Map();
  const top = random.pick([3, 1000, 2 ** 31 - 1]);
  for (let id = 0; id < size; id++)
    tiles.set(id, { gold: random.chance(0.7) ? random.between(1, top) : 0, edges: [] });
  const join = (from: number, to: number) => {
    const weight = random.chance(0.1) ? 0 : random.between(1, 9);
    tiles.get(from).edges.push([to, weight]);
    if (isTwoWay) tiles.get(to).edges.push([from, weight]);
  };
  for (let id = 1; id < size; id++) join(isTwoWay ? random.int(id) : id - 1, id);
  if (!isTwoWay) join(size - 1, 0);
  for (let extra = random.int(2 * size); extra > 0; extra--) join(random.int(size), random.int(size));
  return filesOf({ cols: 4, tiles, door: random.int(size), orb: random.int(size) });
}

/** The most gold in a small scram cavern, from the least cost of every tile with every set of tiles visited. */
export function bruteForceGold({ tiles, start, target }, budget: number): number {
  const bit = (id: number) => 1 << tiles.findIndex((tile) => tile.id === id);
  const least = new Map<string, number>();
  const queue = [[start, bit(start), 0]];
  let best = 0;
  for (const [id, visited, cost] of queue) {
    if (cost > budget || cost >= (least.get(`${id} ${visited}`) ?? Infinity)) continue;
    least.set(`${id} ${visited}`, cost);
    const gold = tiles.reduce((sum, tile, index) => sum + ((visited >> index) & 1) * tile.gold, 0);
    if (id === target) best = Math.max(best, gold);
    for (const { to, weight } of tiles.find((tile) => tile.id === id).edges) {
      queue.push([to, visited | bit(to), cost + weight]);
    }
  }
  return best;
}
