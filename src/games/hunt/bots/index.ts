import { careful } from './careful.ts';
import { random } from './random.ts';

export const bots = [random, careful];
