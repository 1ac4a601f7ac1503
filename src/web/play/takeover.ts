import { printReplay, recordReplay } from '../../referee/replay.ts';
import { type Recording, restore } from '../../referee/timeline.ts';
import { navigate } from '../shell/router.ts';
import { type GameChoice, namesOf, printLink } from './game-choice.ts';
import { readSave, writeSave } from './saves.ts';

/** By link, the starts that the browser would not store. They last until the page is reloaded. */
const unstored = new Map<string, string>();

/** Goes to a game that starts after these actions. It is saved under a link that no other game has. */
export function takeOver(start: Recording, bots: GameChoice['bots']): void {
  const { setup, seed, actions } = start;
  const choiceOf = (attempt: number): GameChoice => {
    return { game: setup.game, settings: {}, seed, bots, takeover: { turn: actions.length + 1, attempt } };
  };
  let attempt = 1;
  while (readSave(printLink(choiceOf(attempt))) ?? unstored.get(printLink(choiceOf(attempt)))) attempt++;
  const link = printLink(choiceOf(attempt));
  const text = printReplay(recordReplay(restore(start), namesOf(choiceOf(attempt)), { bots }));
  const entry = { link, game: setup.game.id, seed: String(seed), turns: actions.length, isOver: false };
  if (!writeSave(entry, text)) unstored.set(link, text);
  navigate(link);
}

export function unstoredStart(link: string): string | null {
  return unstored.get(link) ?? null;
}
