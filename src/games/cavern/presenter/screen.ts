import { Confirmation } from '../../../core/confirmation.ts';
import type { Outcome } from '../../../core/game.ts';
import { DIRECTION_NAMES, type Direction } from '../../../core/grid.ts';
import { bold, type Line, type Picture, type Size, span } from '../../../core/picture.ts';
import {
  cornerOfKey,
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  type KeyHelp,
  type Screen,
  type Sight,
} from '../../../core/presenter.ts';
import { formatNumber } from '../../../core/text.ts';
import { type Cavern, pathOf } from '../schemas.ts';
import { exitsOf, tunnelsOf } from '../world/exits.ts';
import { FindMemory } from '../world/find-memory.ts';
import { type Memory, remember } from '../world/memory.ts';
import { ScramMemory } from '../world/scram-memory.ts';
import { cautionAgainst } from './caution.ts';
import { drawBoard, drawStatus, type Zoom } from './draw.ts';
import { drawPanel, PANEL_WIDTH, TUNNELS_A_PAGE } from './draw-panel.ts';
import { describeEnding, ORB_FOUND } from './wording.ts';

type Action = Cavern['action'];

const PANEL_GAP = 2;
/** The status and two lines of messages. */
const LINES_AROUND_BOARD = 3;

const ON_THE_EXIT = 'You are on the exit. Press Enter to leave.';

const MOVE_KEYS: readonly KeyHelp[] = [
  { keys: 'arrows', does: 'move' },
  { keys: 'shift+arrow', does: 'run to the next fork' },
];
const SCRAM_KEYS: readonly KeyHelp[] = [
  { keys: 'z', does: 'zoom' },
  { keys: 'o', does: 'walk out' },
  { keys: 'enter', does: 'leave' },
];
const OTHER_KEYS: readonly KeyHelp[] = [
  { keys: 'hjkl or wasd', does: 'the same as the arrows' },
  { keys: 'number pad', does: 'move; a corner takes both of its ways, as far as they are open' },
  { keys: '1-9', does: 'take a tunnel (◊) of a hand-made cavern' },
  { keys: 'tab', does: 'list more tunnels' },
];

type Errand =
  | { readonly kind: 'out' }
  | { readonly kind: 'run'; from: number; readonly passed: Set<number> }
  | { readonly kind: 'corner'; readonly rest: Direction };

export class CavernScreen implements Screen<Cavern> {
  readonly walksByPad = true;
  private memory!: Memory;
  private zoom: Zoom = 'detail';
  private message: Line = [];
  private tunnelPage = 0;
  private readonly confirmation = new Confirmation();
  private errand: Errand | undefined;

  get isWarning(): boolean {
    return this.confirmation.isPending;
  }

  get keys(): readonly KeyHelp[] {
    const first = this.memory instanceof ScramMemory ? MOVE_KEYS.toSpliced(1, 0, ...SCRAM_KEYS) : MOVE_KEYS;
    return [...first, ...OTHER_KEYS];
  }

  see({ view, action, events }: Sight<Cavern>): void {
    const goldBefore = this.memory instanceof ScramMemory ? this.memory.view.gold : 0;
    this.memory = remember(this.memory, view, action, events);
    this.tunnelPage = 0;
    this.confirmation.clear();
    this.message = [];
    if (view.phase === 'find') {
      if (!action) this.message = [span('The Orb lies somewhere in the dark. The fewer steps, the better.')];
    } else if (events.length > 0) {
      this.errand = undefined;
      this.message = [bold(ORB_FOUND, 'magic')];
    } else if (view.at === view.exit && action?.type !== 'leave') {
      this.message = [bold(ON_THE_EXIT, 'good')];
    } else if (view.gold > goldBefore) {
      this.message = [span(`You pick up ${formatNumber(view.gold - goldBefore)} gold.`, 'gold')];
    }
  }

  draw(size: Size, better?: Action): Picture {
    const { memory, zoom } = this;
    const panel = drawPanel(memory, zoom, this.tunnelPage, better !== undefined);
    const width = size.width - (panel.length > 0 ? PANEL_WIDTH + PANEL_GAP : 0);
    return {
      status: [drawStatus(memory)],
      ...drawBoard(
        memory,
        zoom,
        { width, height: size.height - LINES_AROUND_BOARD },
        better && pathOf(better),
      ),
      panel,
      messages: [[], this.message],
    };
  }

