import { Random } from '../../../core/random.ts';
import type { Terrain } from '../content/kinds.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { MonsterView, View } from '../schemas.ts';
import { Grid } from './grid.ts';
import { alert } from './harm.ts';
import { assemble } from './load.ts';
import { Paths } from './paths.ts';
import { type Hero, type Monster, newMonster, type World } from './world.ts';

/**
 * Builds worlds from views, so that a player can try an action under the real rules. What is unseen counts as
 * rock, nothing spawns, and the dice are its own.
 */
export class WorldBuilder {
  private readonly rules: RuleSet;
  private paths: Paths | undefined;
  private rows: readonly string[] = [];
  private terrain: readonly Terrain[] = [];

  constructor(rules: RuleSet) {
    this.rules = { ...rules, spawns: undefined };
  }

  worldOf(view: View, monsters: readonly MonsterView[] = view.monsters): World {
    const { rules } = this;
    const paths = this.learn(view.terrain);
    const { grid } = paths;
    const random = new Random(view.turn);
    const items = new Map(view.items.map((item) => [grid.cell(item), rules.items.get(item.glyph)!]));
    const { hp, maxHp, statuses, level, xp } = view.hero;
    const hero: Hero = {
      kind: null,
      cell: grid.cell(view.hero),
      hp,
      maxHp,
      statuses,
      weapon: rules.items.get(view.weapon ?? '') ?? null,
      level,
      xp,
      kills: 0,
      inventory: view.inventory,
      sharpened: view.sharpened,
      vigour: 0,
    };
    const placed = monsters.map((seen) => this.monsterOf(seen, grid, random));
    for (const monster of placed) {
      if (monster.xp > 0) continue;
      monster.master = placed.find(({ kind }) => kind.summons?.glyph === monster.kind.glyph)?.serial ?? null;
    }
    return assemble({ rules, grid, paths, random, terrain: this.terrain, items }, hero, placed);
  }

  private monsterOf(seen: MonsterView, grid: Grid, random: Random): Monster {
    const monster = newMonster(this.rules.monsters.get(seen.glyph)!, grid.cell(seen), random, seen.id);
    alert(monster);
    monster.state = seen.state;
    monster.hp = seen.hp;
    monster.statuses = seen.statuses;
    monster.weapon = this.rules.items.get(seen.weapon ?? '') ?? null;
    monster.potions = seen.potions;
    monster.cooldown = seen.cooldown;
    monster.aim = seen.aim.length > 0 ? seen.aim.map((point) => grid.cell(point)) : null;
    return monster;
  }

  private learn(rows: readonly string[]): Paths {
    if (this.paths?.grid.width !== rows[0]!.length || this.paths.grid.height !== rows.length) {
      this.paths = new Paths(Grid.of(rows));
      this.rows = [];
      this.terrain = [];
    }
    const { width } = this.paths.grid;
    let terrain: Terrain[] | undefined;
    for (const [row, text] of rows.entries()) {
      if (text === this.rows[row]) continue;
      terrain ??= [...this.terrain];
      for (let col = 0; col < width; col++) terrain[row * width + col] = this.rules.terrain.get(text[col]!)!;
    }
    this.rows = rows;
    this.terrain = terrain ?? this.terrain;
    return this.paths;
  }
}
