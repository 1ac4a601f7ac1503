/** Lets work run side by side, or with nothing beside it, in the order of arrival. */
export class SharedLock {
  private readonly running = new Set<Promise<unknown>>();
  private lastAlone: Promise<unknown> = Promise.resolve();

  together<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.lastAlone.then(work);
    const ended: Promise<unknown> = Promise.allSettled([result]).then(() => this.running.delete(ended));
    this.running.add(ended);
    return result;
  }

  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = Promise.all([this.lastAlone, ...this.running]).then(work);
    this.lastAlone = Promise.allSettled([result]);
    return result;
  }
}
