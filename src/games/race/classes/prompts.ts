import { type Awaitable, after, type Io, prompt, repeatUntil } from '../../../core/io.ts';
import type { Race } from '../schemas.ts';

/** By the numbers that the console and the classes use. */
export const NUMBERED_DIRECTIONS = ['S', 'E', 'N', 'W'] as const;

const DIRECTION_ANSWERS = new Map(NUMBERED_DIRECTIONS.map((dir, number) => [String(number), dir]));

const TYPE_ANSWERS = new Map<string, Race['action']['type']>([
  ['', 'move'],
  ['0', 'rush'],
  ['1', 'through'],
  ['2', 'teleport'],
]);

export function askForAction(io: Io, name: string, specials: number): Awaitable<Race['action']> {
  return after(askForType(io, name, specials), (type): Awaitable<Race['action']> => {
    if (type === 'teleport') return { type };
    const question = `Your (Player ${name}) moving direction (0: S, 1: E, 2: N, 3: W) > `;
    const again = 'The moving direction can only be 0, 1, 2, or 3, please re-input > ';
    return after(choose(io, DIRECTION_ANSWERS, question, again), (dir) => ({ type, dir }));
  });
}

function askForType(io: Io, name: string, specials: number): Awaitable<Race['action']['type']> {
  if (specials <= 0) {
    io.write(`Your (Player ${name}) moving type: normal move.\n`);
    return 'move';
  }
  io.write(
    specials === 1
      ? `You (Player ${name}) can make a normal move or a special move (only 1 time left).\n`
      : `You (Player ${name}) can make a normal move (unlimited) or a special move (only ${specials} times left).\n`,
  );
  const question = `Your (Player ${name}) moving type (0: rush, 1: through-blocked, 2: teleport, default: normal move) > `;
  return choose(io, TYPE_ANSWERS, question, 'This moving type can only be 0, 1, or 2, please re-input > ');
}

function choose<Choice>(
  io: Io,
  choices: ReadonlyMap<string, Choice>,
  question: string,
  again: string,
): Awaitable<Choice> {
  let choice: Choice | undefined;
  let asked = 0;
  const ask = (): Awaitable<void> =>
    after(prompt(io, asked++ === 0 ? question : again), (answer) => {
      choice = choices.get(answer);
    });
  return after(
    repeatUntil(() => choice !== undefined, ask),
    () => choice!,
  );
}

/** `seat` is -1 for a draw. */
export function verdictOf(seat: number): string {
  return `\n--\n${seat < 0 ? 'It is a draw!' : `Player${seat + 1} wins!`} \n`;
}
