import { manhattan, type Point } from '../../../core/grid.ts';
import {
  bold,
  type Line,
  lineText,
  type Picture,
  type Span,
  span,
  type Tone,
} from '../../../core/picture.ts';
import { formatNumber } from '../../../core/text.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { MonsterView, View } from '../schemas.ts';
import { depthOf } from '../world/choose-rules.ts';
import { isInSight } from '../world/sightings.ts';
import { carried, consumables, itemName, specialText, statusText, weaponDamage } from './describe.ts';
import { drawBoard, toneOf } from './draw-board.ts';

const PANEL = { width: 24, height: 18 };

export function drawView(
  rules: RuleSet,
  view: View,
  messages: readonly Line[],
  marks: readonly Point[] = [],
): Picture {
  return {
    status: [statusLine(rules, view)],
    board: drawBoard(rules, view, marks),
    focus: marks[0] ?? view.hero,
    panel: panel(rules, view),
    messages,
  };
}

export function statusLine(rules: RuleSet, { depth, turn, score, hero }: View): Line {
  const level = depthOf(rules, depth);
  const title = level
    ? [bold(`Depth ${depth}`, 'gold'), span(`  ${level.name}`, 'lamp')]
    : [bold('Rogue kata', 'gold')];
  const badges = hero.statuses.flatMap(({ name }) => {
    const { tone, told } = rules.statuses.get(name)!;
    return told ? [span('  '), { ...bold(` ${name.toUpperCase()} `, tone), inverse: true }] : [];
  });
  return [...title, span(`   turn ${formatNumber(turn)}   score ${formatNumber(score)}`, 'dim'), ...badges];
}

/** What the hero carries, each with the letter that uses it. */
export function drawPack(rules: RuleSet, view: View): Line[] {
  const lines = carried(rules, view).map((item) => {
    const count = view.inventory[item.glyph]!;
    const isWielded = item.glyph === view.weapon;
    const figure =
      item.weapon && rules.choosesWeapon ? ` (${weaponDamage(rules, view, item)})` : ` x${count}`;
    const name = (itemName(item, view) + figure).padEnd(19);
    return [
      bold(`${item.glyph} `, item.tone),
      isWielded ? bold(name, 'gold') : span(name),
      span(item.about, 'dim'),
    ];
  });
  return [[], ...(lines.length > 0 ? lines : [[span('You carry nothing.')]]), []];
}

function panel(rules: RuleSet, view: View): Line[] {
  const top = [...heroLines(rules, view), ...supplyLines(rules, view), []];
  const height = Math.min(PANEL.height, Math.max(view.board.length, 14));
  const room = height - top.length;
  const monsters = view.monsters
    .filter((monster) => isInSight(view, monster))
    .sort((a, b) => b.aim.length - a.aim.length || manhattan(a, view.hero) - manhattan(b, view.hero));
  const isRoomy = monsters.length * 2 <= room;
  const listed = monsters.flatMap((monster) => monsterLines(rules, monster).slice(0, isRoomy ? 2 : 1));
  if (listed.length > room)
    listed.splice(room - 1, Infinity, [span(`and ${listed.length - room + 1} more`, 'dim')]);

  const inSight = view.items.filter((item) => isInSight(view, item));
  const legend = [...new Set(inSight.map(({ glyph }) => rules.items.get(glyph)!))].map((item) => [
    bold(item.glyph, item.tone),
    span(` ${item.name}`, 'dim'),
  ]);
  return [...top, ...listed, ...legend].slice(0, height);
}

function heroLines(rules: RuleSet, view: View): Line[] {
  const { hp, maxHp, level, xp, nextLevelXp, damage, statuses } = view.hero;
  const weapon = rules.items.get(view.weapon ?? '');
  const rank = rules.growth
    ? `level ${level}  xp ${xp}${nextLevelXp === null ? '' : `/${nextLevelXp}`}`
    : 'you';
  const health = toneOf(rules, statuses, hp * 3 <= maxHp ? 'danger' : 'good');
  return [
    [bold('@ ', toneOf(rules, statuses, 'hero')), span(rank)],
    [...bar(hp, maxHp, PANEL.width - 9, health), bold(`${hp}/${maxHp} HP`.padStart(9), health)],
    ...statuses.map((status) => [bold(statusText(status), rules.statuses.get(status.name)!.tone)]),
    weapon
      ? spread([span(itemName(weapon, view), weapon.tone)], [span(`deals ${damage}`, 'dim')])
      : [span('bare hands', 'dim')],
  ];
}

function supplyLines(rules: RuleSet, { inventory }: View): Line[] {
  const slots = consumables(rules).flatMap(({ glyph, label }, index) =>
    inventory[glyph]
      ? [[span(`${index + 1} `, 'lamp'), span(`${label} x${inventory[glyph]}`.padEnd(10))]]
      : [],
  );
  return slots.flatMap((slot, index) => (index % 2 === 0 ? [[...slot, ...(slots[index + 1] ?? [])]] : []));
}

function monsterLines(rules: RuleSet, monster: MonsterView): Line[] {
  const { name, tone, special, shoots } = rules.monsters.get(monster.glyph)!;
  const { glyph, hp, maxHp, state, statuses, damage, weapon, aim } = monster;
  const health = [...bar(hp, maxHp, 6, toneOf(rules, statuses, 'danger')), span(String(hp).padStart(4))];
  const head = spread([bold(glyph, toneOf(rules, statuses, tone)), span(` ${name}`)], health);
  if (special && aim.length > 0) {
    const warning = `  ${specialText(special)} next!`;
    return [head, [bold(warning.length > PANEL.width ? `${specialText(special)}!` : warning, 'danger')]];
  }

  const status = statuses.at(-1);
  const blow = damage > 0 && `${weapon ? rules.items.get(weapon)!.label : 'hits'} ${damage}`;
  const threats = [
    blow,
    shoots && `shoots ${shoots.damage}`,
    special && `${special.how} ${special.damage}`,
  ].filter(Boolean);
  if (!status && state === 'hunting') return [head, [span(`  ${threats.join(', ')}`, 'lamp')]];
  const doing = status ? span(statusText(status), rules.statuses.get(status.name)!.tone) : span(state, 'dim');
  return [head, spread([span('  '), doing], [span(String(threats[0]), 'dim')])];
}

function bar(value: number, full: number, width: number, tone: Tone): Span[] {
  const filled = Math.ceil((value * width) / full);
  return [span('━'.repeat(filled), tone), span('╌'.repeat(width - filled), 'dim')];
}

/** One part at each side of the panel. */
function spread(left: Line, right: Line): Line {
  const gap = PANEL.width - lineText(left).length - lineText(right).length;
  return [...left, span(' '.repeat(Math.max(1, gap))), ...right];
}
