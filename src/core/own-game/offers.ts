import type { z } from 'zod';
import type { Refusal } from '../game.ts';
import { Misfit } from '../schema.ts';

/** Holds a game to the list `legal` in its views, since a bot that trusts a wrong one would forfeit. */
export class Offers {
  private readonly wasOffered: boolean[] = [];
  private latest: readonly unknown[] = [];

  constructor(private readonly action: z.ZodType<object>) {}

  /** Takes in the view of the seat to act. The list may be empty at first, as while fleets are placed. */
  note(seat: number, { legal }: { readonly legal?: unknown }): void {
    if (!Array.isArray(legal)) return;
    if (legal.length === 0 && this.wasOffered[seat])
      throw new Misfit('"legal" is empty, but the game has no outcome; end it, or leave "legal" out');
    this.wasOffered[seat] ||= legal.length > 0 && this.action.safeParse(legal[0]).success;
    this.latest = legal;
  }

  /** Call when the turn is over. */
  drop(): void {
    this.latest = [];
  }

  /** `action` is as the schema gave it, which settles the order of its keys. */
  checkRefusal(action: object, { refused }: Refusal): void {
    const text = JSON.stringify(action);
    if (this.latest.some((offer) => JSON.stringify(this.action.safeParse(offer).data) === text))
      throw new Misfit(`it refuses ${text} (${refused}), which the view lists in "legal"`);
  }
}
