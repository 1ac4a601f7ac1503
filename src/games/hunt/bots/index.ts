import { careful } from './careful.ts';
import { champion } from './champion.ts';
import { random } from './random.ts';

export const bots = [random, careful, champion];
