import { byGlyph, type Gait, type Kind } from './kinds.ts';

export interface Terrain extends Kind {
  readonly footing: 'ground' | 'air' | 'rock';
  readonly opaque: boolean;
  /** What it becomes when something walks on it. */
  readonly trodden: Terrain | null;
}

function terrain(glyph: string, name: string, about: string, rest: Partial<Terrain> = {}): Terrain {
  return { glyph, name, about, tone: 'floor', footing: 'ground', opaque: false, trodden: null, ...rest };
}

export const FLOOR = terrain('.', 'floor', 'Bare stone.');
export const WALL = terrain('#', 'wall', 'Solid rock.', { tone: 'wall', footing: 'rock', opaque: true });
export const STAIRS = terrain('>', 'stairs', 'They lead down, and nothing follows you.', { tone: 'gold' });
export const CHASM = terrain(':', 'chasm', 'Push a monster in, or jump to the next level for half your HP.', {
  tone: 'magic',
  footing: 'air',
});
const DOORWAY = terrain("'", 'open door', 'It stays open.', { tone: 'lamp' });
const DOOR = terrain('+', 'door', 'Walk into it to open it.', {
  tone: 'lamp',
  opaque: true,
  trodden: DOORWAY,
});
const MULCH = terrain(',', 'trampled fungus', 'It hides nothing now.', { tone: 'moss' });
export const FUNGUS = terrain('"', 'tall fungus', 'It blocks sight until it is trampled.', {
  tone: 'moss',
  opaque: true,
  trodden: MULCH,
});
/** Stands for a cell that the hero has not seen. */
export const UNSEEN = terrain(' ', 'darkness', 'You have not seen it.', { footing: 'rock', opaque: true });

export const TERRAINS = byGlyph([FLOOR, WALL, STAIRS, CHASM, DOOR, DOORWAY, FUNGUS, MULCH, UNSEEN]);

export function canCross({ footing }: Terrain, gait: Gait): boolean {
  return footing === 'ground' || gait === 'phase' || (gait === 'fly' && footing === 'air');
}
