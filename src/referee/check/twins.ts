// Twins are two games in which a seat may know the same, although they differ. It must be sent the same in both.
import { isRefusal } from '../../core/game.ts';
import { difference, isSame } from '../../core/json-parts.ts';
import { Random } from '../../core/random.ts';
import { Fault, type Lab, type Scene, type Trial } from './lab.ts';
import { OddActions } from './odd-actions.ts';
import { DEPTH, type Probed, type Samples } from './samples.ts';

const TRIES = { seeds: 6, draws: 40, turns: 12, actionsForATurn: 5 };
const ENOUGH_MOMENTS = 2500;

/** A seat's share of the start of a game, or of one action. */
interface Moment {
  /** What it may know, and whose turn it is. */
  readonly allowed: string;
  readonly sent: object;
  readonly isMine: boolean;
  readonly truth: string;
}

interface Twin extends Scene {
  /** The number of the draw from Random that falls otherwise than the seed has it. */
  readonly draw?: number;
}

/** Gives the number of twins that were compared, and throws a Fault at the first that `seat` can tell apart. */
export function compareTwins(lab: Lab, samples: Samples, seat: number): number {
  const random = new Random(3, seat);
  const odd = new OddActions(lab.game, samples.played, random);
  const { all } = samples;
  let [twins, work] = [0, 0];
  for (const whole of samples.probed()) {
    const game = { ...whole, actions: whole.actions.slice(0, DEPTH) };
    const { seed, actions } = game;
    const [moments, draws] = withDraw(-1, () => [...momentsOf(lab.start(seed), actions, game, seat)]);

    const theirs = moments.flatMap(({ isMine }, at) => (isMine || at >= actions.length ? [] : [at]));
    const turns = [...theirs.splice(0, 3), ...random.shuffle(theirs)].slice(0, TRIES.turns);
    const others = (at: number): object[] => [
      ...[1, 2].flatMap(() => random.pick(all).actions[at] ?? []),
      ...odd.some(TRIES.actionsForATurn, [actions[at]!]),
    ];
    const tries: Twin[] = [
      ...Array.from({ length: TRIES.seeds }, (_, index) => ({ seed: seed + BigInt(index + 1), actions })),
      ...turns.flatMap((at) =>
        others(at).flatMap((other) =>
          isSame(other, actions[at]) ? [] : { seed, actions: actions.with(at, other) },
        ),
      ),
      ...Array.from({ length: draws && TRIES.draws }, () => ({ seed, actions, draw: random.int(draws) })),
    ];
    for (const twin of tries) {
      const [{ compared, isTwin }] = withDraw(
        twin.draw ?? -1,
        () => compare(lab, game, moments, twin, seat),
        random,
      );
      work += compared;
      if (isTwin) twins++;
    }
    if (work > ENOUGH_MOMENTS) break;
  }
  return twins;
}

/** Follows a twin for as long as the seat may know the same in it. */
function compare(
  lab: Lab,
  game: Probed,
  moments: readonly Moment[],
  twin: Twin,
  seat: number,
): { compared: number; isTwin: boolean } {
  const trial = lab.start(twin.seed);
  const from = twin.actions.findIndex((action, at) => action !== game.actions[at]) + 1;
  for (const action of twin.actions.slice(0, from)) {
    if (isRefusal(trial.submit(action))) return { compared: 0, isTwin: false };
  }
  const result = { compared: 0, isTwin: false };
  for (const { allowed, sent, truth } of momentsOf(trial, twin.actions, game, seat)) {
    const at = from + result.compared;
    const known = moments[at];
    if (known?.allowed !== allowed) break;
    if (!isSame(known.sent, sent)) throw leak(lab, seat, difference(known.sent, sent), [game, twin], at);
    result.compared++;
    result.isTwin ||= truth !== known.truth;
    // The next action is the seat's own, and it was accepted in the game itself.
    const refusal = known.isMine && at < twin.actions.length && trial.submit(twin.actions[at]);
    if (refusal && isRefusal(refusal))
      throw leak(
        lab,
        seat,
        `its last action is refused in only one: ${refusal.refused}`,
        [game, twin],
        at + 1,
      );
  }
  return result;
}

/** Goes on from where `trial` is, and stops before the end, when a game may tell all. */
function* momentsOf(
  trial: Trial,
  actions: readonly unknown[],
  game: Probed,
  seat: number,
): Generator<Moment> {
  for (let at = trial.actions.length; !trial.outcome; at++) {
    const { state } = trial;
    const isMine = trial.seat === seat;
    const allowed = JSON.stringify([state.mayKnow!(seat), isMine]);
    const { view, events } = trial.sight(seat);
    const answers: Record<string, string> = {};
    for (const action of (isMine && game.refused.get(at)) || []) {
      const step = trial.submit(action);
      answers[`to ${JSON.stringify(action)}`] = isRefusal(step) ? step.refused : 'accepted';
      if (!isRefusal(step)) break;
    }
    yield {
      allowed,
      isMine,
      truth: JSON.stringify(state.reveal()),
      sent: { options: state.options, view, events, 'the answer ': answers },
    };
    if (at >= actions.length) return;
    if (trial.actions.length === at && isRefusal(trial.submit(actions[at]))) return;
  }
}

function leak(lab: Lab, seat: number, how: string, games: readonly Twin[], length: number): Fault {
  const cause = `mayKnow(${seat}) is the same in two games, yet ${lab.game.seats[seat]!.name} can tell them apart`;
  return new Fault(
    `${cause}: ${how.replace('answer .', 'answer ')}. If that is no secret, add it to mayKnow`,
    games.map(({ seed, actions, draw }) => ({
      seed,
      actions: actions.slice(0, length),
      ...(draw !== undefined && { remark: `with another number as draw ${draw + 1} from Random` }),
    })),
  );
}

/**
 * Does `work` with one draw from Random changed, and counts the draws. Another seed would deal every hand
 * anew, but one draw moves only a card or a ship, and often none that the seat can see.
 */
function withDraw<Value>(changed: number, work: () => Value, random?: Random): [Value, draws: number] {
  const { uint32 } = Random.prototype;
  const other = random?.uint32() ?? 0;
  let draws = 0;
  Random.prototype.uint32 = function (this: Random): number {
    const drawn = uint32.call(this);
    return draws++ === changed ? other : drawn;
  };
  try {
    return [work(), draws];
  } finally {
    Random.prototype.uint32 = uint32;
  }
}
