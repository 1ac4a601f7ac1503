/**
 * A case has a `name` and `steps`, and may have:
 *
 * - `files`: what its folder holds at the start, by path;
 * - `needs`: the tools without which it is skipped;
 * - `drawn`: global patterns for the seeds and secrets that it lets Karst draw.
 *
 * A step is one of these:
 *
 * - A line of shell. `karst` is the side under test and `karst-release` is always the release. `$PACKAGE` is the
 *   side's checkout, `$KEPT` the release's test/kept/files, `$WORK` the case's folder and `$PORT` a free port.
 * - `{ server, ready }`: a command that has started once it prints `ready`, and gets Ctrl-C when the case ends.
 *   With `done`, that waits until it has printed this too.
 * - `{ terminal, ready, keys }`: a command in tmux. Each of `keys` is `[keys to press, text to wait for]`, and the
 *   screen is recorded after it. Without a text, any new screen will do.
 */
import { BASICS } from './basics.mjs';
import { BOTS } from './bots.mjs';
import { GRADE } from './grade.mjs';
import { PLAY } from './play.mjs';
import { REPLAY } from './replay.mjs';
import { RUN } from './run.mjs';
import { SAVED_FILES } from './saved-files.mjs';
import { SERVERS } from './servers.mjs';
import { TOURNAMENT } from './tournament.mjs';

export const CASES = [BOTS, TOURNAMENT, GRADE, RUN, SAVED_FILES, PLAY, REPLAY, SERVERS, BASICS].flat();
