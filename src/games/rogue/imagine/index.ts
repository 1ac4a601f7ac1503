import type { TurnMessage } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Imagination } from '../../../core/simulation.ts';
import type { Content, RuleSet } from '../content/rule-set.ts';
import { RogueState } from '../rules.ts';
import type { Options, Rogue } from '../schemas.ts';
import { rulesFor } from '../world/choose-rules.ts';
import { assemble, loadLevel } from '../world/load.ts';
import { Memory } from '../world/memory.ts';
import { isInSight } from '../world/sightings.ts';
import { Witness } from '../world/witness.ts';
import { isFree, type Monster, newHero, type World } from '../world/world.ts';
import { WorldBuilder } from '../world/world-builder.ts';
import { Recollection } from './recollection.ts';
import { drawLevel } from './unseen-ground.ts';

export function imagine(content: Content, options: Options): Imagination<Rogue> {
  return new RogueImagination(rulesFor(content, options), options);
}

/** The champion's world of the view, with the unseen filled in. */
class RogueImagination implements Imagination<Rogue> {
  private readonly known: Recollection;
  private readonly worlds: WorldBuilder;

  constructor(
    private readonly rules: RuleSet,
    private readonly options: Options,
  ) {
    this.known = new Recollection(rules);
    this.worlds = new WorldBuilder(rules);
  }

  observe(turn: TurnMessage<Rogue>): void {
    this.known.observe(turn);
  }

  draw(seed: bigint): RogueState {
    const { rules, options, known } = this;
    const { view, lastId, kills, vigour } = known;
    const random = new Random(seed);
    const seen = this.worlds.worldOf(view, known.order.sorted(known.monsters));
    const unseen = loadLevel(
      rules,
      drawLevel(rules, options, known, random),
      newHero(rules),
      random.uint32(),
    );
    const present = seen.monsters.filter(({ serial }) => view.monsters.some(({ id }) => id === serial));
    const strangers = unseen.monsters.map((monster) => ({ ...monster, serial: lastId + monster.serial }));
    const items = new Map([...unseen.items, ...seen.items]);
    const world = assemble({ ...unseen, items }, { ...seen.hero, kills, vigour }, [...present, ...strangers]);
    for (const monster of seen.monsters) {
      const copy = present.includes(monster) ? monster : this.hidden(monster, world);
      const xp = known.halves.has(monster.serial) ? 0 : monster.xp;
      if (copy) Object.assign(copy, { random: new Random(random.uint32()), xp });
    }
    const places = new Map(seen.monsters.map(({ serial }, place) => [serial, place]));
    const placeOf = ({ serial }: Monster): number => places.get(serial) ?? places.size;
    world.monsters = world.monsters.toSorted((a, b) => placeOf(a) - placeOf(b));
    world.serials = lastId + strangers.length;
    const ids = new Map(seen.monsters.map(({ serial }) => [serial, serial]));
    const witness = new Witness(world, lastId, Memory.of(world.grid, view.terrain, seen.items), ids);
    world.witness = witness;
    witness.look();
    return new RogueState(options, BigInt(random.uint32()), {
      world,
      witness,
      depth: view.depth,
      turn: view.turn,
    });
  }

  /** Puts a monster that has gone out of sight on the nearest cell where it would not be seen, if there is one. */
  private hidden(monster: Monster, world: World): Monster | undefined {
    const { view } = this.known;
    const { grid, paths, terrain } = world;
    const isHidden = (cell: number): boolean => isFree(world, cell) && !isInSight(view, grid.point(cell));
    const cell = paths.scratch
      .from(monster.cell, (next) => terrain[next]!.footing !== 'rock')
      .nearest(isHidden);
    if (cell === undefined) return undefined;
    const moved = { ...monster, cell, aim: null };
    world.monsters = [...world.monsters, moved];
    world.occupants.set(cell, moved);
    return moved;
  }
}
