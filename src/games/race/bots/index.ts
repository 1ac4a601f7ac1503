import { champion } from './champion/index.ts';
import { pathfinder } from './pathfinder.ts';
import { random } from './random.ts';

export const bots = [random, pathfinder, champion];
