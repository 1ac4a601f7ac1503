import { fileError, type InputError, quote } from '../../core/errors.ts';
import { samePoint } from '../../core/grid.ts';
import { firstContentLines, formatNumber, type SourceFile } from '../../core/text.ts';
import type { Edge, Layout, Tile, World } from './schemas.ts';
import { surveyOf } from './world/network.ts';

const MAX_TILES = 40_000;
/** Sizes, gold and weights are ints in Cornell's engine. */
const MAX_AMOUNT = 2 ** 31 - 1;
const KINDS = ['FLOOR', 'ENTRANCE', 'ORB'];

type Warn = (line: string) => void;
type Fail = (cause: string) => InputError;

interface TileLine {
  readonly tile: Tile;
  readonly isEntrance: boolean;
  readonly line: number;
}

interface CavernFile extends Omit<Layout, 'start'> {
  readonly entrances: readonly TileLine[];
}

export function printWorld({ find, scram }: World): string[] {
  return [printLayout(find, find.start, find.target), printLayout(scram, scram.target)];
}

function printLayout({ rows, cols, tiles, target }: Layout, door: number, orb?: number): string {
  const lines = tiles.map(({ id, row, col, gold, edges }) => {
    const kind = id === door ? 'ENTRANCE' : id === orb ? 'ORB' : 'FLOOR';
    return `${id},${row},${col},${gold},${kind}=${edges.map(({ to, weight }) => `${to}-${weight}`).join(',')}\n`;
  });
  return `${rows}:${cols},trgt:${target}\n${lines.join('')}`;
}

export function parseWorld(findFile: SourceFile, scramFile?: SourceFile, warn: Warn = () => {}): World {
  const find = parseFind(findFile, warn);
  const orb = surveyOf(find).network.tile(find.target);
  if (!scramFile) {
    if (find.start === orb.id)
      throw fileError(findFile.name, 'the Orb lies on the entrance, so there is nothing to find');
    warn(
      `${findFile.name}: with no scram file a game ends at the Orb and scores 0; its multiplier is the result`,
    );
    return { find, scram: { ...find, tiles: [{ ...orb, edges: [] }], start: orb.id }, endsAtOrb: true };
  }
  const { entrances: _, ...cavern } = parseCavern(scramFile);
  const start = cavern.tiles.find((tile) => samePoint(tile, orb));
  if (!start) {
    const place = `row ${orb.row}, column ${orb.col}`;
    const remedy = 'to play the find phase alone, leave this file out';
    throw fileError(scramFile.name, `the scram cavern is closed at the Orb's place (${place}); ${remedy}`);
  }
  const scram = { ...cavern, start: start.id };
  if (surveyOf(scram).cheapest === Infinity) {
    const cause = `the exit (tile ${scram.target}) cannot be reached from the Orb's place (tile ${start.id})`;
    throw fileError(scramFile.name, cause);
  }
  return { find, scram };
}

function parseFind(file: SourceFile, warn: Warn): Layout {
  const { entrances, tiles, ...cavern } = parseCavern(file, warn);
  const [entrance, second] = entrances;
  if (!entrance) throw fileError(file.name, 'the find cavern has no ENTRANCE');
  if (second) {
    throw fileError(file.name, `a second ENTRANCE; the first is on line ${entrance.line}`, second);
  }
  const plainTiles = tiles.map((tile) => ({
    ...tile,
    gold: 0,
    edges: tile.edges.map(({ to }) => ({ to, weight: 1 })),
  }));
  const find = { ...cavern, tiles: plainTiles, start: entrance.tile.id };
  if (surveyOf(find).cheapest === Infinity) {
    const cause = `the Orb (tile ${find.target}) cannot be reached from the entrance (tile ${find.start})`;
    throw fileError(file.name, cause);
  }
  return find;
}

