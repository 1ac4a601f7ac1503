import { champion } from './champion/champion.ts';
import { greedy } from './greedy.ts';
import { random } from './random.ts';
import { shortest } from './shortest.ts';

export const bots = [random, shortest, greedy, champion];
