/** Lets one caller wait until something has happened. */
export class Wakeup {
  wake = (): void => {};

  /** Until the next `wake`, but for at most `ms`. */
  wait(ms?: number): Promise<void> {
    const woken = new Promise<void>((resolve) => {
      this.wake = resolve;
    });
    const timer = ms === undefined ? undefined : setTimeout(this.wake, ms);
    return woken.then(() => clearTimeout(timer));
  }
}
