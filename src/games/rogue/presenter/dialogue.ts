import type { TurnMessage } from '../../../core/bot.ts';
import { quote } from '../../../core/errors.ts';
import type { Direction } from '../../../core/grid.ts';
import type { Dialogue, LineIo } from '../../../core/presenter.ts';
import { capitalized, printable } from '../../../core/text.ts';
import type { Content, RuleSet } from '../content/rule-set.ts';
import type { Action, Options, Rogue, View } from '../schemas.ts';
import { rulesFor } from '../world/choose-rules.ts';
import { carried, describeMonster, itemName, statusText } from './describe.ts';
import { foldRepeats } from './message-log.ts';
import { Narrator } from './narrator.ts';
import { describeEnding } from './wording.ts';

const MOVES = new Map<string, Direction>([
  ['up', 'N'],
  ['right', 'E'],
  ['down', 'S'],
  ['left', 'W'],
]);

const COMMANDS = {
  kata: 'Type up, down, left or right to move, inv to see what you carry, and use h to drink a potion.',
  adventure:
    'Type up, down, left or right to move; wait, descend, look or inv; use h for an item, or use k ROW COL to aim one.',
};

export function dialogue(content: Content, options: Options, io: LineIo): Dialogue<Rogue> {
  const rules = rulesFor(content, options);
  const narrator = new Narrator(content, options);
  const help = COMMANDS[options.rules];
  let hasBegun = false;

  const show = (view: View, prompt: string): void => {
    // Piped input is not echoed, so without this line break the board would begin beside the last `> `.
    io.write(`${hasBegun ? '\n' : ''}${boardText(view)}\n${heroText(rules, view)}\n${prompt}\n`);
    hasBegun = true;
  };
  const report = ({ view, events, error }: TurnMessage<Rogue>): void => {
    const said = foldRepeats(narrator.tell(events)).map(({ text }) => text);
    if (!hasBegun) said.unshift(help);
    show(view, error ? `${capitalized(printable(error))}.` : said.join(' ') || 'Time passes.');
  };

  return {
    recall: (_seat, { events }) => void narrator.tell(events),
    async ask(_seat, turn) {
      const { view } = turn;
      report(turn);
      for (;;) {
        io.write('> ');
        const line = (await io.readLine()).trim();
        const command = line.toLowerCase().replace(/\s+/g, ' ');
        const action = parseCommand(command);
        if (action) return action;
        if (command === 'inv') show(view, inventoryText(rules, view));
        else if (command === 'look') show(view, lookText(rules, view));
        else if (command === 'help') show(view, help);
        else if (command !== '') show(view, `Unknown command ${printable(quote(line))}. ${help}`);
      }
    },
    end(outcome, [last]) {
      report(last!);
      const again =
        options.rules === 'kata' && outcome.ending === 'died' ? ['The game starts again.', ''] : [];
      io.write(`${[...describeEnding(content, options, outcome, last!.view.turn), ...again].join('\n')}\n`);
    },
  };
}

function parseCommand(command: string): Action | undefined {
  const dir = MOVES.get(command);
  if (dir) return { type: 'move', dir };
  if (command === 'wait' || command === 'descend') return { type: command };
  const [, item, row, col] = /^use (\S+)(?: (\d{1,3}) (\d{1,3}))?$/.exec(command) ?? [];
  return item
    ? { type: 'use', item, ...(row && { target: { row: Number(row), col: Number(col) } }) }
    : undefined;
}

/** The view's board, with `!` on the bare floor that a monster is about to hit. */
function boardText({ board, monsters }: View): string {
  const cells = board.map((text) => [...text]);
  for (const { row, col } of monsters.flatMap(({ aim }) => aim))
    if (cells[row]![col] === '.') cells[row]![col] = '!';
  return cells.map((glyphs) => glyphs.join('').trimEnd()).join('\n');
}

function heroText(rules: RuleSet, view: View): string {
  const { hero, depth, score } = view;
  const weapon = rules.items.get(view.weapon ?? '');
  const facts = [
    `HP ${hero.hp}/${hero.maxHp}`,
    ...hero.statuses.map(statusText),
    `weapon: ${weapon ? itemName(weapon, view) : 'none'}`,
    ...(rules.growth ? [`level ${hero.level}`, `depth ${depth}`] : []),
    `score ${score}`,
  ];
  return facts.join('  ');
}

function inventoryText(rules: RuleSet, view: View): string {
  const items = carried(rules, view).map(
    (item) => `${itemName(item, view)} (${item.glyph}) x${view.inventory[item.glyph]}`,
  );
  return items.length > 0 ? `You carry: ${items.join(', ')}.` : 'You carry nothing.';
}

function lookText(rules: RuleSet, { hero, monsters, items }: View): string {
  return [
    `You are at row ${hero.row}, column ${hero.col}.`,
    ...monsters.map(
      (monster) => `${monster.glyph} at ${monster.row} ${monster.col}. ${describeMonster(rules, monster)}`,
    ),
    ...items.map(({ glyph, row, col }) => {
      const { name, about } = rules.items.get(glyph)!;
      return `${glyph} at ${row} ${col}. ${capitalized(name)}. ${about}`;
    }),
  ].join('\n');
}
