import type { Point } from '../../../core/grid.ts';
import type { RuleSet } from '../../../games/rogue/content/rule-set.ts';
import type { MonsterView, RogueEvent, Status, View } from '../../../games/rogue/schemas.ts';
import { paintBearing } from '../../art/bearing.ts';
import {
  type Brush,
  between,
  centerOf,
  distanceBetween,
  INK,
  isInView,
  type Spot,
  shifted,
} from '../../art/brush.ts';
import { BONES, EXPLORER } from '../../art/cast.ts';
import type { Scene } from '../../art/easel.ts';
import {
  paintArrowhead,
  paintBrackets,
  paintBurst,
  paintHint,
  paintLines,
  paintMotes,
  paintPuff,
  paintRing,
  paintText,
} from '../../art/marks.ts';
import { paintSprite } from '../../art/sprite.tsx';
import { paintCaver, type Walker, walkerOf } from '../../art/walker.ts';
import { groundOf } from './ground.ts';
import { lookOf } from './looks.ts';

interface Extras {
  /** What the latest action brought about. */
  readonly events?: readonly RogueEvent[];
  /** In the whole truth: the terrain as the hero knows it. */
  readonly known?: readonly string[];
  /** The cursor, and then what else a throw would cover. */
  readonly marks?: readonly Point[];
  /** What the view follows instead of the hero. */
  readonly cursor?: Point;
  readonly hint?: Point;
}

export const HERO_ID = 0;
const TONES: Readonly<Record<string, string>> = INK;
const AREA_COLORS: Readonly<Record<string, string>> = {
  venom: INK.poison,
  gust: INK.frost,
  knife: INK.plain,
  arrow: INK.plain,
};

export function rogueScene(
  rules: RuleSet,
  view: View,
  { events = [], known, marks = [], cursor, hint }: Extras = {},
): Scene {
  const { hero, terrain, depth, turn } = view;
  const width = terrain[0]!.length;
  const paintGround = groundOf(rules, view, known);
  const visible = view.visible && new Set(view.visible);
  return {
    // The caption needs room above the first row.
    bounds: { left: -0.6, top: -1.4, right: width + 0.6, bottom: terrain.length + 0.6 },
    focus: centerOf(cursor ?? hero),
    zoom: { least: 29, close: 39, most: 72, low: 25 },
    paint(brush) {
      const swing = brush.progress('swing', turn, 220);
      const aftermath = brush.progress('aftermath', turn, 750);
      const walker = (id: number, place: Point): Walker => {
        const walking = walkerOf(brush, `${depth} ${id}`, centerOf(place), 9);
        const blow = events.find((event) => event.type === 'hit' && event.by?.id === id);
        if (blow?.type !== 'hit' || blow.who.id === id) return walking;
        const target = centerOf(blow.who);
        const lunge =
          (0.35 * Math.sin(Math.PI * swing)) /
          Math.max(1, Math.hypot(target.x - walking.at.x, target.y - walking.at.y));
        return { ...walking, at: between(walking.at, target, lunge), isFlipped: target.x < walking.at.x };
      };
      const you = walker(HERO_ID, hero);
      paintGround(brush, you.at);
      for (const place of view.monsters.flatMap(({ aim }) => aim)) paintThreat(brush, centerOf(place));
      for (const item of view.items) {
        const alpha = !visible || visible.has(item.row * width + item.col) ? 1 : 0.6;
        if (isInView(brush, centerOf(item)))
          paintSprite(brush, lookOf(item.glyph), centerOf(item), { size: 0.84, alpha });
      }
      for (const monster of view.monsters) {
        const walking = walker(monster.id, monster);
        const isFlipped = monster.state === 'hunting' ? hero.col < monster.col : walking.isFlipped;
        if (isInView(brush, walking.at)) paintMonster(brush, rules, monster, { ...walking, isFlipped });
      }
      if (hero.hp <= 0) paintSprite(brush, BONES, you.at);
      else paintCaver(brush, EXPLORER, you);
      paintStatuses(brush, rules, you.at, hero.statuses);
      if (hero.statuses.some(({ name }) => rules.statuses.get(name)!.drains)) paintHaze(brush, INK.poison);
      paintMotes(brush, you.at, 3);
      if (aftermath < 1) for (const event of events) paintEvent(brush, event, you.at, aftermath);
      marks.forEach((place, index) => {
        paintBrackets(brush, centerOf(place), index === 0 ? INK.plain : INK.lamp, index === 0 ? 0.46 : 0.3);
      });
      for (const monster of view.monsters)
        if (monster.state === 'hunting')
          paintBearing(brush, centerOf(monster), lookOf(monster.glyph), INK.danger);
      if (hint) paintAdvice(brush, centerOf(hero), centerOf(hint));
    },
  };
}

