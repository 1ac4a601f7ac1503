import { z } from 'zod';
import { fileError } from '../../core/errors.ts';
import { exactPlaceOfKey, parseJsonFile } from '../../core/json.ts';
import { upToFirstFault } from '../../core/long-lists.ts';
import type { SourceFile } from '../../core/text.ts';
import { type CaveMap, edgesSchema, roomSchema } from './schemas.ts';
import { graphOf } from './world/graph.ts';

const mapSchema = z.strictObject({
  edges: edgesSchema.optional(),
  start: roomSchema.optional(),
  guard: roomSchema.optional(),
  pits: upToFirstFault(z.array(roomSchema)).optional(),
  bats: upToFirstFault(z.array(roomSchema)).optional(),
});

export function parseCave(given: SourceFile): CaveMap {
  // Its only words are keys, whose case means nothing.
  const file = { ...given, text: given.text.toLowerCase() };
  const map = parseJsonFile(file, mapSchema, exactPlaceOfKey);
  const refuse = (path: readonly PropertyKey[], cause: string): never => {
    throw fileError(file.name, cause, exactPlaceOfKey(file, path));
  };

  const { indexOf } = graphOf(map.edges);
  const pits = new Set<number>();
  const checkPlace = (room: number | undefined, ...path: PropertyKey[]): void => {
    if (room === undefined) return;
    if (!indexOf.has(room)) refuse(path, `the cave has no room ${room}`);
    if (path[0] !== 'start' && room === map.start)
      refuse(path, `room ${room} is the start, so it must be empty`);
    if (path[0] !== 'pits') return;
    if (pits.has(room)) refuse(path, `room ${room} has a pit already`);
    pits.add(room);
  };
  checkPlace(map.start, 'start');
  checkPlace(map.guard, 'guard');
  for (const kind of ['pits', 'bats'] as const) {
    for (const [index, room] of map[kind]?.entries() ?? []) checkPlace(room, kind, index);
  }
  if (map.bats && map.bats.length > indexOf.size) refuse(['bats'], 'there are more bat colonies than rooms');
  return map;
}

const EDGES_A_LINE = 10;

export function printCave({ edges, start, guard, pits, bats }: Required<CaveMap>): string {
  const list = (rooms: readonly number[]): string => `[${rooms.join(', ')}]`;
  const lines: string[] = [];
  for (let first = 0; first < edges.length; first += EDGES_A_LINE) {
    lines.push(
      `    ${edges
        .slice(first, first + EDGES_A_LINE)
        .map(list)
        .join(', ')}`,
    );
  }
  const fields = [
    `"edges": [\n${lines.join(',\n')}\n  ]`,
    `"start": ${start}`,
    `"guard": ${guard}`,
    `"pits": ${list(pits)}`,
    `"bats": ${list(bats)}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}
