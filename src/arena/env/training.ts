// The requests that the Python package uses: many games in one exchange, with observations as bytes.
import { InputError, quote } from '../../core/errors.ts';
import { parseSeed } from '../../core/seeds.ts';
import { ENCODING_VERSION, type Encoding } from '../../core/simulation.ts';
import { jsonForMessage } from '../../core/text.ts';
import { VERSION } from '../../core/version.ts';
import type { Episodes } from './episodes.ts';
import { Learner } from './learner.ts';
import type { RequestOf } from './requests.ts';

export class Training {
  private readonly learners = new Map<number, Learner>();
  private readonly encoding: Encoding;
  private readonly options: object;
  private readonly choices: readonly string[];
  private readonly size: number;

  constructor(private readonly episodes: Episodes) {
    const { game, options, map } = episodes.setup;
    if (!game.encoding) throw new InputError(`${game.id} has no observations; use "reset" and "step"`);
    if (game.seats.length > 1 && !episodes.seating)
      throw new InputError('observations are for one seat, so they go without --both');
    this.encoding = game.encoding;
    this.options = game.start(options, 0n, map?.value).options;
    this.choices = game.encoding.choices(this.options);
    this.size = game.encoding.start({ seat: episodes.seat, options: this.options }).observation.length;
  }

  spaces(): object {
    const { encoding, options, choices, episodes } = this;
    return {
      version: VERSION,
      observations: ENCODING_VERSION,
      seat: episodes.seat,
      options,
      parts: encoding.parts(options),
      choices,
    };
  }

  pendingAt(env: number): string | undefined {
    return this.learnerAt(env)?.encoder.describePending?.();
  }

  /** An item is a choice, or starts a game: on the seed that it spells, or on the next one if it is null. */
  async choose({ env: first, choices }: RequestOf<'choose'>): Promise<object> {
    const { episodes, learners, size } = this;
    const items = choices.map((item, index) => this.checked(item, first + index));
    const count = this.choices.length;
    const observations = Buffer.allocUnsafe(items.length * size);
    const masks = Buffer.allocUnsafe(items.length * count);
    const [rewards, masked, ended]: [number[], number[], object[]] = [[], [], []];
    for (let index = 0; index < items.length; index++) {
      const [item, env] = [items[index], first + index];
      let learner: Learner;
      if (typeof item === 'number') {
        learner = learners.get(env)!;
        const reward = learner.choose(item);
        rewards.push(typeof reward === 'number' ? reward : await reward);
        if (learner.wasMasked) masked.push(index);
        if (learner.isOver) ended.push(endOf(learner, index));
      } else {
        const episode = episodes.start(env, item);
        const waiting = episode.awaitTurn();
        if (waiting) await waiting;
        learner = new Learner(episode, this.encoding);
        learners.set(env, learner);
        rewards.push(0);
      }
      observations.set(learner.encoder.observation, index * size);
      masks.set(learner.encoder.mask, index * count);
    }
    return {
      rewards,
      masked,
      ended,
      masks: masks.toString('base64'),
      observations: observations.toString('base64'),
    };
  }

  /** Call where a game is changed in another way, which its observations would miss. */
  forget(env: number): void {
    this.learners.delete(env);
  }

  private learnerAt(env: number): Learner | undefined {
    const learner = this.learners.get(env);
    return learner?.episode === this.episodes.at(env) ? learner : undefined;
  }

  /** All are checked before any is played, so that a wrong request changes nothing. */
  private checked(item: unknown, env: number): number | bigint | undefined {
    if (item === null) return undefined;
    if (typeof item === 'string') return parseSeed(item);
    if (typeof item !== 'number' || this.choices[item] === undefined)
      throw new InputError(
        `a choice is a whole number from 0 to ${this.choices.length - 1}, not ${quote(jsonForMessage(item))}`,
      );
    const learner = this.learnerAt(env);
    if (!learner) throw new InputError(`env ${env} has no game that "choose" started`);
    if (learner.isOver) throw new InputError(`the game of env ${env} is over; start another`);
    return item;
  }
}

function endOf({ episode: { match, seat }, isCutOff }: Learner, index: number): object {
  const { ending, scores, forfeit } = match.outcome!;
  return { index, seed: String(match.seed), ending, score: scores[seat], truncated: isCutOff, forfeit };
}
