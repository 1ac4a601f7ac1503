import { GameError, InputError, messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { sourceFile } from '../../core/text.ts';
import type { Advice } from '../../referee/adviser.ts';
import { Match } from '../../referee/match.ts';
import { printReplay, type Replay } from '../../referee/replay.ts';
import { Session } from '../../referee/session.ts';
import { Timeline } from '../../referee/timeline.ts';
import { CATALOG } from '../shell/catalog.ts';
import { prefersStillness } from '../shell/hooks.ts';
import { BotWorkerClient } from './bot-worker-client.ts';
import { type GameChoice, namesOf, printLink, setupOf } from './game-choice.ts';
import { readSave, writeSave } from './saves.ts';
import { unstoredStart } from './takeover.ts';

/** A bot waits this long, so that its move is seen apart from the one before. */
const BOT_PAUSE_MS = 260;
const SAVE_DELAY_MS = 400;

/** What the play page shows around a Session: its bots think on a worker, and it is kept in the browser's storage. */
export class PlayState {
  readonly session: Session;
  /** By seat. Empty for a bot's. */
  readonly sights: Sight[][];
  hint: Advice | 'pending' | undefined;
  /** What went wrong since the last move. */
  trouble: string | undefined;
  isBotStuck = false;
  isUnsaved: boolean;
  private readonly link: string;
  private readonly botWorker: BotWorkerClient;
  private saveTimer: number | undefined;
  private onChange: (() => void) | undefined;

  /** Throws an InputError for a bad choice, or for a save that cannot be read. */
  constructor(readonly choice: GameChoice) {
    this.link = printLink(choice);
    const stored = readSave(this.link);
    const saved = stored ?? unstoredStart(this.link);
    if (choice.takeover && saved === null) {
      throw new InputError(
        'This game went on from a replay, and this browser does not have it. Open the replay again.',
      );
    }
    this.isUnsaved = saved !== stored;
    const timeline = saved === null ? undefined : Timeline.read(sourceFile('the saved game', saved), CATALOG);
    const match = timeline?.end() ?? new Match(setupOf(choice), choice.seed);
    const occupants = namesOf(choice).map((name, seat) => ({ name, bot: choice.bots[seat]! }));
    const session = new Session(match, occupants);
    this.session = session;
    this.sights = choice.bots.map(() => []);
    for (const seat of session.people) session.watch(seat, (sight) => this.sights[seat]!.push(sight));
    this.botWorker = new BotWorkerClient(match.setup, match.seed, choice.bots);
  }

  /** Sets the bots going. The function returned stops them and saves. */
  start(onChange: () => void): () => void {
    const save = (): void => this.save();
    this.onChange = onChange;
    addEventListener('pagehide', save);
    void this.letBotMove();
    return () => {
      this.onChange = undefined;
      removeEventListener('pagehide', save);
      this.botWorker.stop();
      save();
    };
  }

  play(action: unknown): void {
    if (this.session.isPersonsTurn) this.submit(action);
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
    const pause = new Promise((done) => setTimeout(done, prefersStillness() ? 0 : BOT_PAUSE_MS));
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
    const { setup, seed, actions, outcome } = this.session.match;
    const facts = { link: this.link, game: setup.game.id, seed: String(seed), turns: actions.length };
    this.isUnsaved = !writeSave({ ...facts, isOver: outcome !== null }, printReplay(this.replay()));
    if (this.isUnsaved) this.onChange?.();
  }

  /** False if the action was not played. */
  private submit(action: unknown): boolean {
    const { isPersonsTurn, turns } = this.session;
    try {
      const step = this.session.act(action);
      this.trouble = isRefusal(step) ? `Not allowed: ${step.refused}.` : undefined;
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      this.trouble = error.message;
    }
    if (this.trouble === undefined) {
      this.hint = undefined;
      // A game that nobody has touched is not worth a place among the saves.
      if (isPersonsTurn || turns > 0) this.saveSoon();
      void this.letBotMove();
    }
    this.onChange?.();
    return this.trouble === undefined;
  }

  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = window.setTimeout(() => this.save(), SAVE_DELAY_MS);
  }
}
