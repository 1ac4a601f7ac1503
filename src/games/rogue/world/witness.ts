import { copyWith } from '../../../core/copy.ts';
import type { ItemKind, Terrain } from '../content/kinds.ts';
import type { Actor, How, RogueEvent, StatusName } from '../schemas.ts';
import { fieldOfView } from './field-of-view.ts';
import { HERO } from './glyphs.ts';
import { Memory } from './memory.ts';
import type { Cause, Creature, Monster, World } from './world.ts';

/** The hero's eyes on one level. All that a player learns passes through here. */
export class Witness {
  /** Null where the whole board is in sight. */
  visible: ReadonlySet<number> | null = null;
  private events: RogueEvent[] = [];
  private eye: { cell: number; terrain: readonly Terrain[] } | undefined;

  /** Ids go on from `lastId` as monsters are seen, so that they tell nothing of those unseen. */
  constructor(
    private readonly world: World,
    public lastId: number,
    readonly memory = new Memory(world.grid),
    /** By serial. */
    private readonly ids = new Map<number, number>(),
  ) {}

  /** For a copy of its world. */
  copyFor(world: World): Witness {
    return copyWith(this, { world, memory: this.memory.copy(), ids: new Map(this.ids), events: [] });
  }

  sees(cell: number): boolean {
    return this.visible?.has(cell) ?? true;
  }

  idOf(monster: Monster): number | undefined {
    return this.ids.get(monster.serial);
  }

  /** Takes in what is now in sight. */
  look(): void {
    const { grid, hero, terrain, rules, monsters } = this.world;
    if (rules.sightRadius !== null && (this.eye?.cell !== hero.cell || this.eye.terrain !== terrain)) {
      this.eye = { cell: hero.cell, terrain };
      this.visible = fieldOfView(grid, hero.cell, rules.sightRadius, (cell) => terrain[cell]!.opaque);
    }
    this.memory.learn(this.world, this.visible);
    const strangers = monsters.filter((monster) => this.sees(monster.cell) && !this.ids.has(monster.serial));
    for (const monster of strangers.sort((a, b) => a.cell - b.cell)) this.actor(monster);
  }

  takeEvents(): RogueEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }

  tell(event: RogueEvent): void {
    this.events.push(event);
  }

  moved(creature: Creature, from: number, forced: boolean): void {
    if (creature.kind && !this.sees(from)) return;
    this.about(creature, (who) => ({ type: 'move', who, from: this.world.grid.point(from), forced }));
  }

  hit(victim: Creature, damage: number, { how, by }: Cause): void {
    this.about(victim, (who) => ({ type: 'hit', who, by: by && this.actor(by), how, damage, hp: victim.hp }));
  }

  died(creature: Creature, how: How, xp: number): void {
    this.about(creature, (who) => ({ type: 'die', who, how, xp }));
  }

  healed(creature: Creature, amount: number): void {
    this.about(creature, (who) => ({ type: 'heal', who, amount }));
  }

  status(creature: Creature, status: StatusName, active: boolean): void {
    this.about(creature, (who) => ({ type: 'status', who, status, active }));
  }

  handled(type: 'pickup' | 'use' | 'wield' | 'drop', creature: Creature, item: ItemKind): void {
    this.about(creature, (who) => ({ type, who, item: item.glyph }));
  }

  did(type: 'notice' | 'aim' | 'split' | 'summon' | 'blocked' | 'guarded', creature: Creature): void {
    this.about(creature, (who) => ({ type, who }));
  }

  area(how: How, origin: number, cells: readonly number[]): void {
    const { grid } = this.world;
    const seen = cells.filter((cell) => this.sees(cell)).map((cell) => grid.point(cell));
    const from = this.sees(origin) ? grid.point(origin) : null;
    if (seen.length > 0) this.tell({ type: 'area', how, from, cells: seen });
  }

  private about(creature: Creature, eventOf: (who: Actor) => RogueEvent): void {
    const who = this.actor(creature);
    if (who) this.tell(eventOf(who));
  }

  /** Null for a monster out of sight. One that is new to the hero is announced first. */
  private actor(creature: Creature): Actor | null {
    const { row, col } = this.world.grid.point(creature.cell);
    if (!creature.kind) return { id: 0, glyph: HERO, row, col };
    if (!this.sees(creature.cell)) return null;
    const known = this.ids.get(creature.serial);
    const who = { id: known ?? ++this.lastId, glyph: creature.kind.glyph, row, col };
    if (known === undefined) {
      this.ids.set(creature.serial, who.id);
      this.tell({ type: 'appear', who, hp: creature.hp });
    }
    return who;
  }
}
