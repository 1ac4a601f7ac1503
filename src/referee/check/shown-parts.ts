// Finds the parts of `reveal()` that a seat is sent as they are, under whatever name.

import {
  childrenOf,
  distinct,
  isNested,
  leavesOf,
  type Part,
  type Path,
  partsOf,
  valueAt,
} from '../../core/json-parts.ts';
import { pathText } from '../../core/schema.ts';
import type { Lab, Scene } from './lab.ts';

/** Fewer values than this, over all the games, and two parts may be equal by chance. */
const FEWEST_VALUES = 4;
/** In characters of `contentOf`. */
const LARGE = 24;

/** One game at one moment. */
export interface Snapshot extends Scene {
  readonly truth: object;
  readonly lastTruth: object;
  /** By seat. The events are the latest of each type that each seat has caused. */
  readonly sent: readonly object[];
}

export interface TruthPart {
  readonly path: Path;
  /** By seat: where it is sent this part in every game. */
  readonly places: readonly (readonly Path[])[];
  /** It stays as it is to the end of each game, or only loses items. */
  readonly isLasting: boolean;
  /** It holds a list, as a hand or a fleet does, and a score or a position does not. */
  readonly isBulky: boolean;
  /** It is the size of a board. */
  readonly isLarge: boolean;
}

export function snapshotOf(lab: Lab, game: Scene, length: number): Snapshot {
  const trial = lab.start(game.seed);
  const events: Record<string, object> = {};
  const hear = (heard: readonly object[], by: string): void => {
    for (const event of heard) events[`${valueAt(event, ['type']) ?? 'event'}${by}`] = event;
  };
  hear(trial.state.opening ?? [], '');
  for (const action of game.actions.slice(0, length)) {
    const step = trial.play(action);
    hear(step.events, `(by seat ${step.seat})`);
  }
  const { state } = trial;
  const truth = state.reveal();
  const sent = lab.seats.map((seat) => ({ view: state.view(seat), options: state.options, events }));
  for (const action of game.actions.slice(length)) trial.play(action);
  return { seed: game.seed, actions: game.actions.slice(0, length), truth, lastTruth: state.reveal(), sent };
}

/** The parts of the truth that differ from game to game. Of lists, only those by seat are opened. */
export function truthParts(snapshots: readonly Snapshot[]): TruthPart[] {
  const first = snapshots[0]!;
  const isBySeat = (path: Path): boolean =>
    snapshots.every(({ truth, lastTruth }) =>
      [truth, lastTruth].every(
        (whole) => first.sent.length === 2 && valueAt(whole, [...path, 'length']) === 2,
      ),
    );
  const opens = ({ path, value }: Part): boolean => !Array.isArray(value) || isBySeat(path);
  const sentParts = first.sent.map((sent) => partsOf(sent, ({ path }) => path.length < 5));
  return partsOf(first.truth, opens).flatMap(({ path }) => {
    const values = snapshots.map(({ truth }) => valueAt(truth, path));
    const contents = values.map(contentOf);
    if (distinct(contents).length < FEWEST_VALUES) return [];
    const places = sentParts.map((parts, seat) =>
      parts
        .map((part) => part.path)
        .filter((place) =>
          snapshots.every(({ sent }, index) => contentOf(valueAt(sent[seat], place)) === contents[index]),
        ),
    );
    const isLasting = snapshots.every(({ lastTruth }, index) =>
      lasts(values[index], valueAt(lastTruth, path)),
    );
    const isBulky = values.every((value) =>
      partsOf([value]).some((part) => Array.isArray(part.value) && leavesOf(part.value).length > 1),
    );
    const isLarge = contents.every((content) => content.length >= LARGE);
    return [{ path, places, isLasting, isBulky, isLarge }];
  });
}

/** The same for a value whose keys were renamed, or that was flattened or written as text. */
function contentOf(value: unknown): string {
  return leavesOf(value)
    .join()
    .replace(/"\w+":|["[\]{}]/g, '');
}

function lasts(value: unknown, last: unknown): boolean {
  if (!Array.isArray(value) || !Array.isArray(last) || last.length >= value.length) {
    if (!isNested(value) || Array.isArray(value)) return contentOf(value) === contentOf(last);
    return childrenOf({ path: [], value }).every((part) => lasts(part.value, valueAt(last, part.path)));
  }
  const items = new Set(value.map(contentOf));
  return last.every((item) => items.has(contentOf(item)));
}

export const truthName = (path: Path): string => pathText(['reveal()', ...path]);
