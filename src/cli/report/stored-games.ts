import { join } from 'node:path';
import { InputError, quote } from '../../core/errors.ts';
import { formatNumber, plural, printableJson } from '../../core/text.ts';
import type { MarkingFile } from '../../course/marking/marking-file.ts';
import { someNames } from '../../course/reporter.ts';
import type { GameRow } from '../../course/tournament/summary.ts';
import type { TournamentFile } from '../../course/tournament/tournament-file.ts';
import { printCsv } from '../../system/csv.ts';
import { makeFolder, writeFile } from '../../system/files.ts';
import { notify } from '../../system/notify.ts';
import { printLongTable, rightColumn } from '../../terminal/table.ts';

export type Format = 'json' | 'csv' | 'text';
export type StoredFile = TournamentFile | MarkingFile;
/** A marking's games each belong to a test. */
type Listed = GameRow & { readonly test?: string };

export function gamesOf(file: StoredFile, entrant: string | undefined): Listed[] {
  const entrants = file.entrants();
  const found = entrants.find(({ name }) => name === entrant);
  if (entrant !== undefined && !found) {
    const names = entrants.map(({ name }) => name);
    const near = names.filter((name) => name.toLowerCase().includes(entrant.toLowerCase()));
    const choice = someNames(near.length > 0 ? near : names);
    throw new InputError(`the ${file.kind} has no entrant ${quote(entrant)}; it has ${choice}`);
  }
  if (found?.failure) notify(`${quote(found.name)} has no games: ${found.failure.reason}`);
  return file.games({ entrant });
}

/** In JSON each game is whole, with its figures and the last words of a bot that forfeited. */
export function printGames(file: StoredFile, games: readonly Listed[], format: Format): string {
  if (format === 'json') {
    const lines = games.map(({ id, test, round, seed }) =>
      JSON.stringify({ id, test, round, ...file.result(id), seed }),
    );
    return `{"games": [\n${printableJson(lines.join(',\n'))}\n]}\n`;
  }
  const errorOf = ({ id, seats }: GameRow, seat: number): string | undefined =>
    seats[seat]!.status === 'ok' ? undefined : file.result(id)?.seats[seat]?.error;
  const ifTested = <Cell>(cell: Cell): Cell[] => (file.kind === 'marking' ? [cell] : []);
  if (format === 'csv') {
    return printCsv([
      [
        'game',
        'round',
        'seed',
        'seat',
        'entrant',
        'status',
        'score',
        'turns',
        'ending',
        'error',
        ...ifTested('test'),
      ],
      ...games.flatMap((game) =>
        game.seats.map(({ bot, status, score }, seat) => [
          ...[game.id, game.round, game.seed === null ? null : BigInt(game.seed)],
          ...[seat, bot, status, score, game.turns, game.ending, errorOf(game, seat)],
          ...ifTested(game.test),
        ]),
      ),
    ]);
  }
  const rows = games.map((game) => {
    const { id, seed, round, seats, ending } = game;
    const loser = seats.findIndex(({ status }) => status !== 'ok');
    return [
      String(id),
      ...ifTested(game.test!),
      seed ?? `no. ${round}`,
      seats.map(({ bot }) => bot).join(' : '),
      seats.map(({ score }) => formatNumber(score)).join(' : '),
      loser < 0 ? ending : `${seats[loser]!.bot} forfeits (${seats[loser]!.status}): ${errorOf(game, loser)}`,
    ];
  });
  const columns = [
    rightColumn('game'),
    ...ifTested({ title: 'test' }),
    rightColumn('seed'),
    { title: 'played by' },
    rightColumn('score'),
    { title: 'ending' },
  ];
  return printLongTable(columns, rows);
}

export function exportReplay(file: StoredFile, id: number): string {
  const replay = file.replay(id);
  if (replay === undefined) throw new InputError(`the ${file.kind} has no game ${id}; --games lists them`);
  warnOfSeeds(file);
  return printableJson(replay);
}

/** The files go by number, as an entrant's name need not be fit for a file's. */
export function writeReplays(file: StoredFile, games: readonly GameRow[], folder: string): void {
  makeFolder(folder);
  for (const { id } of games) {
    const path = join(folder, `${file.terms.setup.game}-game-${id}.json`);
    writeFile(path, file.replay(id)!);
  }
  notify(`Wrote ${plural(games.length, 'replay')} to ${folder}.`);
  warnOfSeeds(file);
}

function warnOfSeeds(file: StoredFile): void {
  if (!file.isRevealed)
    notify(`A replay shows its seed, and the seeds of this ${file.kind} are still secret.`);
}
