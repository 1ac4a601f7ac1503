export { InputError } from '../../../core/errors.ts';
export type { Io } from '../../../core/io.ts';
export { EndOfInput } from '../../../core/presenter.ts';
export type { RandomSource } from '../../../core/random-source.ts';
export { Cell } from './cell.ts';
export { Maze } from './maze.ts';
export { MazeRace } from './maze-race.ts';
export { type Offsets, Player } from './player.ts';
export { Position } from './position.ts';
