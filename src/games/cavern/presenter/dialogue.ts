import type { TurnMessage } from '../../../core/bot.ts';
import { quote } from '../../../core/errors.ts';
import type { Outcome } from '../../../core/game.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../../core/grid.ts';
import { lineText } from '../../../core/picture.ts';
import type { Dialogue, LineIo } from '../../../core/presenter.ts';
import { formatNumber } from '../../../core/text.ts';
import type { Cavern } from '../schemas.ts';
import { exitsOf, nameWay, tunnelsOf } from '../world/exits.ts';
import { FindMemory } from '../world/find-memory.ts';
import { type Memory, remember } from '../world/memory.ts';
import { NO_FRAME } from './canvas.ts';
import { cautionAgainst } from './caution.ts';
import { drawBoard, drawStatus } from './draw.ts';
import { describeEnding, ORB_FOUND } from './wording.ts';

type Action = Cavern['action'];

const HELP = [
  'Type n, e, s or w to move, or the number of a tunnel; map to see the cavern.',
  'With the Orb: out walks the cheapest way to the exit, and leave ends the game.',
];

export function dialogue(io: LineIo): Dialogue<Cavern> {
  return new CavernDialogue(io);
}

class CavernDialogue implements Dialogue<Cavern> {
  private memory!: Memory;

  constructor(private readonly io: LineIo) {}

  recall(_seat: number, { view, lastAction, events }: TurnMessage<Cavern>): void {
    this.memory = remember(this.memory, view, lastAction, events);
  }

  async ask(seat: number, turn: TurnMessage<Cavern>): Promise<Action> {
    if (turn.error === undefined) {
      this.recall(seat, turn);
      this.describe(turn);
    } else {
      this.say(`You cannot: ${turn.error}.`);
    }
    for (;;) {
      const action = this.interpret(await this.prompt('> '));
      if (!action) continue;
      const caution = cautionAgainst(this.memory, action);
      if (!caution || /^y(es)?$/.test(await this.prompt(`${caution} Do it anyway? (y/n) `))) return action;
    }
  }

  end(outcome: Outcome): void {
    this.say(...describeEnding(outcome));
  }

  private describe({ lastAction, events }: TurnMessage<Cavern>): void {
    const { memory } = this;
    if (!lastAction) this.say(...HELP);
    if (events.length > 0) {
      this.say(ORB_FOUND);
      this.showMap();
    }
    const isFinding = memory instanceof FindMemory;
    const here = isFinding ? memory.view.at : memory.here;
    this.say(
      `${lineText(drawStatus(memory))}   Row ${formatNumber(here.row)}, column ${formatNumber(here.col)}`,
    );
    if (!isFinding && here.id === memory.view.exit) this.say('You are on the exit.');
    let tunnels = 0;
    for (const exit of exitsOf(memory)) {
      const word = exit.direction?.toLowerCase() ?? ++tunnels;
      const towardsGoal = isFinding ? ' (closer)' : ' (the way out)';
      const note = exit.isSafe ? (exit.isTowardsGoal ? towardsGoal : '') : ' (too far to get out)';
      this.say(`  ${word}  ${nameWay(here, exit)}: ${exit.facts}${note}`);
    }
  }

  private interpret(word: string): Action | undefined {
    const { memory } = this;
    const direction = DIRECTIONS.find((each) => [each.toLowerCase(), DIRECTION_NAMES[each]].includes(word));
    if (direction) {
      const exit = exitsOf(memory).find((candidate) => candidate.direction === direction);
      return exit
        ? { type: 'move', to: exit.id }
        : this.say(`There is no way ${DIRECTION_NAMES[direction]}.`);
    }
    if (/^\d+$/.test(word)) {
      const tunnel = tunnelsOf(memory)[Number(word) - 1];
      return tunnel ? { type: 'move', to: tunnel.id } : this.say('There is no such tunnel.');
    }
    if (word === 'map' || word === 'm') return this.showMap();
    if (['', 'help', '?'].includes(word)) return this.say(...HELP);
    if (!['out', 'o', 'leave', 'l'].includes(word)) return this.say(`${quote(word)} is no command.`, ...HELP);
    if (memory instanceof FindMemory) return this.say('Find the Orb first.');
    if (word.startsWith('l')) return { type: 'leave' };
    if (memory.spare < 0) return this.say('The exit is out of reach.');
    const path = memory.wayOut();
    return path.length > 0 ? { type: 'walk', path } : this.say('You are on the exit.');
  }

  private showMap(): undefined {
    const { board } = drawBoard(this.memory, 'overview', NO_FRAME);
    return this.say(...board.map((line) => lineText(line).trimEnd()));
  }

  private async prompt(text: string): Promise<string> {
    this.io.write(text);
    return (await this.io.readLine()).trim().toLowerCase();
  }

  private say(...lines: string[]): undefined {
    this.io.write(`${lines.join('\n')}\n`);
    return undefined;
  }
}
