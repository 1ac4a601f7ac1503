import type { TurnMessage } from '../../../core/bot.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { MonsterView, Rogue, RogueEvent, View } from '../schemas.ts';
import { depthOf } from '../world/choose-rules.ts';
import { fieldOfView, isWithin } from '../world/field-of-view.ts';
import { Grid } from '../world/grid.ts';
import { recover } from '../world/harm.ts';
import { hasNewTerrain } from '../world/sightings.ts';
import { TurnOrder } from './turn-order.ts';

/** What the hero's turns tell of the level, beyond the latest view. */
export class Recollection {
  view!: View;
  grid!: Grid;
  /** Where he came to the level. */
  entrance = 0;
  /** As they were last seen, by id, unless they were seen to die. */
  readonly monsters = new Map<number, MonsterView>();
  /** Cells that light has passed through while they were out of sight. */
  readonly clear = new Set<number>();
  /** The ids of those that were seen to be split off, which are worth nothing. */
  readonly halves = new Set<number>();
  readonly order = new TurnOrder();
  hasMetGuard = false;
  lastId = 0;
  kills = 0;
  vigour = 0;
  private explored = 0;

  constructor(private readonly rules: RuleSet) {}

  observe({ view, events }: TurnMessage<Rogue>): void {
    const { rules } = this;
    if (view.turn !== (this.view?.turn ?? -1) + 1) throw new Error(`turn ${view.turn} is out of its place`);
    checkView(rules, view);
    // After a slow blow the monsters have two rounds, and the events do not say where the first one ends.
    const isSlow = rules.items.get(this.view?.weapon ?? '')?.weapon?.slow;
    if (!isSlow || !events.some((event) => event.type === 'hit' && event.by?.id === 0))
      this.order.note(events);
    const isNewLevel = view.depth !== this.view?.depth;
    const hasLearnt = isNewLevel || hasNewTerrain(view, this.view.terrain);
    this.view = view;
    events.forEach((event, index) => {
      this.note(event, events[index - 1]);
    });
    if (isNewLevel) {
      this.grid = Grid.of(view.terrain);
      this.entrance = this.grid.cell(view.hero);
      this.monsters.clear();
      this.clear.clear();
    }
    for (const monster of view.monsters) this.monsters.set(monster.id, monster);
    this.hasMetGuard ||= view.monsters.some(({ glyph }) => rules.monsters.get(glyph)!.guards);
    this.noteLight();
    if (!hasLearnt) return;
    const explored = [...view.terrain.join('')].filter(
      (glyph) => rules.terrain.get(glyph)!.footing === 'ground',
    ).length;
    const hero = { ...view.hero, vigour: this.vigour };
    if (!isNewLevel) recover(rules, hero, explored - this.explored);
    this.vigour = hero.vigour;
    this.explored = explored;
  }

  glyphAt(cell: number): string {
    return this.view.terrain[this.grid.row(cell)]![this.grid.col(cell)]!;
  }

  private note(event: RogueEvent, before: RogueEvent | undefined): void {
    if (event.type === 'die') {
      this.kills++;
      this.monsters.delete(event.who.id);
    }
    if (event.type !== 'appear') return;
    this.lastId = event.who.id;
    if (before?.type === 'split' && before.who.glyph === event.who.glyph) this.halves.add(event.who.id);
  }

  /** Whatever stops the light is seen, so a cell that it reached and that is out of sight does not stop it. */
  private noteLight(): void {
    const { grid, rules, view } = this;
    const { sightRadius: radius } = rules;
    if (radius === null) return;
    const { row, col } = view.hero;
    const visible = new Set(view.visible);
    fieldOfView(grid, grid.cell(view.hero), radius, (cell) => {
      if (visible.has(cell)) return rules.terrain.get(this.glyphAt(cell))!.opaque;
      if (isWithin(grid.row(cell) - row, grid.col(cell) - col, radius)) this.clear.add(cell);
      return false;
    });
  }
}

/** The turns come from a user. */
function checkView(rules: RuleSet, { depth, terrain, hero, monsters, items }: View): void {
  if (depth !== 1 && !depthOf(rules, depth)) throw new Error(`there is no depth ${depth}`);
  for (const { row, col } of [hero, ...monsters, ...items]) {
    if (!terrain[row]?.[col]) throw new Error(`row ${row}, column ${col} is off the board`);
  }
}
