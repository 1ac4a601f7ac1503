/** A screen's memory of the action that it has warned of. A person takes that action by asking for it again. */
export class Confirmation {
  private warnedOf: string | undefined;

  get isPending(): boolean {
    return this.warnedOf !== undefined;
  }

  /** For an action that deserves a warning. If it is not confirmed, it is the one that now waits. */
  confirms(action: object): boolean {
    const asked = JSON.stringify(action);
    const isConfirmed = asked === this.warnedOf;
    this.warnedOf = isConfirmed ? undefined : asked;
    return isConfirmed;
  }

  clear(): void {
    this.warnedOf = undefined;
  }
}
