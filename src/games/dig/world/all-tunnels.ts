import { InputError } from '../../../core/errors.ts';
import type { Tunnels } from '../../../core/game.ts';
import { formatNumber } from '../../../core/text.ts';
import type { Dig, Vertex } from '../schemas.ts';
import { edgesOfPath, vertexKey } from './edges.ts';
import { cornersOf } from './tunnel.ts';

/** Every thread lists them all, and a bot in a process of its own needs some minutes for this many. */
const MOST_TUNNELS = 250_000;
/** Counting gives up after this many steps, which take a fraction of a second. */
const MOST_STEPS = 10_000_000;
/** Spares the stack. On a grid with room for longer paths, the steps run out anyway. */
const LONGEST_WALKED = 1000;

/** Intersections by number, row by row from the bottom. */
type Path = readonly number[];

/** The latest grid's paths, the shortest first. A batch asks for them in every game. */
let listed: { readonly n: number; readonly k: number; readonly paths: readonly string[] } | undefined;

export const tunnels: Tunnels<Dig> = {
  // The shortest tunnels that go down again have n + 4 edges.
  small: { n: 3, k: 7 },
  count: ({ n, k }) => pathsOf(n, k).length,
  at({ n, k }, index) {
    const path = Array.from(pathsOf(n, k)[index]!, (letter): Vertex => {
      const point = letter.charCodeAt(0);
      return [point % (n + 1), Math.floor(point / (n + 1))];
    });
    return { type: 'dig', edges: edgesOfPath(path) };
  },
  describe: (action) => (action.type === 'dig' ? cornersOf(action.edges).map(vertexKey).join(' ') : ''),
};

/** Each as a string with a letter for each intersection, which takes a fraction of a list's memory. */
function pathsOf(n: number, k: number): readonly string[] {
  if (listed?.n === n && listed.k === k) return listed.paths;
  const { count, isWhole } = walkTunnels(n, k);
  if (!isWhole || count > MOST_TUNNELS) {
    const many = isWhole ? formatNumber(count) : `more than ${formatNumber(Math.max(count, MOST_TUNNELS))}`;
    const limit = `the limit is ${formatNumber(MOST_TUNNELS)}`;
    throw new InputError(`n=${n} and k=${k} give ${many} tunnels, and ${limit}; ${settingThatFits(n)}`);
  }
  const paths: string[] = [];
  walkTunnels(n, k, (path) => paths.push(String.fromCharCode(...path)));
  listed = { n, k, paths: paths.sort((a, b) => a.length - b.length) };
  return paths;
}

/** The longest tunnels that can all be tried on a grid where some length is too much. */
function settingThatFits(n: number): string {
  for (let k = n, fitting = n + 1; ; k++) {
    const { count, isWhole } = walkTunnels(n, k + 1);
    if (!isWhole || count > MOST_TUNNELS) return `--set n=${n} --set k=${k} gives ${formatNumber(fitting)}`;
    fitting = count;
  }
}

/** Meets every path from the bottom row to the top row that never meets itself, unless it runs out of steps. */
export function walkTunnels(
  n: number,
  k: number,
  meet?: (path: Path) => void,
): { readonly count: number; readonly isWhole: boolean } {
  const [side, longest] = [n + 1, Math.min(k, LONGEST_WALKED)];
  const isTaken = new Uint8Array(side * side);
  const path: number[] = [];
  let [count, steps] = [0, 0];

  function enter(x: number, y: number): void {
    const point = y * side + x;
    const isOutOfReach = path.length + n - y > longest;
    if (x < 0 || x > n || y < 0 || y > n || isOutOfReach || isTaken[point] || ++steps > MOST_STEPS) return;
    isTaken[point] = 1;
    path.push(point);
    if (y === n) {
      count++;
      meet?.(path);
    }
    enter(x, y + 1);
    enter(x - 1, y);
    enter(x + 1, y);
    enter(x, y - 1);
    path.pop();
    isTaken[point] = 0;
  }

  for (let x = 0; x <= n; x++) enter(x, 0);
  return { count, isWhole: steps <= MOST_STEPS };
}
