import { Confirmation } from '../../../core/confirmation.ts';
import type { Outcome } from '../../../core/game.ts';
import { DIRECTIONS, type Direction, type Point } from '../../../core/grid.ts';
import { bold, type Line, type Picture, type Size, type Span, span } from '../../../core/picture.ts';
import {
  cornerOfKey,
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  type KeyHelp,
  type Screen,
  type Sight,
} from '../../../core/presenter.ts';
import { PLAYER_NAMES } from '../classes/maze.ts';
import type { Race } from '../schemas.ts';
import { isBlocked, previewOf } from '../world/preview.ts';
import { cellOf, framed, LEGEND, SEAT_TONES, standings } from './draw.ts';
import { endingLine, type Remark, remarkOn } from './wording.ts';

type Mode = Race['action']['type'];

const MODE_KEYS = new Map<Key, Mode>([
  ['r', 'rush'],
  ['t', 'through'],
  ['p', 'teleport'],
]);

const PROMPTS: Readonly<Record<Mode, string>> = {
  move: 'to move.',
  rush: 'rushes: which way? (Esc to cancel)',
  through: 'goes through: which way? (Esc to cancel)',
  teleport: 'teleports to a random cell, unless it is blocked: Enter to try, Esc to cancel.',
};

const ARROWS: Readonly<Record<Direction, string>> = { N: '↑ ', E: '→ ', S: '↓ ', W: '← ' };
const REMARKS_KEPT = 8;

export class RaceScreen implements Screen<Race> {
  readonly walksByPad = true;
  readonly keys: readonly KeyHelp[] = [
    { keys: 'arrows', does: 'move' },
    { keys: 'r', does: 'rush' },
    { keys: 't', does: 'through' },
    { keys: 'p', does: 'teleport' },
    { keys: 'shift+arrows', does: 'rush at once' },
    { keys: 'number pad', does: 'move; a corner takes one of its two ways' },
    { keys: 'tab', does: 'in a maze that scrolls, look at the treasure, the rival, then yourself' },
  ];
  view!: Race['view'];
  /** The kind of move that the next direction makes. */
  mode: Mode = 'move';
  /** The latest few moves, oldest first. */
  remarks: readonly Remark[] = [];
  /** Why a key did nothing. It stands until the next one. */
  warning: string | undefined;
  turns = 0;
  private isMyTurn = false;
  private isOver = false;
  private glances = 0;
  private readonly confirmation = new Confirmation();
  private heading: Direction | undefined;

  constructor(
    private readonly options: Race['options'],
    private readonly seat: number,
  ) {}

  get isWarning(): boolean {
    return this.confirmation.isPending;
  }

  see({ view, action, isMyTurn }: Sight<Race>): void {
    if (this.view) {
      const remark = remarkOn(this.view, view, action, this.seat, this.isMyTurn);
      this.remarks = [...this.remarks.slice(1 - REMARKS_KEPT), remark];
      this.turns++;
    }
    if (action && action.type !== 'teleport') this.heading = action.dir;
    this.view = view;
    this.isMyTurn = isMyTurn;
    this.isOver = !view.board.some((line) => line.includes('O')) || this.turns === this.options.maxTurns;
    this.mode = 'move';
    this.glances = 0;
  }

  press(key: Key): Race['action'] | undefined {
    this.warning = undefined;
    const action = this.actionFor(key);
    const isInVain = action && isBlocked(this.view, action);
    if (!isInVain) this.confirmation.clear();
    if (!isInVain || this.confirmation.confirms(action)) return action;
    this.warning = `That way is blocked. Press again to waste ${action.type === 'move' ? 'the turn' : 'a special move'}.`;
    return undefined;
  }

  private actionFor(key: Key): Race['action'] | undefined {
    const [dir, rushDir, mode] = [directionOfKey(key), directionOfShiftedKey(key), MODE_KEYS.get(key)];
    const corner = cornerOfKey(key);
    if (corner && this.mode === 'move') return this.stepTowards(corner);
    if ((mode || rushDir) && this.view.you.specials === 0) this.warning = 'You have no special move left.';
    else if (rushDir) return { type: 'rush', dir: rushDir };
    else if (dir && this.mode !== 'teleport') return { type: this.mode, dir };
    else if (key === 'enter' && this.mode === 'teleport') return { type: 'teleport' };
    else if (mode) this.mode = mode === this.mode ? 'move' : mode;
    else if (key === 'escape') this.mode = 'move';
    else if (key === 'tab') this.glances++;
    return undefined;
  }

  draw(size: Size, better?: Race['action']): Picture {
    const { board, you, rival, treasure } = this.view;
    const cells = board.map((line) => Array.from(line, cellOf));
    const { mode: type } = this;
    if (type === 'rush' || type === 'through')
      for (const dir of DIRECTIONS) this.markWay(cells, { type, dir });
    if (better && better.type !== 'teleport') this.markWay(cells, better, true);
    const mover = this.isMyTurn ? this.seat : 1 - this.seat;
    const panel = [
      ...standings(this.seat === 0 ? [you, rival] : [rival, you], this.isOver ? undefined : mover),
      [],
      ...LEGEND,
      [],
      ...(this.isOver
        ? []
        : [[span('  The treasure lies', 'dim')], [span(`  ${bearing(you, treasure)}`, 'gold')]]),
    ];
    return {
      ...framed(this.turns, cells, [you, treasure, rival][this.glances % 3]!, panel, size),
      messages: [
        ...this.remarks.slice(-2).map(({ seat, text }) => [span(text, SEAT_TONES[seat])]),
        ...(this.isMyTurn ? [this.prompt()] : []),
      ],
    };
  }

  ending(outcome: Outcome): string[] {
    return [endingLine(outcome)];
  }

  /** The way that is not blocked or, if neither is, the one not taken last. */
  private stepTowards(corner: readonly Direction[]): Race['action'] | undefined {
    const open = corner.filter((dir) => !isBlocked(this.view, { type: 'move', dir }));
    const dir = open.find((way) => way !== this.heading) ?? open[0];
    if (!dir) this.warning = 'Both ways are blocked.';
    return dir && { type: 'move', dir };
  }

  private prompt(): Line {
    if (this.warning) return [span(this.warning, 'danger')];
    return [
      bold(`${PLAYER_NAMES[this.seat]} ${PROMPTS[this.mode]}`, this.mode === 'move' ? 'plain' : 'magic'),
    ];
  }

  /** Shows how far a move could go. */
  private markWay(cells: Span[][], move: Parameters<typeof previewOf>[1], isAdvised = false): void {
    const { view, options } = this;
    const arrow = ARROWS[move.dir];
    for (const { row, col } of previewOf(view, move, options.rushStopsAtTreasure).path) {
      const symbol = view.board[row]![col];
      if (isAdvised) cells[row]![col] = { ...bold(symbol === 'O' ? '()' : arrow, 'good'), inverse: true };
      else if (symbol === '*') cells[row]![col] = bold(arrow, 'magic');
      else if (symbol === '?') cells[row]![col] = span(`${arrow[0]}░`, 'dim');
    }
  }
}

function bearing(from: Point, to: Point): string {
  const [down, across] = [to.row - from.row, to.col - from.col];
  const legs = [
    down !== 0 && `${Math.abs(down)} ${down > 0 ? 'south' : 'north'}`,
    across !== 0 && `${Math.abs(across)} ${across > 0 ? 'east' : 'west'}`,
  ];
  return legs.filter(Boolean).join(', ');
}
