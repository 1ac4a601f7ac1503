import type { Refusal } from '../../core/game.ts';
import { type Awaitable, after } from '../../core/io.ts';
import type { Encoder, Encoding } from '../../core/simulation.ts';
import type { Episode } from './episode.ts';

/** A policy that ignores the mask and has no chance in it would repeat one choice for ever. */
export const MASKED_IN_A_ROW = 100;

/** One game as a learning bot plays it: by numbered choices, for rewards. */
export class Learner {
  readonly encoder: Encoder;
  /** A game that the opponent ends before the first choice still takes one, so that its reward is paid. */
  isOver = false;
  private masked = 0;
  private paid = 0;

  constructor(
    readonly episode: Episode,
    private readonly encoding: Encoding,
  ) {
    const { match, seat } = episode;
    this.encoder = encoding.start({ seat, options: match.state.options });
    this.encoder.observe(match.turnMessage(seat));
  }

  /** Whether the latest choice was masked, and so changed nothing. */
  get wasMasked(): boolean {
    return this.masked > 0;
  }

  get isCutOff(): boolean {
    return (
      this.masked === MASKED_IN_A_ROW || this.encoding.cutOffs.includes(this.episode.match.outcome!.ending)
    );
  }

  /** Gives the reward. */
  choose(choice: number): Awaitable<number> {
    const { episode, encoder } = this;
    const { match, seat } = episode;
    this.masked = !match.outcome && encoder.mask[choice] === 0 ? this.masked + 1 : 0;
    if (this.masked === MASKED_IN_A_ROW)
      match.forfeit(seat, { status: 'illegal', message: `made ${MASKED_IN_A_ROW} masked choices in a row` });
    const action = this.wasMasked || match.outcome ? undefined : encoder.choose(choice);
    return action ? after(episode.act(action), (refusal) => this.afterAction(refusal)) : this.pay();
  }

  private afterAction(refusal: Refusal | undefined): number {
    const { match, seat } = this.episode;
    if (refusal) match.forfeit(seat, { status: 'illegal', message: refusal.refused });
    else this.encoder.observe(match.turnMessage(seat));
    return this.pay();
  }

  private pay(): number {
    const { match, seat } = this.episode;
    const score = match.outcome?.scores[seat] ?? this.encoder.scoreSoFar ?? 0;
    const gain = score - this.paid;
    this.paid = score;
    this.isOver = match.outcome !== null;
    return match.setup.game.seats[seat]!.better === 'high' ? gain : 0 - gain;
  }
}
