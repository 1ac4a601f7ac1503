import { GameError, InputError, messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { sourceFile } from '../../core/text.ts';
import type { Advice } from '../../referee/adviser.ts';
import { Match } from '../../referee/match.ts';
import type { Replay } from '../../referee/replay.ts';
import { Session } from '../../referee/session.ts';
import { Timeline } from '../../referee/timeline.ts';
import { CATALOG } from '../shell/catalog.ts';
import { prefersStillness } from '../shell/hooks.ts';
import { BotWorkerClient } from './bot-worker-client.ts';
import { type GameChoice, namesOf, setupOf } from './game-choice.ts';
import { SaveSlot } from './save-slot.ts';

/** A bot waits this long, so that its move is seen apart from the one before. */
const BOT_PAUSE_MS = 260;
/** Saving takes at most one part in this many of the time, however long the game. */
const SAVING_SHARE = 20;

/** What the play page shows around a Session: its bots think on a worker, and it is kept in the browser's storage. */
export class PlayState {
  readonly session: Session;
  /** By seat. Empty for a bot's. */
  readonly sights: Sight[][];
  hint: Advice | 'pending' | undefined;
  /** What went wrong since the last move. */
  trouble: string | undefined;
  isBotStuck = false;
  /** Whether another tab has gone on with the game, which then stands still here. */
  isElsewhere = false;
  /** For a board whose moves take longer to show. */
  botPauseMs: number | undefined;
  readonly slot: SaveSlot;
  private readonly botWorker: BotWorkerClient;
  /** A game that nobody has touched is not worth a place among the saves. */
  private isTouched: boolean;
  private saveTimer: number | undefined;
  private restUntil = 0;
  private onChange: (() => void) | undefined;

  /** Throws an InputError for a bad choice, or for a save that cannot be read. */
  constructor(readonly choice: GameChoice) {
    this.slot = new SaveSlot(choice);
    const saved = this.slot.text;
    if (choice.fromTurn && saved === null) {
      throw new InputError(
        'This game went on from a replay, and this browser does not have it. Open the replay again.',
      );
    }
    this.isTouched = saved !== null;
    const timeline = saved === null ? undefined : Timeline.read(sourceFile('the saved game', saved), CATALOG);
    const match = timeline?.end() ?? new Match(setupOf(choice), choice.seed);
    const names = timeline?.replay.firstLeg ? timeline.replay.seats : namesOf(choice);
    const occupants = names.map((name, seat) => ({ name, bot: choice.bots[seat]! }));
    const session = new Session(match, occupants, timeline?.replay);
    this.session = session;
    this.sights = choice.bots.map(() => []);
    for (const seat of session.people) session.watch(seat, (sight) => this.sights[seat]!.push(sight));
    session.onChange(() => this.saveSoon());
    this.botWorker = new BotWorkerClient(match.setup, match.seed, choice.bots);
  }

  /** Sets the bots going. The function returned stops them and saves. */
  start(onChange: () => void): () => void {
    const listening = new AbortController();
    const { signal } = listening;
    this.onChange = onChange;
    addEventListener('pagehide', () => this.save(), { signal });
    // A phone may end a page that is out of sight without another word.
    document.addEventListener('visibilitychange', () => this.save(), { signal });
    addEventListener('beforeunload', (event) => this.wouldBeLost() && event.preventDefault(), { signal });
    addEventListener('storage', () => this.isLeftBehind(), { signal });
    void this.letBotMove();
    return () => {
      this.onChange = undefined;
      listening.abort();
      this.botWorker.stop();
      this.save();
    };
  }

  play(action: unknown): void {
    if (!this.session.isPersonsTurn) return;
    this.isTouched = true;
    this.submit(action);
  }

  draft(unsent: unknown): void {
    this.isTouched ||= unsent !== undefined;
    this.session.unsent = unsent;
  }

  /** Of a hint that is a whole walk, only the first step: the player is to stay in charge. */
  playHint(): void {
    const { hint, session } = this;
    if (hint && hint !== 'pending') this.play(session.game.splitAction?.(hint.action)[0] ?? hint.action);
  }

  async askForHint(): Promise<void> {
    if (!this.session.isPersonsTurn || this.hint) return;
    const turn = this.session.turns;
    this.hint = 'pending';
    this.onChange?.();
    try {
      const advice = await this.botWorker.ask('advice', this.session.match.actions);
      if (turn === this.session.turns) this.hint = advice;
    } catch (error) {
      this.hint = undefined;
      this.trouble = `No hint: ${messageOf(error)}.`;
    }
    this.onChange?.();
  }

  async letBotMove(): Promise<void> {
    if (this.session.match.outcome || this.session.isPersonsTurn) return;
    this.isBotStuck = false;
    const pauseMs = (this.session.turns > 0 && this.botPauseMs) || (prefersStillness() ? 0 : BOT_PAUSE_MS);
    const pause = new Promise((done) => setTimeout(done, pauseMs));
    try {
      const { action } = await this.botWorker.ask('advice', this.session.match.actions);
      await pause;
      if (this.onChange) this.isBotStuck = !this.submit(action);
    } catch (error) {
      this.trouble = `${this.session.names[this.session.match.seat]} could not move: ${messageOf(error)}.`;
      this.isBotStuck = true;
      this.onChange?.();
    }
  }

  replay(): Replay {
    return this.session.record(undefined, !this.session.match.outcome);
  }

  /** Writes what is not yet written. */
  save(): void {
    if (this.saveTimer === undefined) return;
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const { slot } = this;
    const [began, wasUnsaved, hadMoved] = [performance.now(), slot.isUnsaved, slot.hasMoved];
    slot.write(this.replay());
    this.restUntil = began + (performance.now() - began) * SAVING_SHARE;
    if (slot.isUnsaved !== wasUnsaved || slot.hasMoved !== hadMoved) this.onChange?.();
  }

  private wouldBeLost(): boolean {
    this.save();
    return this.slot.isUnsaved && !this.session.match.outcome;
  }

  private isLeftBehind(): boolean {
    const isOvertaken = (): boolean => this.slot.isOvertaken(() => this.replay());
    if (this.isElsewhere || !isOvertaken()) return this.isElsewhere;
    // Moves that only this tab has get a link of their own, and go on there.
    this.saveSoon();
    this.save();
    this.isElsewhere = isOvertaken();
    this.onChange?.();
    return this.isElsewhere;
  }

  /** False if the action was not played. */
  private submit(action: unknown): boolean {
    if (this.isLeftBehind()) return false;
    try {
      const step = this.session.act(action);
      this.trouble = isRefusal(step) ? `Not allowed: ${step.refused}.` : undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.trouble = error.message;
    }
    if (this.trouble === undefined) {
      this.hint = undefined;
      void this.letBotMove();
    }
    this.onChange?.();
    return this.trouble === undefined;
  }

  private saveSoon(): void {
    if (this.isTouched)
      this.saveTimer ??= window.setTimeout(() => this.save(), this.restUntil - performance.now());
  }
}
