import { messageOf } from '../../core/errors.ts';
import type { Game } from '../../core/game.ts';
import { capitalized } from '../../core/text.ts';
import { packSetup } from '../../referee/setup.ts';
import { changed } from './changes.ts';
import { Draft } from './draft.ts';
import { fileNameOf, starterOf } from './languages.ts';
import { type Choices, choicesOf, describeChoices, gamesOf } from './runs/choices.ts';
import { History } from './runs/history.ts';
import { PlayedRun } from './runs/played-run.ts';
import type { Run, Version } from './runs/run.ts';
import { Runner } from './runs/runner.ts';
import { PYTHON } from './runs/workers.ts';
import type { Language } from './worker/messages.ts';

/** How often a run under way is stored, and a slow turn shown. */
const TICK_MS = 1000;

type Code = Pick<Version, 'language' | 'code'>;

type Pane =
  | { readonly name: 'results' | 'history' }
  | { readonly name: 'replay'; readonly version: Version; readonly index: number };

const desks = new Map<Game, Desk>();

/** All that the workbench holds for one game. It outlasts a visit to another page. */
export class Desk {
  readonly history: History;
  readonly draft: Draft;
  pane: Pane = { name: 'results' };
  /** Why the form's choices cannot be played. */
  error: string | undefined;
  running: { readonly version: Version; readonly runner: Runner } | undefined;
  private shownId: string | undefined;
  private rivalId: string | undefined;
  /** Rises when the user stops or starts a run, which ends any that were to follow. */
  private order = 0;
  private readonly starters = new Map<Language, string>();

  private constructor(readonly game: Game) {
    this.history = new History(game.id);
    this.draft = new Draft(
      game.id,
      (language) => this.starterOf(language),
      (language, code) => void this.putAside({ language, code }),
    );
  }

  static of(game: Game): Desk {
    if (!desks.has(game)) desks.set(game, new Desk(game));
    return desks.get(game)!;
  }

  get choices(): Choices {
    return choicesOf(this.game, this.draft.choices);
  }

  /** The versions that have been run, the oldest first. */
  get runs(): Version[] {
    return this.history.versions.filter(({ run }) => PlayedRun.of(run));
  }

  /** The run whose results are on show: the one chosen, or else the latest. */
  get shown(): Version | undefined {
    return this.runs.find(({ id }) => id === this.shownId) ?? this.runs.at(-1);
  }

  /** The runs that have a score to compare with that one's. */
  get rivals(): Version[] {
    const { shown } = this;
    return this.runs.filter(({ id, run }) => id !== shown?.id && run!.games.some(({ outcome }) => outcome));
  }

  /** The one chosen, or else the last before it that had other code and no forfeit, or any. */
  get rival(): Version | undefined {
    const { rivals, shown } = this;
    const earlier = rivals.filter(({ number, code }) => number < shown!.number && code !== shown!.code);
    return (
      rivals.find(({ id }) => id === this.rivalId) ??
      earlier.findLast(({ run }) => run!.games.every(({ fault }) => !fault)) ??
      earlier.at(-1) ??
      rivals.at(-1)
    );
  }

  starterOf(language: Language): string {
    if (!this.starters.has(language)) this.starters.set(language, starterOf(this.game, language));
    return this.starters.get(language)!;
  }

  /** As in "version 9, the code of 2". */
  nameOf({ number, code }: Version): string {
    const first = this.history.versions.find((version) => version.code === code)?.number ?? number;
    return `version ${number}${first < number ? `, the code of ${first}` : ''}`;
  }

  isInEditor({ language, code }: Code): boolean {
    return language === this.draft.language && code === this.draft.code;
  }

  hasChoicesOf({ choices }: Run): boolean {
    return describeChoices(this.game, choices) === describeChoices(this.game, this.choices);
  }

  open(pane: Pane): void {
    this.pane = pane;
    changed();
  }

  show(version: Version, rival?: Version): void {
    [this.shownId, this.rivalId] = [version.id, rival?.id];
    this.open({ name: 'results' });
  }

  /** Puts other code in the editor. What was there goes to the history first. */
  async replaceCode({ language, code }: Code): Promise<void> {
    const { draft } = this;
    if (language !== draft.language) draft.setLanguage(language);
    const before = { language, code: draft.code };
    draft.setCode(code);
    if (before.code !== code) await this.putAside(before);
  }

  /** Plays the code in the editor, or another, on the form's choices. */
  async run(code: Code = this.draft): Promise<void> {
    Desk.stopAll();
    await this.play(code);
  }

  /** Plays each of the two that has not had the form's choices yet, and compares them. */
  async runBoth(rival: Version, shown: Version): Promise<void> {
    Desk.stopAll();
    const { order } = this;
    const played: Version[] = [];
    for (const version of [rival, shown]) {
      const { run } = version;
      const isDone = this.hasChoicesOf(run!) && PlayedRun.of(run)!.finished.length === run!.seedCount;
      const next = isDone ? version : await this.play(version);
      if (!next || next.run!.fault || next.run!.stoppedBy || this.order !== order) return;
      played.push(next);
    }
    this.show(played[1]!, played[0]);
  }

  static stopAll(): void {
    for (const desk of desks.values()) {
      desk.order++;
      desk.running?.runner.stop();
    }
  }

  private async putAside({ language, code }: Code): Promise<void> {
    await this.history.loaded;
    const isKnown = this.history.versions.some((version) => version.code === code);
    if (!isKnown && code.trim() !== '' && code !== this.starterOf(language))
      this.history.add({ language, code });
  }

  /** Undefined if it did not start. */
  private async play({ language, code }: Code): Promise<Version | undefined> {
    const { game, choices, history, order } = this;
    let games: ReturnType<typeof gamesOf>;
    try {
      games = gamesOf(game, choices);
      this.error = undefined;
    } catch (thrown) {
      this.error = capitalized(messageOf(thrown));
      this.open({ name: 'results' });
      return undefined;
    }
    await history.loaded;
    if (this.order !== order) return undefined;

    const yardsticks = Object.fromEntries(game.bots.map(({ name }) => [name, []]));
    const run: Run = {
      choices,
      setup: packSetup(games.setup),
      seedCount: games.seeds.length,
      games: [],
      yardsticks,
    };
    const runner = new Runner(
      PlayedRun.of(run)!,
      { language, code, fileName: fileNameOf(game, language) },
      games.seeds,
    );
    const version = history.add({ language, code, run }, runner.records);
    this.running = { version, runner };
    this.show(version);

    const ticking = setInterval(() => {
      run.slowLine = runner.thinking?.line;
      void history.save(version);
    }, TICK_MS);
    let saving: Promise<void> | undefined;
    await runner.play(() => {
      saving = history.save(version, true);
      if (language === 'python' && !PYTHON.trouble) void PYTHON.prepare();
    });
    clearInterval(ticking);
    run.slowLine = undefined;
    // Once the page says that the run is over, a reload must find it.
    await Promise.all([saving, history.save(version)]);
    if (this.running?.version === version) this.running = undefined;
    changed();
    return version;
  }
}
