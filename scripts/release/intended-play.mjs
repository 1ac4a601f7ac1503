// The differences that a person meets at play. intended.mjs says how to read an entry.
import { because } from './intended-runs.mjs';

export const INTENDED_IN_PLAY = [
  ...because("Dig's options have titles, for forms.", {
    at: /karst list .*--json -> stdout$|library\.mjs -> stdout$|-> file schemas\/dig\.json$/,
    apartFrom: /"title": ?"(Grid size|Longest tunnel|Rounds)",(\n *)?/g,
  }),
  ...because('There is a daily game, and a game is saved as it goes.', {
    at: /karst play --help -> stdout$/,
    apartFrom: /(?<=where to save )(on quitting|the game)|^ {2}--daily .*\n {3,}.*\n/gm,
  }),
  ...because('A paused game shows only what its player has seen.', {
    at: /karst replay .*rogue-save-v1\.json" -> stdout$/,
    rewritten: true,
  }),
  ...because('Online rooms outlast their server.', { at: /-> (file|mode of) data\/rooms\//, newPart: true }),
  ...because("Hunt's screen states its goal, and its legend is plainly one.", {
    at: /karst play hunt .*-> screen/,
    rewritten: true,
  }),
  ...because('The help names the keys for the number pad and the tips.', {
    at: /karst play .*-> screen \d, after \[\?\]$/,
    rewritten: true,
  }),
];
