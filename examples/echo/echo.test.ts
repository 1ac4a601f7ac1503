import { describeGame } from '../../test/support/game-suite.ts';
import { echo } from './game.ts';
import cases from './suite-cases.ts';

// A game in the index needs no such file: the suite finds it there.
describeGame(echo, cases, import.meta.dirname);
