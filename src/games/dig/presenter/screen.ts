import { z } from 'zod';
import type { Outcome } from '../../../core/game.ts';
import { type Direction, OFFSETS } from '../../../core/grid.ts';
import { type Picture, type Size, span } from '../../../core/picture.ts';
import {
  cornerOfKey,
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  type KeyHelp,
  type Screen,
  type Sight,
} from '../../../core/presenter.ts';
import { type Dig, type Edge, edgeList, TUNNELER, type Vertex, vertexList } from '../schemas.ts';
import { edgeKey, isOneBlock, isOnGrid, vertexKey } from '../world/edges.ts';
import { emptyNotebook, type Notebook, taskOf, withSight } from '../world/notebook.ts';
import { tunnelFault } from '../world/tunnel.ts';
import { legend, needsCompact, statusLine } from './draw.ts';
import { drawBoard, placeOf, SPOTS } from './draw-board.ts';
import { endingLine, roundReports } from './wording.ts';

const PROMPTS = {
  dig: 'Dig from the bottom row to the top: Space lowers the pen, Enter hides it.',
  probe: 'Mark intersections with Space, then probe them all with Enter.',
  guess: 'Complete the tunnel: Space lowers the pen, Enter makes the guess.',
};

export interface Draft {
  readonly cursor: Vertex;
  readonly marks: readonly Vertex[];
  readonly edges: readonly Edge[];
}

const unsentSchema = z.object({ marks: vertexList, edges: edgeList });

export class DigScreen implements Screen<Dig> {
  readonly walksByPad = true;
  readonly keys: readonly KeyHelp[];
  notebook: Notebook;
  draft: Draft;
  private undone: Draft[] = [];
  isPenDown = false;
  private isZoomFlipped = false;
  private isMyTurn = false;
  /** Whether the draft is a hint's, until the next key. */
  private isSuggested = false;
  /** Why Enter played nothing. It stands until the next key. */
  warning: string | undefined;

  constructor(
    private readonly options: Dig['options'],
    private readonly seat: number,
  ) {
    this.notebook = emptyNotebook(options);
    this.draft = { cursor: [Math.floor(options.n / 2), 0], marks: [], edges: [] };
    this.keys = [
      { keys: 'arrows', does: 'move' },
      { keys: 'space', does: seat === TUNNELER ? 'pen down or up' : 'mark, or pen' },
      { keys: 'enter', does: 'play' },
      { keys: 'u', does: 'undo' },
      { keys: 'shift+arrows', does: 'draw or mark as you move; going over it again rubs it out' },
      { keys: 'c', does: 'clear what is not yet played' },
      { keys: 'z', does: 'zoom in or out' },
      { keys: 'number pad', does: 'move the cursor, also diagonally; 5 does as Space' },
    ];
  }

  get isWarning(): boolean {
    return this.warning !== undefined;
  }

  private get task(): Dig['action']['type'] {
    return taskOf(this.notebook, this.seat);
  }

  see(sight: Sight<Dig>): void {
    this.notebook = withSight(this.notebook, sight);
    this.isMyTurn = sight.isMyTurn;
    if (!sight.action) return;
    this.draft = { ...this.draft, marks: [], edges: [] };
    this.undone = [];
    this.isPenDown = false;
  }

  press(key: Key): Dig['action'] | undefined {
    const wasWarned = this.warning !== undefined || this.isSuggested;
    this.isSuggested = false;
    this.warning = undefined;
    const [plain, shifted, corner] = [directionOfKey(key), directionOfShiftedKey(key), cornerOfKey(key)];
    const isMarking = key === ' ' || key === 'clear';
    if (key === 'enter') return this.play(wasWarned);
    if (plain) this.move(plain, this.isPenDown);
    else if (shifted) this.move(shifted, true);
    else if (corner) for (const direction of corner) this.move(direction, this.isPenDown);
    else if (isMarking && this.task === 'probe') this.mark(this.draft.cursor);
    else if (isMarking) this.isPenDown = !this.isPenDown;
    else if (key === 'u' || key === 'backspace') this.draft = this.undone.pop() ?? this.draft;
    else if (key === 'c') this.change({ marks: [], edges: [] });
    else if (key === 'z') this.isZoomFlipped = !this.isZoomFlipped;
    return undefined;
  }

  suggest(action: Dig['action']): void {
    const found = new Set(this.notebook.found.map(edgeKey));
    const edges = action.type === 'probe' ? [] : action.edges.filter((edge) => !found.has(edgeKey(edge)));
    this.change({ marks: action.type === 'probe' ? action.vertices : [], edges });
    this.isSuggested = true;
    this.warning = undefined;
  }

  unsent(): object | undefined {
    const { marks, edges } = this.draft;
    return marks.length + edges.length > 0 ? { marks, edges } : undefined;
  }