  press(key: Key): Action | undefined {
    this.errand = undefined;
    this.message = [];
    const action = this.actionFor(key);
    const caution = action && cautionAgainst(this.memory, action);
    if (!caution) this.confirmation.clear();
    if (!caution || this.confirmation.confirms(action)) return action;
    this.errand = undefined;
    this.message = [bold(`${caution} Press again to do it anyway.`, 'danger')];
    return undefined;
  }

  follow(): Action | undefined {
    const to = this.nextOfErrand();
    if (to !== undefined) return { type: 'move', to };
    this.errand = undefined;
    return undefined;
  }

  interrupt(): void {
    this.errand = undefined;
  }

  ending(outcome: Outcome): string[] {
    return describeEnding(outcome);
  }

  private actionFor(key: Key): Action | undefined {
    const running = directionOfShiftedKey(key);
    const direction = running ?? directionOfKey(key);
    if (direction) return this.go(direction, running !== undefined);
    const corner = cornerOfKey(key);
    if (corner) return this.goRound(corner);
    if (/^[1-9]$/.test(key)) {
      const tunnel = tunnelsOf(this.memory)[this.tunnelPage * TUNNELS_A_PAGE + Number(key) - 1];
      return tunnel && { type: 'move', to: tunnel.id };
    }
    if (key === 'tab') {
      const hasMore = (this.tunnelPage + 1) * TUNNELS_A_PAGE < tunnelsOf(this.memory).length;
      this.tunnelPage = hasMore ? this.tunnelPage + 1 : 0;
    }
    if (!['z', 'o', 'enter'].includes(key)) return undefined;
    if (this.memory instanceof FindMemory) return this.say('Find the Orb first.');
    if (key === 'enter') return { type: 'leave' };
    if (key === 'z') {
      this.zoom = this.zoom === 'detail' ? 'overview' : 'detail';
      return undefined;
    }
    if (this.memory.spare < 0) return this.say('The exit is out of reach. Press Enter to give up.');
    this.errand = { kind: 'out' };
    return this.follow() ?? this.say(ON_THE_EXIT);
  }

  private go(direction: Direction, isRun: boolean): Action | undefined {
    const exit = exitsOf(this.memory).find((candidate) => candidate.direction === direction);
    if (!exit) return this.say(`There is no way ${DIRECTION_NAMES[direction]}.`);
    if (isRun) this.errand = { kind: 'run', from: this.hereId, passed: new Set([this.hereId]) };
    return { type: 'move', to: exit.id };
  }

  private goRound(corner: readonly Direction[]): Action | undefined {
    const exits = exitsOf(this.memory).filter(({ direction }) => direction && corner.includes(direction));
    const exit = exits.find(({ isSafe }) => isSafe) ?? exits[0];
    if (!exit) return this.say(`There is no way ${corner.map((way) => DIRECTION_NAMES[way]).join(' or ')}.`);
    this.errand = { kind: 'corner', rest: corner.find((way) => way !== exit.direction)! };
    return { type: 'move', to: exit.id };
  }

  private nextOfErrand(): number | undefined {
    const { errand, memory } = this;
    if (errand?.kind === 'corner') {
      this.errand = undefined;
      return exitsOf(memory).find(({ direction, isSafe }) => direction === errand.rest && isSafe)?.id;
    }
    if (errand?.kind !== 'run')
      return errand && memory instanceof ScramMemory ? memory.wayOut()[0] : undefined;
    if (memory instanceof ScramMemory && memory.view.at === memory.view.exit) return undefined;
    const [onward, fork] = exitsOf(memory).filter(({ id }) => id !== errand.from);
    if (fork || !onward?.isSafe || errand.passed.has(onward.id)) return undefined;
    errand.from = this.hereId;
    errand.passed.add(this.hereId);
    return onward.id;
  }

  private get hereId(): number {
    return this.memory instanceof FindMemory ? this.memory.view.at.id : this.memory.view.at;
  }

  private say(text: string): undefined {
    this.message = [span(text)];
    return undefined;
  }
}
