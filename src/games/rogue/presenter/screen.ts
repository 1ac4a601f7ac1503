import { Confirmation } from '../../../core/confirmation.ts';
import type { Outcome } from '../../../core/game.ts';
import { type Direction, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import { type Line, type Picture, type Size, span } from '../../../core/picture.ts';
import {
  cornerOfKey,
  directionOfKey,
  directionOfShiftedKey,
  type Key,
  type KeyHelp,
  type Screen,
  type Sight,
} from '../../../core/presenter.ts';
import type { ItemKind } from '../content/kinds.ts';
import type { Content, RuleSet } from '../content/rule-set.ts';
import type { Action, MonsterView, Options, Rogue, View } from '../schemas.ts';
import { rulesFor } from '../world/choose-rules.ts';
import { OFF_BOARD } from '../world/grid.ts';
import { isCutOff } from '../world/monster-turn.ts';
import { isInSight, Sightings } from '../world/sightings.ts';
import { isClean, isStairs } from '../world/travel.ts';
import { isBlocked } from '../world/turn.ts';
import type { World } from '../world/world.ts';
import { WorldBuilder } from '../world/world-builder.ts';
import { Autopilot, type LongCommand, pressingFoe } from './autopilot.ts';
import { cautionAgainst, hindranceBy, reminderFor } from './caution.ts';
import { Cursor } from './cursor.ts';
import { consumables, describePlace, placeOfAction } from './describe.ts';
import { drawPack, drawView, statusLine } from './draw.ts';
import { adventureKeys, KATA_KEYS } from './keys.ts';
import { MessageLog } from './message-log.ts';
import { Narrator } from './narrator.ts';
import { describeEnding } from './wording.ts';

const LONGEST_WATCH = 12;

const DEAD_ENDS = {
  explore: 'There is nothing left to explore.',
  stairs: 'You know no way to any stairs.',
  go: 'You know no way there.',
};

export class RogueScreen implements Screen<Rogue> {
  readonly walksByPad = true;
  readonly keys: readonly KeyHelp[];
  private readonly rules: RuleSet;
  private readonly narrator: Narrator;
  private readonly worlds: WorldBuilder;
  readonly log = new MessageLog();
  private readonly autopilot = new Autopilot();
  private readonly sightings = new Sightings();
  private view!: View;
  mode: 'play' | 'pack' | 'log' | Cursor = 'play';
  /** A remark on the last key, which is no part of the story. */
  remark: string | undefined;
  private readonly confirmation = new Confirmation();

  constructor(
    private readonly content: Content,
    private readonly options: Options,
  ) {
    this.rules = rulesFor(content, options);
    this.keys = options.rules === 'kata' ? KATA_KEYS : adventureKeys(this.rules);
    this.narrator = new Narrator(content, options);
    this.worlds = new WorldBuilder(this.rules);
  }

  get isWarning(): boolean {
    return this.confirmation.isPending;
  }

  see({ view, events }: Sight<Rogue>): void {
    this.view = view;
    this.confirmation.clear();
    this.log.age();
    if (view.turn === 0)
      this.log.add([span('Move with the arrow keys, hjkl or wasd. Walk into a monster to fight it.')]);
    this.log.add(this.narrator.tell(events));
    this.sightings.see(view, events);
    if (this.autopilot.longCommand) this.autopilot.see(view, events, this.pressingFoe());
    this.remark = reminderFor(this.rules, view, events);
  }

  draw({ height }: Size, better?: Action): Picture {
    const { rules, mode, remark } = this;
    const view = this.recollection();
    const prompt = (text: string): Line => [span(text, 'lamp')];
    const status = [statusLine(rules, view)];
    if (mode === 'pack')
      return {
        status,
        board: drawPack(rules, view),
        messages: [prompt('Press a letter to use or wield that item, or Esc.')],
      };
    if (mode === 'log')
      return { status, board: [[]], messages: [...this.log.lines(height), prompt('Press any key.')] };
    if (mode === 'play')
      return drawView(
        rules,
        view,
        [...this.log.lines(height), ...(remark ? [prompt(remark)] : [])],
        better && [placeOfAction(view, better)].filter((place) => view.terrain[place.row]?.[place.col]),
      );
    const keys = `Tab: next. Enter: ${mode.item ? `throw the ${mode.item.name}` : 'walk there'}. Esc: back.`;
    return drawView(
      rules,
      view,
      [[span(describePlace(rules, view, mode.place))], prompt(keys)],
      mode.marks(),
    );
  }

  press(key: Key): Action | undefined {
    const { mode } = this;
    this.remark = undefined;
    if (mode instanceof Cursor && mode.press(key)) return;
    this.mode = 'play';
    if (mode === 'play') return this.confirm(this.command(key));
    if (mode === 'pack') return this.confirm(this.use(this.rules.items.get(key.toLowerCase())));
    if (mode === 'log') return;
    const { item, place } = mode;
    if (!item)
      return key === 'enter' ? this.travel({ type: 'go', cell: this.world().grid.cell(place) }) : undefined;
    const isThrown = key === 'enter' || item === this.itemOfKey(key);
    return isThrown ? this.confirm({ type: 'use', item: item.glyph, target: place }) : undefined;
  }

  follow(): Action | undefined {
    const { longCommand } = this.autopilot;
    if (!longCommand) return;
    const action = this.autopilot.next(this.worlds.worldOf(this.withoutCutOff(this.recollection())));
    if (!action && longCommand.type === 'explore') this.remark = DEAD_ENDS.explore;
    return action;
  }

  interrupt(): void {
    this.autopilot.stop();
  }

  ending(outcome: Outcome): string[] {
    return describeEnding(this.content, this.options, outcome, this.view.turn);
  }

  private command(key: Key): Action | undefined {
    const [step, run] = [directionOfKey(key), directionOfShiftedKey(key)];
    if (step || run) return this.move((step ?? run)!, run !== undefined);
    const corner = cornerOfKey(key);
    if (corner) return this.goRound(corner);
    if (key === '.' || key === ' ' || key === 'clear') return { type: 'wait' };
    if (key === 'z') {
      this.autopilot.begin({ type: 'watch', turns: LONGEST_WATCH });
      const action = this.follow();
      if (!action) this.remark = 'Waiting would get you hit. Press . to wait all the same.';
      return action;
    }
    if (key === 'e' || key === 'o') return this.travel({ type: 'explore' });
    if (key === '>') {
      const world = this.world();
      if (isStairs(world, world.hero.cell)) return { type: 'descend' };
      return this.travel({ type: 'stairs' });
    }
    if (key === 'x' || key === 'tab') this.mode = new Cursor(this.view);
    if (key === 'i') this.mode = 'pack';
    if (key === 'm') this.mode = 'log';
    return this.use(this.itemOfKey(key));
  }

  private move(dir: Direction, runs: boolean): Action | undefined {
    const world = this.world();
    // In the kata, a bump is a turn by the rules of the exercise.
    if (this.options.rules !== 'kata' && isBlocked(world, dir)) {
      this.remark = 'A wall is in the way.';
      return;
    }
    if (runs) this.autopilot.begin({ type: 'run', heading: dir, from: world.hero.cell });
    return { type: 'move', dir };
  }

  /** Two steps for a diagonal, or the one that is open. It never attacks, as a blow cannot go that way. */
  private goRound(corner: readonly Direction[]): Action | undefined {
    const world = this.world();
    const { hero, monsters } = this.recollection();
    const isFree = (place: Point): boolean =>
      world.grid.cell(place) !== OFF_BOARD &&
      isClean(world, world.grid.cell(place)) &&
      !monsters.some((monster) => samePoint(monster, place));
    const goal = corner.reduce<Point>((place, way) => stepFrom(place, way), hero);
    const open = corner.filter((way) => isFree(stepFrom(hero, way)));
    if (monsters.some((monster) => samePoint(monster, goal)))
      this.remark = 'A blow goes only along a row or a column.';
    else if (open.length === 0 || (open.length === 2 && !isFree(goal)))
      this.remark = 'That way is not clear.';
    else {
      if (isFree(goal)) this.autopilot.begin({ type: 'go', cell: world.grid.cell(goal) });
      return { type: 'move', dir: open[0]! };
    }
  }

  private travel(longCommand: LongCommand & { type: keyof typeof DEAD_ENDS }): Action | undefined {
    const foe = this.pressingFoe();
    if (foe) {
      this.remark = hindranceBy(this.world(), foe);
      return;
    }
    this.autopilot.begin(longCommand);
    const action = this.follow();
    if (!action) this.remark = DEAD_ENDS[longCommand.type];
    return action;
  }

  private use(item: ItemKind | undefined): Action | undefined {
    if (!item) return;
    if (!this.view.inventory[item.glyph]) this.remark = `You carry no ${item.name}.`;
    else if (item.use?.verb === 'throw') this.mode = new Cursor(this.view, item);
    else return { type: 'use', item: item.glyph };
  }

  private confirm(action: Action | undefined): Action | undefined {
    if (!action || this.options.rules === 'kata') return action;
    const caution = cautionAgainst(this.world(), action);
    if (!caution || this.confirmation.confirms(action)) return action;
    this.autopilot.stop();
    this.remark = `${caution} Do it again if you mean it.`;
  }

  private itemOfKey(key: Key): ItemKind | undefined {
    return consumables(this.rules)[Number(key) - 1];
  }

  /** The view, with the sleepers that are remembered. */
  recollection(): View {
    const unseen = this.sightings.sleepers().filter((monster) => !isInSight(this.view, monster));
    return { ...this.view, monsters: [...this.view.monsters, ...unseen] };
  }

  pressingFoe(): MonsterView | undefined {
    return pressingFoe(this.withoutCutOff(this.view));
  }

  /** A hunter beyond a chasm may stand there for ever, so travel neither waits for it nor goes round it. */
  private withoutCutOff(view: View): View {
    const world = this.worlds.worldOf(view);
    return {
      ...view,
      monsters: view.monsters.filter((_, index) => !isCutOff(world, world.monsters[index]!)),
    };
  }

  private world(): World {
    return this.worlds.worldOf(this.recollection());
  }
}
