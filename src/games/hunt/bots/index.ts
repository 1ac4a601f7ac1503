import { careful } from './careful.ts';
import { champion } from './champion/index.ts';
import { random } from './random.ts';

export const bots = [random, careful, champion];
