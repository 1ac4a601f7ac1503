import { CHASM, DOOR, FLOOR, FUNGUS, STAIRS, UNSEEN, WALL } from '../world/glyphs.ts';
import { byGlyph } from './by-glyph.ts';
import type { Terrain } from './kinds.ts';

function terrain(glyph: string, name: string, about: string, rest: Partial<Terrain> = {}): Terrain {
  return { glyph, name, about, tone: 'floor', footing: 'ground', opaque: false, trodden: null, ...rest };
}

const DOORWAY = terrain("'", 'open door', 'It stays open.', { tone: 'lamp' });
const MULCH = terrain(',', 'trampled fungus', 'It hides nothing now.', { tone: 'moss' });

export const KATA_TERRAIN = byGlyph([
  terrain(UNSEEN, 'darkness', 'You have not seen it.', { footing: 'rock', opaque: true }),
  terrain(FLOOR, 'floor', 'Bare stone.'),
  terrain(WALL, 'wall', 'Solid rock.', { tone: 'wall', footing: 'rock', opaque: true }),
]);

export const TERRAIN = byGlyph([
  ...KATA_TERRAIN.values(),
  terrain(STAIRS, 'stairs', 'They lead down, and nothing follows you.', { tone: 'gold' }),
  terrain(CHASM, 'chasm', 'Push a monster in, or jump to the next level for half your HP.', {
    tone: 'magic',
    footing: 'air',
  }),
  terrain(DOOR, 'door', 'Walk into it to open it.', { tone: 'lamp', opaque: true, trodden: DOORWAY }),
  DOORWAY,
  terrain(FUNGUS, 'tall fungus', 'It blocks sight until it is trampled.', {
    tone: 'moss',
    opaque: true,
    trodden: MULCH,
  }),
  MULCH,
]);