  restoreUnsent(unsent: unknown): void {
    const { marks = [], edges = [] } = unsentSchema.safeParse(unsent).data ?? {};
    const places = [...marks, ...edges.flat()];
    if (places.length === 0 || !places.every((place) => isOnGrid(place, this.options.n))) return;
    const drafted = this.task === 'probe' ? { marks } : { edges: edges.filter(isOneBlock) };
    this.change({ ...drafted, cursor: places.at(-1)! });
  }

  /** For a mouse or a finger. */
  pointAt(cursor: Vertex): void {
    if (isOnGrid(cursor, this.options.n)) this.draft = { ...this.draft, cursor };
  }

  private change(change: Partial<Draft>): void {
    this.undone.push(this.draft);
    this.draft = { ...this.draft, ...change };
  }

  private move(direction: Direction, isDrawing: boolean): void {
    const from = this.draft.cursor;
    const cursor: Vertex = [from[0] + OFFSETS[direction].col, from[1] - OFFSETS[direction].row];
    if (!isOnGrid(cursor, this.options.n)) return;
    if (isDrawing && this.task === 'probe') this.mark(cursor);
    else if (isDrawing)
      this.change({ edges: toggled(this.draft.edges, [from, cursor], this.notebook.found, edgeKey) });
    this.draft = { ...this.draft, cursor };
  }

  private mark(vertex: Vertex): void {
    this.change({ marks: toggled(this.draft.marks, vertex, this.notebook.rounds.flat(), vertexKey) });
  }

  /** A move that looks like a slip takes a second Enter. */
  private play(wasWarned: boolean): Dig['action'] | undefined {
    const { task } = this;
    if (task === 'probe') {
      if (this.draft.marks.length > 0 || wasWarned) return { type: task, vertices: [...this.draft.marks] };
      this.warning = 'Nothing is marked. Enter again passes this round.';
      return undefined;
    }
    const edges = [...this.notebook.found, ...this.draft.edges];
    const fault = tunnelFault(edges, this.options);
    if (!fault || (task === 'guess' && wasWarned)) return { type: task, edges };
    this.warning = task === 'dig' ? `Not yet: ${fault}.` : `As drawn, ${fault}. Enter again guesses anyway.`;
    return undefined;
  }

  draw(size: Size, better?: Dig['action'], played?: Dig['action']): Picture {
    const { notebook, draft, isMyTurn, task } = this;
    const shown = better ?? played;
    const marked = shown && (shown.type === 'probe' ? { marks: shown.vertices } : { edges: shown.edges });
    const { n } = this.options;
    const isCompact = needsCompact(n, size) !== this.isZoomFlipped;
    const messages = roundReports(notebook).map((report) => [span(report)]);
    if (shown)
      messages.push([
        span(`The ${better ? 'better move' : 'move that was played'} is pencilled in.`, 'good'),
      ]);
    else if (this.isSuggested)
      messages.push([span('The hint is pencilled in: Enter plays it, and u undoes it.', 'good')]);
    else if (isMyTurn)
      messages.push([this.warning ? span(this.warning, 'danger') : span(PROMPTS[task], 'dim')]);
    const panel = legend(
      notebook,
      this.seat === TUNNELER || notebook.tunnel ? 'tunnel' : 'your guess',
      isCompact,
    );
    if (isMyTurn && task === 'probe') panel.push([SPOTS.marked, span(' to be probed')]);
    return {
      status: [statusLine(this.title(), notebook, ...(isMyTurn && !shown ? this.draftFacts() : []))],
      board: drawBoard(notebook, marked ?? (isMyTurn ? draft : {}), isCompact),
      focus: placeOf(draft.cursor, n, isCompact),
      panel,
      messages,
    };
  }

  private title(): string {
    if (this.seat === TUNNELER) return 'Tunneler';
    if (!this.isMyTurn) return 'Detector';
    return this.task === 'guess' ? 'Guess' : `Round ${this.notebook.rounds.length + 1} of ${this.options.p}`;
  }

  private draftFacts(): string[] {
    const { cursor, marks, edges } = this.draft;
    const place = `at ${vertexKey(cursor)}`;
    if (this.task === 'probe') return [`${marks.length} marked`, place];
    return [
      `${this.notebook.found.length + edges.length} drawn`,
      `pen ${this.isPenDown ? 'down' : 'up'}`,
      place,
    ];
  }

  ending(outcome: Outcome): string[] {
    return [endingLine(outcome)];
  }
}

/** Adds an item or takes it out, unless it is among the `settled`. */
function toggled<Item>(
  items: readonly Item[],
  item: Item,
  settled: readonly Item[],
  keyOf: (item: Item) => string,
): readonly Item[] {
  const key = keyOf(item);
  if (settled.some((other) => keyOf(other) === key)) return items;
  const others = items.filter((other) => keyOf(other) !== key);
  return others.length < items.length ? others : [...items, item];
}
