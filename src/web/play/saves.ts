import { readStored, writeStored } from '../shell/storage.ts';

const FORMAT = 1;
const INDEX = 'games';
/** Beyond this many, finished games make room for new ones before unfinished ones do. */
export const GAMES_KEPT = 30;

/** A line of the index. The game itself is a replay, kept under its link. */
export interface SavedGame {
  readonly link: string;
  readonly game: string;
  readonly seed: string;
  readonly turns: number;
  readonly isOver: boolean;
}

/** Newest first. */
export function savedGames(): SavedGame[] {
  try {
    const { format, games } = JSON.parse(readStored(INDEX) ?? '{}');
    return format === FORMAT ? games.filter(({ link }: SavedGame) => link.startsWith('#/play/')) : [];
  } catch {
    // A damaged index loses no game: each still opens by its link.
    return [];
  }
}

export function readSave(link: string): string | null {
  return readStored(`game.${link}`);
}

/** False if the browser has no room for it. */
export function writeSave(entry: SavedGame, replayText: string): boolean {
  const write = (): boolean => writeStored(`game.${entry.link}`, replayText);
  const others = (): SavedGame[] => savedGames().filter(({ link }) => link !== entry.link);
  while (!write()) {
    const finished = others().findLast(({ isOver }) => isOver);
    if (!finished || !dropSave(finished.link)) return false;
  }
  const kept = others();
  if (kept.length >= GAMES_KEPT) dropSave((kept.findLast(({ isOver }) => isOver) ?? kept.at(-1)!).link);
  return writeIndex([entry, ...others()]);
}

export function dropSave(link: string): boolean {
  writeStored(`game.${link}`, null);
  return writeIndex(savedGames().filter((saved) => saved.link !== link));
}

function writeIndex(games: readonly SavedGame[]): boolean {
  return writeStored(INDEX, JSON.stringify({ format: FORMAT, games }));
}
