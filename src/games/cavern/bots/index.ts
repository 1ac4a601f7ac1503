import { champion } from './champion/index.ts';
import { greedy } from './greedy.ts';
import { random } from './random.ts';
import { shortest } from './shortest.ts';

export const bots = [random, shortest, greedy, champion];
