import type { Outcome } from '../../../core/game.ts';
import type { Picture, Size } from '../../../core/picture.ts';
import type { Key, KeyHelp, Screen, Sight } from '../../../core/presenter.ts';
import type { Ending, Hunt } from '../schemas.ts';
import { DODECAHEDRON } from '../world/graph.ts';
import { type Memory, remember } from '../world/memory.ts';
import { drawExplored, EXIT_KEYS } from './draw.ts';
import { ENDING_LINES } from './wording.ts';

const CURSOR_STEPS = new Map<Key, number>([
  ['up', -1],
  ['left', -1],
  ['down', 1],
  ['right', 1],
  ['tab', 1],
]);

export class HuntScreen implements Screen<Hunt> {
  memory!: Memory;
  /** The index of the exit that Enter takes. */
  exit = 0;
  isBowDrawn = false;
  private isMyTurn = false;
  /** The digits of a room's number so far. */
  private typed = '';

  constructor(private readonly options: Hunt['options']) {}

  get keys(): KeyHelp[] {
    const verb = this.isBowDrawn ? 'shoot' : 'walk';
    return [
      { keys: 'a b c', does: verb },
      { keys: 's', does: this.isBowDrawn ? 'lower the bow' : 'draw the bow' },
      { keys: 'arrows', does: 'choose' },
      { keys: 'enter', does: verb },
      { keys: 'A B C', does: 'shoot without drawing the bow first' },
      { keys: '0-9', does: 'choose an exit by the number of its room' },
    ];
  }

  see(sight: Sight<Hunt>): void {
    if (sight.action?.type !== 'shoot') this.exit = 0;
    this.memory = remember(this.memory, sight);
    this.isMyTurn = sight.isMyTurn;
    this.isBowDrawn = false;
    this.typed = '';
  }

  draw(size: Size, better?: Hunt['action'], played?: Hunt['action']): Picture {
    const { options, memory } = this;
    const shown = better ?? played;
    const marked = shown && {
      exit: memory.view.exits.indexOf(shown.room),
      isBowDrawn: shown.type === 'shoot',
      label: better ? 'better' : 'played',
    };
    return drawExplored(
      options.edges ?? DODECAHEDRON,
      memory,
      marked ?? (this.isMyTurn ? this : undefined),
      size,
    );
  }

  press(key: Key): Hunt['action'] | undefined {
    const { exits } = this.memory.view;
    const typed = this.typed;
    this.typed = '';
    const lettered = key.length === 1 ? exits[EXIT_KEYS.indexOf(key.toLowerCase())] : undefined;
    const room = key === 'enter' ? exits[this.exit] : lettered;
    if (room !== undefined)
      return { type: this.isBowDrawn || key !== key.toLowerCase() ? 'shoot' : 'move', room };

    if (key === 's') this.isBowDrawn = !this.isBowDrawn;
    else if (key === 'm' || key === 'escape') this.isBowDrawn = false;
    else if (/^\d$/.test(key)) this.chooseByNumber([typed + key, key]);
    else this.exit = (this.exit + (CURSOR_STEPS.get(key) ?? 0) + exits.length) % exits.length;
    return undefined;
  }

  ending({ ending }: Outcome): string[] {
    return [ENDING_LINES[ending as Ending]];
  }

  private chooseByNumber(attempts: readonly string[]): void {
    const names = this.memory.view.exits.map(String);
    for (const digits of attempts) {
      const name = names.includes(digits) ? digits : names.find((other) => other.startsWith(digits));
      if (name === undefined) continue;
      this.exit = names.indexOf(name);
      this.typed = digits;
      return;
    }
  }
}
