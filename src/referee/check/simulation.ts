// The checks of what bots that search rely on: clone, legalActions and imagine.
import type { TurnMessage } from '../../core/bot.ts';
import { InputError } from '../../core/errors.ts';
import { isRefusal, signOf } from '../../core/game.ts';
import { difference, distinct, isSame } from '../../core/json-parts.ts';
import { Random } from '../../core/random.ts';
import { plural } from '../../core/text.ts';
import { Imaginer } from '../imagine.ts';
import type { Match } from '../match.ts';
import { Fault, type Finding, type Lab, ok, type Scene, type Trial } from './lab.ts';
import { OddActions } from './odd-actions.ts';
import { DEPTH, type Samples } from './samples.ts';
import { expectAlike, transcribe } from './transcript.ts';

const TRIED = { games: 8, positions: 3, listed: 40, unlisted: 16, actionsOn: 12 };

/** The start of some games, and some later positions in each. `rest` are the actions that followed. */
function* positionsOf(samples: Samples, random: Random): Generator<Scene & { rest: readonly object[] }> {
  for (const { seed, actions } of samples.all.slice(0, TRIED.games)) {
    const later = random.shuffle([...actions.slice(0, DEPTH).keys()].slice(1));
    for (const at of actions.length === 0 ? [] : [0, ...later].slice(0, TRIED.positions))
      yield { seed, actions: actions.slice(0, at), rest: actions.slice(at, at + TRIED.actionsOn) };
  }
}

export function checkClones(lab: Lab, samples: Samples): Finding {
  const random = new Random(5);
  const odd = new OddActions(lab.game, samples.played, random);
  let count = 0;
  for (const { rest, ...scene } of positionsOf(samples, random)) {
    const playedOn = (trial: Trial): readonly string[] => transcribe(trial, rest, { looks: Infinity });
    const [clean, original] = [playedOn(lab.restore(scene)), lab.restore(scene)];
    const [kept, scout] = [original.clone(), original.clone()];
    for (const action of [...odd.some(TRIED.actionsOn, rest), ...rest]) scout.submit(action);
    const whole = { seed: scene.seed, actions: [...scene.actions, ...rest] };
    const expectClean = (trial: Trial, cause: string): void => {
      const before = new Array<string>(scene.actions.length).fill('');
      expectAlike(
        [...before, ...clean],
        [...before, ...playedOn(trial)],
        whole,
        `${cause} after ${plural(before.length, 'action')}`,
      );
    };
    expectClean(original, 'the game was changed by play in a clone that was made');
    expectClean(kept, 'the game goes on otherwise in a clone that was made');
    count++;
  }
  return ok(plural(count, 'position'));
}

export function checkLegalActions(lab: Lab, samples: Samples): Finding {
  const random = new Random(6);
  const odd = new OddActions(lab.game, samples.played, random);
  let count = 0;
  for (const { rest, ...scene } of positionsOf(samples, random)) {
    const trial = lab.restore(scene);
    const listed = trial.legalActions()?.map((action) => lab.game.schemas.action.parse(action));
    if (!listed) continue;
    if (distinct(listed).length < listed.length) throw new Fault('legalActions lists an action twice');
    for (const action of random.shuffle([...listed]).slice(0, TRIED.listed)) {
      const step = trial.clone().submit(action);
      if (isRefusal(step))
        throw new Fault(`the last action is in legalActions, and is refused: ${step.refused}`);
    }
    for (const action of [rest[0]!, ...odd.some(TRIED.unlisted, [...listed, ...rest])]) {
      if (isRefusal(trial.clone().submit(action)) || isCovered(trial, action, listed)) continue;
      throw new Fault('the last action is accepted, and is not in legalActions', [
        { seed: scene.seed, actions: [...scene.actions, action] },
      ]);
    }
    count++;
  }
  return ok(count === 0 ? 'the game lists no actions' : plural(count, 'position'));
}

/** An action may be left out if it is several steps, another spelling of a listed one, or a listed ending that scores less. */
function isCovered(trial: Trial, action: object, listed: readonly object[]): boolean {
  const { splitAction, seats } = trial.setup.game;
  const [first] = splitAction?.(action) ?? [action];
  if (listed.some((other) => isSame(other, first))) return true;
  const after = (played: object): [Trial, readonly string[]] => {
    const copy = trial.clone();
    return [copy, transcribe(copy, [played], { looks: Infinity })];
  };
  const [{ outcome }, transcript] = after(action);
  const sign = signOf(seats[trial.seat]!);
  const scoreOf = ({ scores }: { scores: readonly number[] }): number => sign * scores[trial.seat]!;
  return listed.map(after).some(([other, own]) => {
    const isPoorerEnd =
      outcome &&
      other.outcome?.ending === outcome.ending &&
      scoreOf(outcome) <= scoreOf(other.outcome) &&
      isVariant(action, other.actions.at(-1)!);
    return isPoorerEnd || isSame(own, transcript);
  });
}

/**
 * `imagine` gets nothing but the seat's turns, so it could learn a secret only through the module. It is therefore
 * asked twice: turn by turn while the game is played, and afresh after another world has been made.
 */
export function checkImagining(lab: Lab, samples: Samples): Finding {
  let count = 0;
  for (const { rest: _, ...scene } of positionsOf(samples, new Random(7))) {
    const trial = lab.start(scene.seed);
    const seat = lab.restore(scene).seat;
    const start = trial.startMessage(seat);
    const turns: TurnMessage[] = [];
    const following = new Imaginer(lab.game, start);
    for (const [at, action] of scene.actions.entries()) {
      if (trial.seat === seat) turns.push(trial.turnMessage());
      if (trial.seat === seat && scene.actions.length - at <= 2) draw(following, turns, 1n);
      trial.play(action);
    }
    turns.push(trial.turnMessage());
    const seed = BigInt(count++);
    const first = draw(following, turns, seed);
    if (!isSame(first.legalActions(), trial.legalActions()))
      throw new Fault(
        `an imagined game has other legal actions: ${difference(first.legalActions(), trial.legalActions(), ['legalActions'])}`,
      );
    const story = storyOf(first);
    lab.start(scene.seed + 1n);
    lab.watch(scene);
    const again = storyOf(draw(new Imaginer(lab.game, start), turns, seed));
    if (isSame(story, again)) continue;
    const advice = 'imagine must go by the turns and its seed alone';
    throw new Fault(
      `the same turns and seed give two imagined games (${advice}): ${difference(story, again, ['imagined'])}`,
    );
  }
  return ok(plural(count, 'position'));
}

function draw(imaginer: Imaginer, turns: readonly TurnMessage[], seed: bigint): Match {
  try {
    return imaginer.draw(turns, seed);
  } catch (error) {
    // Its advice is for a bot that has mixed its messages up.
    throw error instanceof InputError ? new Fault(error.message.replace(/; give every turn.*/, '')) : error;
  }
}

/** The truth at first and after some random actions, so that the chance to come shows too. */
function storyOf(match: Match): object[] {
  const random = new Random(8);
  const story = [match.state.reveal()];
  for (
    let legal = match.legalActions();
    legal?.length && story.length <= TRIED.actionsOn;
    legal = match.legalActions()
  ) {
    match.submit(random.pick(legal));
    story.push(match.state.reveal());
  }
  return story;
}

/** Whether it is `plain` with more keys. */
function isVariant(action: object, plain: object): boolean {
  return Object.entries(plain).every(([key, value]) => isSame(Reflect.get(action, key), value));
}
