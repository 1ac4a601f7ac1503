import { sourceFile } from '../../core/text.ts';
import { continues, parseReplay, printReplay, type Replay } from '../../referee/replay.ts';
import { rewriteAddress } from '../shell/router.ts';
import { type GameChoice, printLink } from './game-choice.ts';
import { readSave, writeSave } from './saves.ts';

/** By link, the games that the browser would not store. They last until the page is reloaded. */
const unstored = new Map<string, string>();

/** The same game under a link that no other has. */
export function freeChoice(choice: GameChoice): GameChoice {
  for (let attempt = 1; ; attempt++) {
    const link = printLink({ ...choice, attempt });
    if (readSave(link) === null && !unstored.has(link)) return { ...choice, attempt };
  }
}

/**
 * The link of a match's second game: the one that has been begun after a first game with these scores, or else a free
 * one. It counts from the first game's attempt, so that each attempt has a second game of its own.
 */
export function findSecondLeg(
  choice: GameChoice,
  firstLeg: readonly number[],
): { choice: GameChoice; isBegun: boolean } {
  for (let attempt = choice.attempt ?? 1; ; attempt++) {
    const { text } = new SaveSlot({ ...choice, attempt });
    if (text === null || readQuietly(text)?.firstLeg?.join() === firstLeg.join())
      return { choice: { ...choice, attempt }, isBegun: text !== null };
  }
}

/** Where the game in play is kept. Writing there never costs a move that another tab has made. */
export class SaveSlot {
  /** Whether this game has moved to a link of its own, as another tab went another way. */
  hasMoved = false;
  private link: string;
  /** What this tab last read or wrote. */
  private known: string | null;

  constructor(private choice: GameChoice) {
    this.link = printLink(choice);
    this.known = readSave(this.link);
  }

  get text(): string | null {
    return unstored.get(this.link) ?? this.known;
  }

  get isUnsaved(): boolean {
    return unstored.has(this.link);
  }

  /** Whether another tab has stored moves that `record` lacks. */
  isOvertaken(record: () => Replay): boolean {
    const stored = readSave(this.link);
    if (stored === null || stored === this.known) return false;
    const theirs = readQuietly(stored);
    return !theirs || !continues(record(), theirs);
  }

  write(replay: Replay): void {
    if (this.isOvertaken(() => replay)) {
      const theirs = readQuietly(readSave(this.link)!);
      if (theirs && continues(theirs, replay)) return;
      this.move();
    }
    const { game, seed, actions, outcome } = replay;
    const text = printReplay(replay);
    if (writeSave({ link: this.link, game, seed, turns: actions.length, isOver: outcome !== null }, text)) {
      this.known = text;
      unstored.delete(this.link);
    } else unstored.set(this.link, text);
  }

  private move(): void {
    // The last save is made as the page is left, when the address is another page's.
    const isShown = location.hash === this.link;
    this.choice = freeChoice(this.choice);
    this.link = printLink(this.choice);
    this.hasMoved = true;
    if (isShown) rewriteAddress(this.link);
  }
}

function readQuietly(text: string): Replay | undefined {
  try {
    return parseReplay(sourceFile('the saved game', text));
  } catch {
    return undefined;
  }
}
