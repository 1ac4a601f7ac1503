import type { Game } from '../core/game.ts';
import type { Sight, Tip } from '../core/presenter.ts';

/** The tips that a person has learned or skipped, as `GAME.TIP`. They outlast the game. */
export interface Learned {
  read(): readonly string[];
  write(names: readonly string[]): void;
}

/** Gives a newcomer one tip at a time, and goes on to the next once they have done it. It sees only their sights. */
export class Coach {
  private readonly tips: readonly Tip[];
  private learned: readonly string[];
  private sight: Sight | undefined;

  constructor(
    private readonly game: Game,
    options: object,
    seat: number,
    private readonly store: Learned,
  ) {
    this.tips = game.presenter.tips?.(options, seat) ?? [];
    this.learned = store.read();
  }

  get hasTips(): boolean {
    return this.tips.length > 0;
  }

  get tip(): Tip | undefined {
    const { sight, learned } = this;
    return (
      sight && this.tips.find((tip) => !learned.includes(this.nameOf(tip)) && (tip.when?.(sight) ?? true))
    );
  }

  see(sight: Sight): void {
    const { tip } = this;
    if (tip && (tip.until?.(sight) ?? sight.action !== null)) this.mark([tip], true);
    this.sight = sight;
  }

  skip(): void {
    this.mark(this.tips, true);
  }

  startAgain(): void {
    this.mark(this.tips, false);
  }

  private mark(tips: readonly Tip[], isLearned: boolean): void {
    const names = tips.map((tip) => this.nameOf(tip));
    // Another window may have learned some meanwhile.
    const others = [...new Set([...this.learned, ...this.store.read()])].filter(
      (name) => !names.includes(name),
    );
    this.learned = isLearned ? [...others, ...names] : others;
    this.store.write(this.learned);
  }

  private nameOf(tip: Tip): string {
    return `${this.game.id}.${tip.name}`;
  }
}
