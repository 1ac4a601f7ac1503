import type { TurnMessage } from '../bot.ts';
import type { Game, Outcome } from '../game.ts';
import { actionType } from '../message-types.ts';
import { bold, span } from '../picture.ts';
import type { Presenter, Screen, Sight } from '../presenter.ts';
import { formatNumber } from '../text.ts';
import { SHAPES } from './shapes.ts';

const EVENTS_KEPT = 20;
const NOT_JSON = 'That is not a JSON object.';

/** For a game with no presenter: views are shown, and actions typed, as JSON. */
export function jsonPresenter(game: Pick<Game, 'schemas' | 'seats'>): Presenter {
  const form = `An action is ${actionType(game)
    .replace(/\/\*\*.*?\*\//g, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ |]+/, '')
    .trim()}`;
  const ending = ({ ending, scores }: Outcome): string[] => [
    `Ending: ${ending}; ${scores.map((score, seat) => `${game.seats[seat]!.name} scores ${formatNumber(score)}`).join(', ')}.`,
  ];
  return {
    screen: (_options, seat) => jsonScreen(game.seats[seat]!.name, form, ending),
    drawTruth: (truth, { width }) => ({
      status: [],
      board: jsonLines(truth, width).map((line) => [span(line)]),
      messages: [],
    }),
    dialogue(_options, io) {
      const tell = ({ events, view }: TurnMessage): void => {
        for (const value of [...events, view]) io.write(`${JSON.stringify(value)}\n`);
      };
      io.write(`${form}\n`);
      return {
        async ask(seat, turn) {
          if (turn.error === undefined) tell(turn);
          else io.write(`Not allowed: ${turn.error}.\n`);
          for (; ; io.write(`${NOT_JSON}\n`)) {
            io.write(`${game.seats[seat]!.name}> `);
            const action = readAction(await io.readLine());
            if (action) return action;
          }
        },
        end(outcome, last) {
          last.forEach(tell);
          io.write(`${ending(outcome)}\n`);
        },
      };
    },
  };
}

function jsonScreen(seatName: string, form: string, ending: Screen['ending']): Screen {
  let sight: Sight | undefined;
  let events: readonly object[] = [];
  let [typed, previous, trouble] = ['', '', ''];
  let row = 0;
  return {
    keys: [
      { keys: '{…} enter', does: 'play the action typed' },
      { keys: 'tab', does: 'the last action again' },
      { keys: '↑↓', does: 'scroll' },
      { keys: 'escape', does: 'clear the line' },
      { keys: 'actions', does: form },
    ],
    get isTyping() {
      return typed !== '';
    },
    see(latest) {
      sight = latest;
      events = [...events, ...latest.events].slice(-EVENTS_KEPT);
    },
    draw({ width }) {
      const board = jsonLines(sight?.view, width).map((line) => [span(line)]);
      row = Math.max(0, Math.min(row, board.length - 1));
      const prompt = [[span(trouble || form, trouble ? 'danger' : 'dim')], [bold(`> ${typed}`, 'lamp')]];
      const messages = [
        ...events.map((event) => [span(JSON.stringify(event))]),
        ...(sight?.isMyTurn ? prompt : []),
      ];
      return { status: [[bold(`The view of ${seatName}`)]], board, focus: { row, col: 0 }, messages };
    },
    press(key) {
      const action = key === 'enter' ? readAction(typed) : undefined;
      trouble = key === 'enter' && !action ? NOT_JSON : '';
      if (action) [previous, typed] = [typed, ''];
      else if (key === 'up' || key === 'down') row += key === 'up' ? -5 : 5;
      else if (key === 'tab') typed = previous;
      else if (key === 'escape') typed = '';
      else if (key === 'backspace') typed = typed.slice(0, -1);
      else if (key.length === 1) typed += key;
      return action;
    },
    ending,
  };
}

function readAction(text: string): object | undefined {
  try {
    return SHAPES.object.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** JSON in which each value takes one line if it fits. */
function jsonLines(value: unknown, width: number, head = '', indent = ''): string[] {
  const line = `${indent}${head}${JSON.stringify(value)}`;
  if (line.length < width || typeof value !== 'object' || value === null) return [line];
  const isList = Array.isArray(value);
  const items = Object.entries(value).flatMap(([key, item], index, all) => {
    const lines = jsonLines(item, width, isList ? '' : `${JSON.stringify(key)}: `, `${indent}  `);
    return index < all.length - 1 ? lines.with(-1, `${lines.at(-1)},`) : lines;
  });
  return [`${indent}${head}${isList ? '[' : '{'}`, ...items, `${indent}${isList ? ']' : '}'}`];
}