/** A ring alone is lost among the sprites, so an arrow leads to it from the hero. */
function paintAdvice(brush: Brush, hero: Spot, target: Spot): void {
  paintHint(brush, target, 0.56);
  const length = distanceBetween(hero, target);
  if (length === 0) return;
  const [tail, tip] = [between(hero, target, 0.35 / length), between(hero, target, 1 - 0.2 / length)];
  const pen = { color: INK.magic, width: 0.08, isOutlined: true };
  paintLines(brush, [[tail, tip]], pen);
  paintArrowhead(brush, hero, tip, 0.22, pen);
}

/** Tints the edges of the view, for what must not be missed while the eyes are on a fight. */
function paintHaze({ context, view, scale }: Brush, color: string): void {
  context.save();
  context.strokeStyle = color;
  context.globalAlpha = 0.1;
  for (const pixels of [8, 18, 30, 46]) {
    context.lineWidth = pixels / scale;
    context.strokeRect(view.left, view.top, view.right - view.left, view.bottom - view.top);
  }
  context.restore();
}

function paintThreat(brush: Brush, spot: Spot): void {
  brush.context.fillStyle = `rgb(255 60 40 / ${42 + 10 * Math.sin(brush.time * 6)}%)`;
  brush.context.fillRect(spot.x - 0.47, spot.y - 0.47, 0.94, 0.94);
  paintText(brush, '!', spot, { size: 0.7, color: '#ffd9cf' });
}

function paintMonster(
  brush: Brush,
  rules: RuleSet,
  monster: MonsterView,
  { at, isFlipped, lift }: Walker,
): void {
  const { glyph, hp, maxHp, state, weapon, aim, id } = monster;
  const breath = state === 'asleep' ? 0 : 0.025 * (1 + Math.sin(brush.time * 4 + id));
  const size = Math.max(maxHp >= 40 ? 1.15 : 0.98, 14 / brush.scale);
  paintSprite(brush, lookOf(glyph), shifted(at, 0, 0.42 - size / 2), {
    size,
    isFlipped,
    lift: lift + breath,
  });
  if (weapon)
    paintSprite(brush, lookOf(weapon), shifted(at, isFlipped ? -0.32 : 0.32, 0.02), {
      size: 0.55,
      isFlipped,
    });
  paintStatuses(brush, rules, at, monster.statuses);
  if (brush.scale < 20) return;
  if (hp < maxHp) {
    const bar = (share: number): Spot[][] => [
      [shifted(at, -0.34, 0.46), shifted(at, -0.34 + 0.68 * share, 0.46)],
    ];
    paintLines(brush, bar(1), { color: '#3a2028', width: 0.07, isOutlined: true });
    paintLines(brush, bar(hp / maxHp), { color: INK.danger, width: 0.07 });
  }
  const corner = shifted(at, 0.34, -0.42);
  if (aim.length > 0) paintText(brush, '!', corner, { size: 0.32, color: INK.outline, plate: INK.danger });
  else if (state === 'asleep')
    paintText(brush, 'zZ', shifted(corner, 0, 0.05 * Math.sin(brush.time * 2 + id)), {
      size: 0.3,
      color: INK.frost,
    });
}

function paintStatuses(brush: Brush, rules: RuleSet, at: Spot, statuses: readonly Status[]): void {
  const shown = statuses.filter(({ name }) => rules.statuses.get(name)!.tone !== 'plain');
  shown.forEach(({ name }, index) => {
    const color = TONES[rules.statuses.get(name)!.tone] ?? INK.plain;
    paintRing(brush, at, 0.52 + 0.08 * index, { color, width: 0.06, dash: [0.14, 0.12] });
    if (brush.scale >= 20)
      paintText(brush, name, shifted(at, 0, -0.72 - (13 * index) / brush.scale), {
        size: 10 / brush.scale,
        color: INK.outline,
        plate: color,
      });
  });
}

function paintEvent(brush: Brush, event: RogueEvent, hero: Spot, progress: number): void {
  switch (event.type) {
    case 'hit':
      paintPuff(
        brush,
        `−${event.damage}`,
        centerOf(event.who),
        event.who.id === HERO_ID ? INK.danger : INK.plain,
        progress,
      );
      break;
    case 'heal':
      paintPuff(brush, `+${event.amount}`, centerOf(event.who), INK.good, progress);
      break;
    case 'die':
      if (event.who.id !== HERO_ID)
        paintSprite(brush, lookOf(event.who.glyph), centerOf(event.who), { alpha: (1 - progress) ** 3 });
      paintBurst(brush, centerOf(event.who), INK.danger, progress, 0.8);
      break;
    case 'level-up':
      paintBurst(brush, hero, INK.gold, progress, 2);
      paintPuff(brush, `Level ${event.level}`, shifted(hero, 0, -0.5), INK.gold, progress);
      break;
    case 'area': {
      const color = AREA_COLORS[event.how] ?? INK.lamp;
      const end = event.cells.at(-1);
      if (event.from && end)
        paintLines(brush, [[centerOf(event.from), centerOf(end)]], {
          color,
          width: 0.06,
          alpha: (1 - progress) ** 2,
        });
      for (const cell of event.cells) paintBurst(brush, centerOf(cell), color, progress, 0.55);
      break;
    }
  }
}
