import type { Command } from 'commander';
import type { Game, SeatFacts } from '../core/game.ts';
import { describeOptions, type OptionFacts } from '../core/options.ts';
import { printableLines } from '../core/text.ts';
import { BUILT_IN_GAMES } from '../games/index.ts';
import { factsOf, listGames } from '../library/games.ts';
import { loadGame } from '../system/known-games.ts';
import { wrapText } from '../terminal/wrap.ts';
import { addFlags, type SharedFlags, shared } from './flags.ts';
import { printJson } from './report/json.ts';

export function define(command: Command): void {
  addFlags(command.argument('[game]'), shared('json')).action(list);
}

async function list(name: string | undefined, { json }: SharedFlags): Promise<void> {
  const game = name === undefined ? undefined : await loadGame(name);
  if (json) process.stdout.write(printJson(game ? factsOf(game) : listGames()));
  else process.stdout.write(printableLines(`${(game ? gameLines(game) : overviewLines()).join('\n')}\n`));
}

const WIDTH = Math.min(process.stdout.columns || 80, 100);

/** Terms with their texts wrapped beside them. */
function definitions(entries: readonly (readonly [term: string, text: string])[]): string[] {
  const indent = Math.max(...entries.map(([term]) => term.length)) + 4;
  return entries.flatMap(([term, text]) =>
    wrapText(text, Math.max(20, WIDTH - indent)).map(
      (line, index) => (index === 0 ? `  ${term}` : '').padEnd(indent) + line,
    ),
  );
}

function overviewLines(): string[] {
  const games = definitions(BUILT_IN_GAMES.games.map(({ id, summary }) => [id, summary]));
  return ['Games:', ...games, '', '`karst list GAME` gives its rules, options and bots.'];
}

function gameLines(game: Game): string[] {
  const options = describeOptions(game).map((option) => [option.name, optionText(option)] as const);
  const section = (title: string, entries: Parameters<typeof definitions>[0]): string[] =>
    entries.length > 0 ? ['', title, ...definitions(entries)] : [];
  const [rules, seats, bots] = [
    game.rules.map((rule) => ['-', rule] as const),
    game.seats.map((seat, index) => [`${index} ${seat.name}`, seatText(seat)] as const),
    game.bots.map(({ name, summary }) => [name, summary] as const),
  ];
  return [
    ...wrapText(`${game.title}: ${game.summary}`, WIDTH),
    ...[...section('Rules:', rules), ...section('Seats:', seats)],
    ...[...section('Options (--set KEY=VALUE):', options), ...section('Built-in bots:', bots)],
    ...(game.credit ? ['', ...wrapText(game.credit, WIDTH)] : []),
  ];
}

function seatText({ better, clock }: SeatFacts): string {
  const time =
    typeof clock === 'number'
      ? `${clock / 1000} s`
      : Object.entries(clock)
          .map(([phase, ms]) => `${ms / 1000} s to ${phase}`)
          .join(' and ');
  return `${better} scores are better; a bot has ${time}`;
}

function optionText({ description, choices, min, max, default: usual }: OptionFacts): string {
  const range = min !== undefined && max !== undefined ? `${min} to ${max}` : undefined;
  const usualText = usual === undefined || Array.isArray(usual) ? undefined : `default ${usual ?? 'none'}`;
  const facts = [choices?.join(', ') ?? range, usualText].filter(Boolean);
  return facts.length > 0 ? `${description} (${facts.join('; ')})` : description;
}
