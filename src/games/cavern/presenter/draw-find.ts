import { DIRECTIONS, type Point, stepFrom } from '../../../core/grid.ts';
import { bold, type Size, type Span, span } from '../../../core/picture.ts';
import type { FindMemory } from '../world/find-memory.ts';
import { Canvas, type Drawing } from './canvas.ts';

export const ROCK = span('▒▒', 'wall');
export const HERO = bold('@ ', 'hero');

/** Where a tile stands on a map of two characters a tile. */
export function smallCell({ row, col }: Point): Point {
  return { row, col: col * 2 };
}

/** The explored part of the find cavern, with the torch's light on the tiles next to the player. */
export function drawExplored(memory: FindMemory, frame: Size, advised?: number): Drawing {
  const { at, neighbors } = memory.view;
  const canvas = new Canvas(smallCell(at), frame);
  const draw = (place: Point, glyph: Span): void => canvas.write(smallCell(place), glyph);
  const places = [...memory.places.values()].filter((place) => canvas.shows(smallCell(place)));
  for (const place of places.filter(({ id }) => memory.isVisited(id))) {
    for (const direction of DIRECTIONS) draw(stepFrom(place, direction), ROCK);
  }
  for (const place of places) draw(place, memory.isVisited(place.id) ? span('· ', 'floor') : span('? '));
  for (const place of neighbors) {
    if (place.id === advised)
      draw(place, { ...bold(place.distance === 0 ? 'O ' : '* ', 'good'), inverse: true });
    else if (place.distance === 0) draw(place, bold('O ', 'magic'));
    else draw(place, bold(memory.isVisited(place.id) ? '• ' : '? ', 'lamp'));
  }
  draw(at, HERO);
  return canvas.finish('focus');
}
