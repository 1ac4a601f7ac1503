import { ADVENTURE } from './content/adventure.ts';
import { KATA } from './content/kata.ts';
import { createRogue } from './create.ts';

export const rogue = createRogue({ adventure: ADVENTURE, kata: KATA }, 1);
