/** The shares of its money that a bettor risks on each seed. Bold ones settle a wide gap, and timid ones a narrow gap. */
const STAKES = [0.95, 0.75, 0.5, 0.3, 0.15, 0.07, 0.03, 0.012, 0.005, 0.002];
/** Most of the money goes to the bold, since most comparisons have few seeds. */
const PURSES = STAKES.map((stake) => Math.sqrt(stake) / STAKES.reduce((sum, one) => sum + Math.sqrt(one), 0));
/** Bets that are fair or worse ever multiply the money by this in at most 1 of 40 runs: 2.5% for each side. */
const WINNING_MONEY = 40;

/** Bettors who all bet again and again that one side is better, and have 1 between them at the start. */
export class Bets {
  /** By stake, the logarithm of what the purse has been multiplied by. */
  private readonly growths = STAKES.map(() => 0);

  /** `gain` is what a seed pays for each 1 that was risked, so it is -1 at the worst. */
  settle(gain: number, times = 1): void {
    if (gain === 0) return;
    for (let index = 0; index < STAKES.length; index++)
      this.growths[index]! += times * Math.log1p(STAKES[index]! * gain);
  }

  /** Whether they have won too much for luck, or would have after all these seeds `repeats` times over. */
  haveWon(repeats = 1): boolean {
    let money = 0;
    for (let index = 0; index < STAKES.length; index++)
      money += PURSES[index]! * Math.exp(repeats * this.growths[index]!);
    return money >= WINNING_MONEY;
  }
}
