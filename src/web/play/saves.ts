import { dailySeed } from '../../core/daily-seed.ts';
import { formatNumber } from '../../core/text.ts';
import { readStored, readStoredJson, writeStored } from '../shell/storage.ts';

const FORMAT = 1;
const INDEX = 'games';
/** A paused game is never dropped to make room. */
export const FINISHED_KEPT = 30;

/** A line of the index. The game itself is a replay, kept under its link. */
export interface SavedGame {
  readonly link: string;
  readonly game: string;
  readonly seed: string;
  readonly turns: number;
  readonly isOver: boolean;
}

function readIndex(): { format?: unknown; games?: unknown } {
  // A damaged index loses no game: each still opens by its link.
  return readStoredJson(INDEX, Object) ?? {};
}

/** Newest first. It is checked by hand, to keep the schema library off the home page. */
export function savedGames(): SavedGame[] {
  const { format, games } = readIndex();
  if (format !== FORMAT || !Array.isArray(games)) return [];
  return games.filter(
    (saved: Partial<SavedGame> | null) =>
      typeof saved?.link === 'string' &&
      saved.link.startsWith('#/play/') &&
      typeof saved.seed === 'string' &&
      typeof saved.turns === 'number',
  );
}

export function readSave(link: string): string | null {
  return readStored(`game.${link}`);
}

/** The turn of a replay from which this game went on, if it did. */
function takeoverTurn({ link }: SavedGame): number | undefined {
  const turn = /^#\/play\/[^/?]+\/from-(\d+)/.exec(link)?.[1];
  return turn === undefined ? undefined : Number(turn);
}

/** What tells a game from the others of its kind, as far as its link says. */
export function describeSave(saved: SavedGame): string {
  const {
    seed,
    players = '',
    ...options
  } = Object.fromEntries(new URLSearchParams(saved.link.split('?')[1]));
  const seats = players.split(',');
  const rival = seats.find((name) => name !== 'person');
  const from = takeoverTurn(saved);
  return [
    seed === String(dailySeed(new Date())) ? "today's seed" : `seed ${seed}`,
    ...Object.entries(options).map((pair) => pair.join(' ')),
    ...(seats.length > 1 ? [rival ? `against ${rival}` : 'two players'] : []),
    ...(from ? [`taken over on turn ${formatNumber(from)}`] : []),
    `${saved.isOver ? 'ended' : 'paused'} on turn ${formatNumber(saved.turns)}`,
  ].join(', ');
}

/** False if the browser has no room for it. A game that went on from a replay takes no other game's place. */
export function writeSave(entry: SavedGame, replayText: string): boolean {
  const write = (): boolean => writeStored(`game.${entry.link}`, replayText);
  const others = (): SavedGame[] => savedGames().filter(({ link }) => link !== entry.link);
  if (takeoverTurn(entry)) return write() && writeIndex([entry, ...others()]);
  while (!write()) {
    const finished = others().findLast(({ isOver }) => isOver);
    if (!finished || !dropSave(finished.link)) return false;
  }
  const kept = others().filter((saved) => saved.isOver && !takeoverTurn(saved));
  if (entry.isOver && kept.length >= FINISHED_KEPT) dropSave(kept.at(-1)!.link);
  return writeIndex([entry, ...others()]);
}

export function dropSave(link: string): boolean {
  writeStored(`game.${link}`, null);
  return writeIndex(savedGames().filter((saved) => saved.link !== link));
}

function writeIndex(games: readonly SavedGame[]): boolean {
  // The index of a newer Karst is left as it is.
  if (Number(readIndex().format) > FORMAT) return true;
  return writeStored(INDEX, JSON.stringify({ format: FORMAT, games }));
}
