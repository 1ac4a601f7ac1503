import { InputError, messageOf, quote } from '../../core/errors.ts';
import { difference, isSame } from '../../core/json-parts.ts';
import { Random } from '../../core/random.ts';
import { sourceFile } from '../../core/text.ts';
import { createSetup, type Setup } from '../setup.ts';
import { damage } from './damage.ts';
import { Fault, type Finding, type Lab, note, ok } from './lab.ts';
import { playOn } from './players.ts';
import { DEPTH } from './samples.ts';
import { expectAlike, transcribe } from './transcript.ts';

const SEED = 7n;
const DAMAGED_COPIES = 300;

/** What editors do to a file, and Karst does not undo as it reads one. */
const AS_SAVED: Readonly<Record<string, (text: string) => string>> = {
  'trailing spaces': (text) => text.replaceAll('\n', ' \t \n'),
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n`,
  'no last newline': (text) => text.trimEnd(),
};

export function checkMaps(lab: Lab): Finding {
  const { game, options } = lab.setup;
  const { parts } = game.maps!;
  lab.watch({ seed: SEED, actions: [] });
  const texts = game.maps!.print(options, SEED);
  const setupOf = (map: readonly string[]): Setup => {
    const files = map.map((text, index) => sourceFile(parts[index]!, text));
    return createSetup(game, { ...options }, files);
  };
  const worldOf = (map: readonly string[]): object => lab.start(SEED, setupOf(map)).state.reveal();

  const world = worldOf(texts);
  for (const [form, save] of Object.entries(AS_SAVED)) {
    const saved = explained(`a map with ${form} is not read (contentLines helps)`, () =>
      worldOf(texts.map(save)),
    );
    if (!isSame(saved, world))
      throw new Fault(`a map with ${form} gives another game: ${difference(world, saved)}`);
  }
  expectMapKept(lab, setupOf(texts), setupOf(texts));

  const random = new Random(SEED);
  const refused = texts.map((text, index) => {
    const copies = Array.from({ length: DAMAGED_COPIES }, () => damage(text, random));
    return copies.filter((copy) => isRefused(copy, () => worldOf(texts.with(index, copy)))).length;
  });
  const lax = parts[refused.indexOf(0)];
  return lax ? note(`no damage to the ${lax} file was ever refused`) : ok();
}

/** A batch parses its map once, and gives it to every game. */
function expectMapKept(lab: Lab, shared: Setup, unused: Setup): void {
  const bots = lab.seats.map(() => lab.weakestBot);
  const game = playOn(lab.start(SEED, shared), bots, DEPTH);
  const [first, second] = [unused, shared].map((setup) =>
    transcribe(lab.start(SEED, setup), game.actions, { looks: DEPTH }),
  );
  expectAlike(first!, second!, game, 'a game changes its map, so the next game on it differs');
}

function explained<Value>(cause: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new Fault(`${cause}: ${messageOf(error)}`, []);
  }
}

function isRefused(text: string, read: () => unknown): boolean {
  try {
    read();
    return false;
  } catch (error) {
    if (error instanceof InputError && /^[^\n]+$/.test(error.message)) return true;
    const cause = `the map ${quote(text, 2000)} must give a game or a fileError of one line`;
    throw new Fault(`${cause}, but: ${messageOf(error)}`, []);
  }
}
