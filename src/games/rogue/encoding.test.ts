import { expect, test } from 'vitest';
import { kata, scene } from '../../../test/support/rogue.ts';
import { blankObservation, FULL, shareOf } from '../../core/simulation.ts';
import { rogue } from './game.ts';

function partsOf({ match }) {
  const start = match.startMessage(0);
  const encoder = rogue.encoding.start(start);
  encoder.observe(match.turnMessage());
  const shapes = rogue.encoding.parts(start.options);
  const [whole, parts] = blankObservation(shapes);
  whole.set(encoder.observation);
  /** A part, along its first axis. */
  return (name: string) => {
    const [count] = shapes[name];
    const size = parts[name].length / count;
    return Array.from({ length: count }, (_, index) => parts[name].slice(index * size, (index + 1) * size));
  };
}

test.each([
  ['monsters', 'S', 5, 5],
  ['monsters', 'S', 6, 6],
  ['monsters', 'S', 7, 6],
  ['items', 'h', 3, 3],
  ['items', 'h', 4, 4],
  ['items', 'h', 5, 4],
])('%s: of %s times %i, the nearest %i are listed', (part, glyph, count, listed) => {
  const rows = partsOf(kata(`${glyph.repeat(count)}@`))(part).filter(([isThere]) => isThere);
  const cellsToTheWest = rows.map((facts) => facts[4]);
  expect(cellsToTheWest).toEqual(Array.from({ length: listed }, (_, index) => shareOf(index + 1, 32)));
});

test.each([
  [8, 8 * 17 + 16],
  [9, -1],
])('the square around the hero reaches 8 cells: an item %i to the east is at %i', (cells, place) => {
  const items = partsOf(kata(`${'@'.padEnd(cells, '.')}h`))('near')[5];
  expect(items.indexOf(FULL)).toBe(place);
});

test.each([
  [17, 53, 18 * 54 - 1],
  [18, 53, -1],
  [16, 54, -1],
])('the map is cut off after 18 rows and 54 columns: row %i, column %i is at %i', (row, col, place) => {
  const rows = Array(20)
    .fill('.'.repeat(60))
    .with(row, '@'.padStart(col + 1, '.').padEnd(60, '.'));
  const [, , , , hero] = partsOf(scene(rows.join(' ')))('map');
  expect(hero.indexOf(FULL)).toBe(place);
});
