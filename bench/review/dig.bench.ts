import { DIG } from './plans.ts';
import { benchPlanted } from './planted.ts';

benchPlanted(DIG);
