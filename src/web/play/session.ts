import { messageOf } from '../../core/errors.ts';
import { isRefusal } from '../../core/game.ts';
import type { Sight } from '../../core/presenter.ts';
import { sourceFile } from '../../core/text.ts';
import type { Advice } from '../../referee/adviser.ts';
import { Match } from '../../referee/match.ts';
import { parseReplay, printReplay, type Replay, recordReplay } from '../../referee/replay.ts';
import { restoreMatch } from '../../referee/restore.ts';
import { strongestBot } from '../../referee/seat.ts';
import { packSetup } from '../../referee/setup.ts';
import { prefersStillness } from '../shell/hooks.ts';
import { BotWorkerClient } from './bot-worker-client.ts';
import { type GameLink, namesOf, printGameLink, setupOf } from './game-link.ts';
import { readSave, writeSave } from './saves.ts';

/** A bot waits this long, so that its move is seen apart from the one before. */
const BOT_PAUSE_MS = 260;
const SAVE_DELAY_MS = 400;

/** A game between people at this screen and built-in bots. It keeps itself in the browser's storage. */
export class Session {
  readonly match: Match;
  readonly names: readonly string[];
  /** By seat. Empty for a bot's. */
  readonly sights: Sight[][];
  hint: Advice | 'pending' | undefined;
  /** What went wrong since the last move. */
  trouble: string | undefined;
  isBotStuck = false;
  isUnsaved = false;
  private readonly link: string;
  private readonly botWorker: BotWorkerClient;
  private saveTimer: number | undefined;
  private onChange: (() => void) | undefined;

  /** Throws an InputError for a bad plan, or for a save that cannot be read. */
  constructor(readonly plan: GameLink) {
    this.link = printGameLink(plan);
    this.names = namesOf(plan);
    this.sights = plan.bots.map(() => []);
    const saved = readSave(this.link);
    if (saved === null) {
      this.match = new Match(setupOf(plan), plan.seed);
      this.look(this.match);
    } else {
      const replay = parseReplay(sourceFile('the saved game', saved));
      this.match = restoreMatch(replay, { visit: (match) => this.look(match) });
    }
    const { setup, seed } = this.match;
    const bots = plan.bots.map((bot) => bot ?? strongestBot(setup.game).name);
    this.botWorker = new BotWorkerClient({ setup: packSetup(setup), seed, bots });
  }

  get isPersonsTurn(): boolean {
    return !this.match.outcome && this.plan.bots[this.match.seat] === null;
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
    if (this.isPersonsTurn) this.submit(action);
  }

  async askForHint(): Promise<void> {
    if (!this.isPersonsTurn || this.hint) return;
    const turn = this.match.actions.length;
    this.hint = 'pending';
    this.onChange?.();
    try {
      const advice = await this.botWorker.ask('advice', this.match.actions);
      if (turn === this.match.actions.length) this.hint = advice;
    } catch (error) {
      this.hint = undefined;
      this.trouble = `No hint: ${messageOf(error)}.`;
    }
    this.onChange?.();
  }

  async letBotMove(): Promise<void> {
    if (this.match.outcome || this.isPersonsTurn) return;
    this.isBotStuck = false;
    const pause = new Promise((done) => setTimeout(done, prefersStillness() ? 0 : BOT_PAUSE_MS));
    try {
      const { action } = await this.botWorker.ask('advice', this.match.actions);
      await pause;
      if (this.onChange) this.isBotStuck = !this.submit(action);
    } catch (error) {
      this.trouble = `${this.names[this.match.seat]} could not move: ${messageOf(error)}.`;
      this.isBotStuck = true;
      this.onChange?.();
    }
  }

  replay(): Replay {
    return recordReplay(this.match, this.names, this.match.outcome ? {} : { bots: this.plan.bots });
  }

  /** Writes what is not yet written. */
  save(): void {
    if (this.saveTimer === undefined) return;
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    const { setup, seed, actions, outcome } = this.match;
    const facts = {
      game: setup.game.id,
      seed: String(seed),
      turns: actions.length,
      isOver: outcome !== null,
    };
    this.isUnsaved = !writeSave({ link: this.link, ...facts }, printReplay(this.replay()));
    if (this.isUnsaved) this.onChange?.();
  }

  private submit(action: unknown): boolean {
    const isByPerson = this.isPersonsTurn;
    const step = this.match.submit(action);
    this.trouble = isRefusal(step) ? `Not allowed: ${step.refused}.` : undefined;
    if (!isRefusal(step)) {
      this.hint = undefined;
      this.look(this.match);
      // A game that nobody has touched is not worth a place among the saves.
      if (isByPerson || this.match.actions.length > 1) this.saveSoon();
      void this.letBotMove();
    }
    this.onChange?.();
    return !isRefusal(step);
  }

  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = window.setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  private look(match: Match): void {
    this.plan.bots.forEach((bot, seat) => {
      if (bot === null) this.sights[seat]!.push(match.sight(seat));
    });
  }
}
