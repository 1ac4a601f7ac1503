import type { Outcome } from '../../core/game.ts';
import { DIRECTION_NAMES, type Direction } from '../../core/grid.ts';
import { bold, type Line, type Picture, type Size, span } from '../../core/picture.ts';
import {
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  type KeyHelp,
  type Screen,
  type Sight,
} from '../../core/presenter.ts';
import { formatNumber } from '../../core/text.ts';
import { drawBoard, drawStatus, type Zoom } from './draw.ts';
import { ARROWS } from './draw-map.ts';
import { describeEnding, ORB_FOUND } from './ending.ts';
import { type Exit, exitsOf, warningFor } from './exits.ts';
import { FindMemory } from './find-memory.ts';
import { type Memory, remember } from './memory.ts';
import type { Cavern } from './schemas.ts';
import { ScramMemory } from './scram-memory.ts';

type Action = Cavern['action'];

const TUNNELS_A_PAGE = 9;

const LEGENDS: Readonly<Record<'find' | Zoom, readonly string[]>> = {
  find: ['@ you', '? not yet explored', '· explored', '▒ rock'],
  detail: ['$40  gold', '─7─  time it takes', '═7═  the way out'],
  overview: [],
};

export class CavernScreen implements Screen<Cavern> {
  readonly keys: readonly KeyHelp[] = [
    { keys: 'arrows', does: 'move' },
    { keys: 'z', does: 'zoom' },
    { keys: 'o', does: 'head out' },
    { keys: 'enter', does: 'leave' },
    { keys: 'hjkl, wasd', does: 'move' },
    { keys: 'shift+move', does: 'run to the next fork' },
    { keys: '1-9', does: 'take a tunnel (◊) of a hand-made cavern' },
    { keys: 'tab', does: 'list more tunnels' },
  ];

  private memory!: Memory;
  private zoom: Zoom = 'detail';
  private message: Line = [];
  private tunnelPage = 0;
  /** The action that was just warned of, as JSON: asking for it again takes it. */
  private warnedOf: string | undefined;
  private errand: { kind: 'out' } | { kind: 'run'; from: number; passed: Set<number> } | undefined;

  see({ view, action, events }: Sight<Cavern>): void {
    const goldBefore = this.memory instanceof ScramMemory ? this.memory.view.gold : 0;
    this.memory = remember(this.memory, view, action, events);
    this.tunnelPage = 0;
    this.warnedOf = undefined;
    this.message = [];
    if (view.phase === 'find') {
      if (!action) this.message = [span('The Orb lies somewhere in the dark. The fewer steps, the better.')];
    } else if (events.length > 0) {
      this.errand = undefined;
      this.message = [bold(ORB_FOUND, 'magic')];
    } else if (view.at === view.exit && action?.type !== 'leave') {
      this.message = [bold('You are on the exit. Press Enter to leave.', 'good')];
    } else if (view.gold > goldBefore) {
      this.message = [span(`You pick up ${formatNumber(view.gold - goldBefore)} gold.`, 'gold')];
    }
  }

  draw(size: Size): Picture {
    const { memory, zoom } = this;
    const legend = LEGENDS[memory instanceof FindMemory ? 'find' : zoom];
    const hasPanel = legend.length > 0 || this.tunnels().length > 0;
    return {
      status: [drawStatus(memory)],
      ...drawBoard(memory, zoom, size),
      ...(hasPanel && { panel: [...this.exitLines(), [], ...legend.map((text) => [span(text, 'dim')])] }),
      messages: [this.message],
    };
  }

  press(key: Key): Action | undefined {
    const { warnedOf } = this;
    this.warnedOf = undefined;
    this.errand = undefined;
    this.message = [];
    const action = this.actionFor(key);
    const warning = action && warningFor(this.memory, action);
    if (!warning || warnedOf === JSON.stringify(action)) return action;
    this.warnedOf = JSON.stringify(action);
    this.errand = undefined;
    this.message = [bold(`${warning} Press again to do it anyway.`, 'danger')];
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
    if (/^[1-9]$/.test(key)) {
      const tunnel = this.tunnels()[this.tunnelPage * TUNNELS_A_PAGE + Number(key) - 1];
      return tunnel && { type: 'move', to: tunnel.id };
    }
    if (key === 'tab') {
      const hasMore = (this.tunnelPage + 1) * TUNNELS_A_PAGE < this.tunnels().length;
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
    return this.follow() ?? this.say('You are on the exit. Press Enter to leave.');
  }

  private go(direction: Direction, isRun: boolean): Action | undefined {
    const exit = exitsOf(this.memory).find((candidate) => candidate.direction === direction);
    if (!exit) return this.say(`There is no way ${DIRECTION_NAMES[direction]}.`);
    if (isRun) this.errand = { kind: 'run', from: this.hereId, passed: new Set([this.hereId]) };
    return { type: 'move', to: exit.id };
  }

  private nextOfErrand(): number | undefined {
    const { errand, memory } = this;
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

  private tunnels(): Exit[] {
    return exitsOf(this.memory).filter(({ direction }) => !direction);
  }

  private exitLines(): Line[] {
    const first = this.tunnelPage * TUNNELS_A_PAGE;
    const tunnels = this.tunnels();
    const goal = this.memory instanceof FindMemory ? 'closer' : 'out';
    const line = (label: string, { facts, isSafe, isTowardsGoal }: Exit): Line => {
      const note = isSafe ? span(isTowardsGoal ? ` ${goal}` : '', 'good') : bold(' !', 'danger');
      return [bold(`${label} `, 'lamp'), span(facts), note];
    };
    return [
      ...exitsOf(this.memory).flatMap((exit) => (exit.direction ? [line(ARROWS[exit.direction], exit)] : [])),
      ...tunnels
        .slice(first, first + TUNNELS_A_PAGE)
        .map((exit, index) => line(`${index + 1} ◊ ${exit.row},${exit.col}`, exit)),
      ...(tunnels.length > TUNNELS_A_PAGE ? [[span('tab: more tunnels', 'dim')]] : []),
    ];
  }

  private say(text: string): undefined {
    this.message = [span(text)];
    return undefined;
  }
}
