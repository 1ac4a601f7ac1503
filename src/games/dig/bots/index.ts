import { champion } from './champion/index.ts';
import { random } from './random.ts';
import { simple } from './simple.ts';

export const bots = [random, simple, champion];
