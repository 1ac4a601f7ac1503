// Runs the suite for `karst check`, which can end this thread if the game's code never returns.
import { parentPort, workerData } from 'node:worker_threads';
import { underRules } from '../core/catalog.ts';
import { GameError, InputError } from '../core/errors.ts';
import type { Game } from '../core/game.ts';
import { parseOptions } from '../core/options.ts';
import type { GameSource } from '../core/own-game/definition.ts';
import type { Host } from '../referee/check/lab.ts';
import { type CheckResult, checksFor, runSuite } from '../referee/check/suite.ts';
import { createSetup } from '../referee/setup.ts';
import { runGameSource, WITHOUT_CHANCE } from '../system/game-source.ts';
import { catalogWith, loadGame } from '../system/known-games.ts';
import { Journal } from './check-journal.ts';

export interface CheckOrder {
  /** A game of one's own, or the id of one of the five. */
  readonly game: GameSource | string;
  readonly set: readonly string[];
}

export type CheckNews =
  | { readonly type: 'unusable'; readonly message: string }
  | {
      readonly type: 'suite';
      readonly title: string;
      readonly checks: readonly { name: string; claim: string }[];
    }
  | { readonly type: 'result'; readonly result: CheckResult }
  | { readonly type: 'ready' | 'done' };

const tell = (news: CheckNews): void => parentPort!.postMessage(news);

const { order, memory }: { order: CheckOrder; memory: SharedArrayBuffer } = workerData;
const journal = new Journal(memory);

async function check(game: Game, set: readonly string[]): Promise<void> {
  const { source, rulesVersion } = game;
  const setup = createSetup(game, parseOptions(game, set));
  const checks = checksFor(game).map(({ name, claim }) => ({ name, claim }));
  tell({ type: 'suite', title: `${game.title}, rules version ${rulesVersion}`, checks });
  try {
    journal.write({ seed: 0n, actions: [] });
    game.start(setup.options, 0n);
  } catch (error) {
    // Options that no world can meet are a wrong call. The suite shows any other error with its seed.
    if (error instanceof InputError) throw error;
  }
  const host: Host = {
    now: () => performance.now(),
    watch: (scene) => journal.write(scene),
    reload: source && (() => underRules(runGameSource(source, WITHOUT_CHANCE), rulesVersion)),
  };
  for await (const result of runSuite(setup, host)) tell({ type: 'result', result });
}

export async function main(): Promise<void> {
  try {
    const { game, set } = order;
    tell({ type: 'ready' });
    const latest =
      typeof game === 'string' ? await loadGame(game) : (await catalogWith([game])).games.at(-1)!;
    await check(latest, set);
    for (const earlier of latest.earlier ?? []) await check(earlier, []);
    tell({ type: 'done' });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof GameError)) throw error;
    tell({ type: 'unusable', message: error.message });
  }
}