/** With `warn`, edges to missing tiles are left out. Cornell's engine reads them, and fails only on meeting one. */
function parseCavern(file: SourceFile, warn?: Warn): CavernFile {
  const failAt = (line: number): Fail => {
    return (cause) => fileError(file.name, cause, { line });
  };
  // The header, the tiles, and one too many.
  const [header, ...body] = firstContentLines(file, MAX_TILES + 2);
  if (!header) throw fileError(file.name, 'the file is empty');
  const { rows, cols, target } = parseHeader(header.text, failAt(header.number));
  const tooMany = body[MAX_TILES];
  if (tooMany) throw failAt(tooMany.number)(`too many tiles: the limit is ${formatNumber(MAX_TILES)}`);

  const byId = new Map<number, TileLine>();
  const lineOfPlace = new Map<string, number>();
  for (const { text, number: line } of body) {
    const fail = failAt(line);
    const parsed = parseTile(text, fail);
    const { id, row, col } = parsed.tile;
    const place = `row ${row}, column ${col}`;
    if (row >= rows || col >= cols) throw fail(`${place} lies outside a cavern of ${rows} by ${cols}`);
    if (byId.has(id)) throw fail(`tile ${id} is already on line ${byId.get(id)!.line}`);
    if (lineOfPlace.has(place)) throw fail(`${place} already has the tile of line ${lineOfPlace.get(place)}`);
    byId.set(id, { ...parsed, line });
    lineOfPlace.set(place, line);
  }

  const lines = [...byId.values()];
  const [loose, ...moreLoose] = lines.flatMap(({ tile, line }) =>
    tile.edges.filter(({ to }) => !byId.has(to)).map(({ to }) => ({ to, line })),
  );
  if (loose) {
    const error = failAt(loose.line)(`an edge leads to tile ${loose.to}, which is not in the file`);
    if (!warn) throw error;
    const others = moreLoose.length > 0 ? `, with ${formatNumber(moreLoose.length)} more like it` : '';
    warn(`${error.message}; it is left out${others}`);
  }
  if (!byId.has(target)) throw failAt(header.number)(`the target, tile ${target}, is not in the file`);
  const tiles = lines
    .map(({ tile }) => ({ ...tile, edges: tile.edges.filter(({ to }) => byId.has(to)) }))
    .sort((a, b) => a.id - b.id);
  return { rows, cols, target, tiles, entrances: lines.filter(({ isEntrance }) => isEntrance) };
}

function parseHeader(text: string, fail: Fail): Pick<Layout, 'rows' | 'cols' | 'target'> {
  const match = /^([^:,]*):([^:,]*),\s*(?:trgt|target)\s*:([^:,]*)$/i.exec(text);
  if (!match) throw fail(`expected ROWS:COLS,trgt:ID, not ${quote(text)}`);
  return {
    rows: parseAmount(match[1]!, 'the number of rows', fail),
    cols: parseAmount(match[2]!, 'the number of columns', fail),
    target: parseId(match[3]!, fail),
  };
}

function parseTile(text: string, fail: Fail): Omit<TileLine, 'line'> {
  const match = /^([^,=]*),([^,=]*),([^,=]*),([^,=]*),([^,=]*)=([^=]*)$/.exec(text);
  if (!match) throw fail(`expected ID,ROW,COL,GOLD,KIND=NEIGHBOUR-WEIGHT,..., not ${quote(text)}`);
  const kind = match[5]!.trim().toUpperCase();
  if (!KINDS.includes(kind)) throw fail(`the kind must be FLOOR, ENTRANCE or ORB, not ${quote(match[5]!)}`);
  const tile = {
    id: parseId(match[1]!, fail),
    row: parseAmount(match[2]!, 'the row', fail),
    col: parseAmount(match[3]!, 'the column', fail),
    gold: parseAmount(match[4]!, 'the gold', fail),
    edges: parseEdges(match[6]!, fail),
  };
  return { tile, isEntrance: kind === 'ENTRANCE' };
}

function parseEdges(text: string, fail: Fail): Edge[] {
  const weights = new Map<number, number>();
  for (const [part] of text.matchAll(/[^,]+/g)) {
    const item = part.trim();
    if (item === '') continue;
    // The first character may be the sign of an id.
    const dash = item.indexOf('-', 1);
    if (dash < 0) throw fail(`expected an edge as NEIGHBOUR-WEIGHT, not ${quote(item)}`);
    const to = parseId(item.slice(0, dash), fail);
    const weight = parseAmount(item.slice(dash + 1), 'a weight', fail);
    // A move names only the tile, so of two edges to one tile it takes the cheaper.
    weights.set(to, Math.min(weight, weights.get(to) ?? weight));
  }
  return [...weights].map(([to, weight]) => ({ to, weight }));
}

function parseId(text: string, fail: Fail): number {
  return parseWhole(text, 'a tile id', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, fail);
}

function parseAmount(text: string, subject: string, fail: Fail): number {
  return parseWhole(text, subject, 0, MAX_AMOUNT, fail);
}

function parseWhole(text: string, subject: string, min: number, max: number, fail: Fail): number {
  const digits = text.trim();
  if (!/^[+-]?\d+$/.test(digits)) throw fail(`${subject} must be a whole number, not ${quote(digits)}`);
  const value = Number(digits);
  if (value < min) throw fail(`${subject} must be at least ${formatNumber(min)}, not ${quote(digits)}`);
  if (value > max) throw fail(`${subject} must be at most ${formatNumber(max)}, not ${quote(digits)}`);
  return value === 0 ? 0 : value;
}
