// The characters whose meaning views, map files and commands fix for every version of the content.

export const HERO = '@';
export const FLOOR = '.';
export const WALL = '#';
export const STAIRS = '>';
export const CHASM = ':';
export const DOOR = '+';
export const FUNGUS = '"';
/** Stands for a cell that the hero has not seen. */
export const UNSEEN = ' ';
/** The healing potion, which monsters carry too. */
export const HEALING = 'h';
