import { word } from './flags.ts';

/** For the commands that take a class. */
export const CLASS_FLAGS = {
  roster: word('--roster <file>', "a CSV with each student's name and id, such as the gradebook"),
  kit: word('--kit <dir>', 'your own starter: each submission is laid over a copy of it'),
};
