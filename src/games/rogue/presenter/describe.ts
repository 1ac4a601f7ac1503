import { listOf } from '../../../core/errors.ts';
import { type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import { capitalized, plural } from '../../../core/text.ts';
import type { ItemKind, MonsterKind } from '../content/kinds.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { Action, MonsterView, Status, View } from '../schemas.ts';
import { strength } from '../world/world.ts';

/** The kinds of item that `use` spends, in the order of their number keys. */
export function consumables({ items }: RuleSet): ItemKind[] {
  return [...items.values()].filter(({ use }) => use);
}

export function carried({ items }: RuleSet, { inventory }: View): ItemKind[] {
  return [...items.values()].filter(({ glyph }) => inventory[glyph]);
}

/** With what whetstones have added, as in "spear+2". */
export function itemName({ name, glyph }: ItemKind, { sharpened }: View): string {
  return sharpened[glyph] ? `${name}+${sharpened[glyph]}` : name;
}

export function weaponDamage(rules: RuleSet, view: View, { weapon, glyph }: ItemKind): number {
  return (weapon?.damage ?? 0) + (view.sharpened[glyph] ?? 0) + strength(rules, view.hero.level);
}

export function statusText({ name, turns }: Status): string {
  return turns === null ? name : `${name} ${turns}`;
}

/** As in "strike for 2 and poison". */
export function specialText({ how, damage, inflicts }: NonNullable<MonsterKind['special']>): string {
  return `${how} for ${damage}${inflicts?.name === 'poisoned' ? ' and poison' : ''}`;
}

export function describeMonster(rules: RuleSet, monster: MonsterView): string {
  const { name, about, special, shoots, immune } = rules.monsters.get(monster.glyph)!;
  const facts = [
    `${monster.hp}/${monster.maxHp} HP`,
    monster.state,
    ...monster.statuses.map(statusText),
    monster.damage > 0 && `hits for ${monster.damage}`,
    shoots && `shoots for ${shoots.damage}`,
    special && `${specialText(special)}${monster.aim.length > 0 ? ' next turn' : ''}`,
    immune && `never ${listOf(immune, 'or')}`,
    monster.weapon && `wields the ${rules.items.get(monster.weapon)!.name}`,
    monster.potions > 0 && `has ${plural(monster.potions, 'potion')}`,
  ];
  return `${capitalized(name)}: ${facts.filter(Boolean).join(', ')}. ${about}`;
}

/** What the hero knows to be at a place. */
export function describePlace(rules: RuleSet, view: View, place: Point): string {
  if (samePoint(place, view.hero)) return `You, with ${view.hero.hp} of ${view.hero.maxHp} HP.`;
  const monster = view.monsters.find((other) => samePoint(other, place));
  if (monster) return describeMonster(rules, monster);
  const item = view.items.find((other) => samePoint(other, place));
  const { name, about } = item
    ? rules.items.get(item.glyph)!
    : rules.terrain.get(view.terrain[place.row]![place.col]!)!;
  return `${capitalized(name)}. ${about}`;
}

/** Where to mark an action on the board. */
export function placeOfAction({ hero }: View, action: Action): Point {
  return action.type === 'move'
    ? stepFrom(hero, action.dir)
    : (action.type === 'use' && action.target) || hero;
}
