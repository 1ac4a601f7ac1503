/** An answer that takes longer than this gains little from a quicker wake-up. */
const WATCH_MS = 0.25;
const LONGEST_REST = 256;

/**
 * Keeps the thread awake for a moment while a quick bot thinks, as falling asleep and waking up again
 * takes a good part of such a bot's turn. It costs a core, so it is only for one that is spare.
 */
export class BusyWait {
  private endsAt = 0;
  private isWatching = false;
  private isAwake = false;
  /** Turns to sleep through after a watch in vain. It doubles, as the watch itself may keep the bot off a core. */
  private rest = 0;
  private turnsToSleep = 0;

  begin(): void {
    if (this.turnsToSleep-- > 0) return;
    this.endsAt = performance.now() + WATCH_MS;
    this.isWatching = true;
    if (!this.isAwake) this.stayAwake();
  }

  end(): void {
    if (!this.isWatching) return;
    this.isWatching = false;
    const wasInVain = performance.now() >= this.endsAt;
    this.rest = wasInVain ? Math.min(2 * this.rest + 1, LONGEST_REST) : Math.floor(this.rest / 2);
    this.turnsToSleep = wasInVain ? this.rest : 0;
  }

  // With an immediate pending, the event loop looks for input and does not wait for it.
  private readonly stayAwake = (): void => {
    this.isAwake = this.isWatching && performance.now() < this.endsAt;
    if (this.isAwake) setImmediate(this.stayAwake);
  };
}
