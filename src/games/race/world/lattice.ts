/** Two neighbouring junctions, and the cells between them, which are all wall or all open. */
export interface Link {
  readonly from: number;
  readonly to: number;
  readonly cells: readonly number[];
}

/** What every generated maze of one size has in common. A cell is `row * width + col`. */
export interface Lattice {
  /** The cells that are always open. Links name them by their index here. */
  readonly junctions: readonly number[];
  readonly links: readonly Link[];
  /** By junction, the indices of its links. */
  readonly linksAt: readonly (readonly number[])[];
}

/** The odd rows (or columns). At an even size the middle wall is two thick, so the border stays one thick. */
function junctionLines(size: number): number[] {
  const count = Math.floor((size - 1) / 2);
  const isPastMiddle = (index: number): boolean => size % 2 === 0 && index >= count / 2;
  return Array.from({ length: count }, (_, index) => 2 * index + (isPastMiddle(index) ? 2 : 1));
}

export function latticeOf(height: number, width: number): Lattice {
  const cols = junctionLines(width);
  const junctions = junctionLines(height).flatMap((row) => cols.map((col) => row * width + col));
  const links: Link[] = [];
  const linksAt = junctions.map((): number[] => []);
  const join = (from: number, to: number, step: number): void => {
    const cells: number[] = [];
    for (let cell = junctions[from]! + step; cell < junctions[to]!; cell += step) cells.push(cell);
    for (const end of [from, to]) linksAt[end]!.push(links.length);
    links.push({ from, to, cells });
  };
  for (let from = 0; from < junctions.length; from++) {
    if ((from + 1) % cols.length !== 0) join(from, from + 1, 1);
    if (from + cols.length < junctions.length) join(from, from + cols.length, width);
  }
  return { junctions, links, linksAt };
}
