import type { VNode } from 'preact';
import { manhattan } from '../../../core/grid.ts';
import { capitalized, formatNumber, plural } from '../../../core/text.ts';
import type { ItemKind } from '../../../games/rogue/content/kinds.ts';
import type { RuleSet } from '../../../games/rogue/content/rule-set.ts';
import {
  carried,
  consumables,
  itemName,
  specialText,
  statusText,
  weaponDamage,
} from '../../../games/rogue/presenter/describe.ts';
import type { View } from '../../../games/rogue/schemas.ts';
import { depthOf } from '../../../games/rogue/world/choose-rules.ts';
import { SpriteIcon } from '../../art/sprite.tsx';
import { Button } from '../../shell/controls.tsx';
import { Stat } from '../frame.tsx';
import { lookOf } from './looks.ts';
import './rogue.css';

interface PanelProps {
  readonly rules: RuleSet;
  readonly view: View;
}

const FOES_LISTED = 3;

export function captionOf({ rules, view }: PanelProps): string {
  const level = depthOf(rules, view.depth);
  const place = level ? `Depth ${view.depth}: ${level.name}` : 'The kata';
  return `${place} · turn ${formatNumber(view.turn)}`;
}

export function Figures({ rules, view: { hero, score } }: PanelProps): VNode {
  const { hp, maxHp, level, xp, nextLevelXp, statuses } = hero;
  const ailments = statuses.filter(({ name }) => rules.statuses.get(name)!.told);
  const [worst] = ailments.map(({ name }) => rules.statuses.get(name)!.tone);
  const floor = rules.growth?.xp[level - 2] ?? 0;
  return (
    <>
      <Stat
        label={capitalized(ailments.map(statusText).join(', ')) || 'Health'}
        isActive={worst !== undefined}
        tone={worst ?? (hp * 3 <= maxHp ? 'danger' : 'good')}
        share={hp / maxHp}
      >
        {Math.max(0, hp)} <small>of {maxHp}</small>
      </Stat>
      {rules.growth && (
        <Stat
          label={`Level, ${formatNumber(xp)} xp`}
          tone="magic"
          share={nextLevelXp === null ? 1 : (xp - floor) / (nextLevelXp - floor)}
        >
          {level}
        </Stat>
      )}
      <Stat label="Score" tone="gold">
        {formatNumber(score)}
      </Stat>
    </>
  );
}

export function Pack({ rules, view, onUse }: PanelProps & { onUse?(item: ItemKind): void }): VNode {
  const items = carried(rules, view);
  return (
    <fieldset class="pack" aria-label="Inventory">
      {items.length === 0 && <small class="dim">You carry nothing.</small>}
      {items.map((item) => {
        const count = view.inventory[item.glyph]!;
        const key = consumables(rules).indexOf(item) + 1;
        const name = itemName({ ...item, name: item.label }, view);
        return (
          <span key={item.glyph} title={`${item.name}: ${item.about}`}>
            <Button
              pressed={item.weapon ? item.glyph === view.weapon : undefined}
              shortcut={onUse && key > 0 ? String(key) : undefined}
              disabled={!onUse}
              onClick={() => onUse?.(item)}
            >
              <SpriteIcon sprite={lookOf(item.glyph)} />
              {item.weapon ? `${name} (${weaponDamage(rules, view, item)})` : `${name} ×${count}`}
            </Button>
          </span>
        );
      })}
    </fieldset>
  );
}

export function Foes({ rules, view }: PanelProps): VNode | null {
  const foes = view.monsters.toSorted((a, b) => manhattan(a, view.hero) - manhattan(b, view.hero));
  if (foes.length === 0) return null;
  return (
    <ul class="foes" aria-label="The nearest monsters">
      {foes.slice(0, FOES_LISTED).map(({ id, glyph, hp, maxHp, damage, state, statuses, aim, row, col }) => {
        const { name, special, shoots } = rules.monsters.get(glyph)!;
        const doing = statuses.map(statusText).join(', ') || state;
        return (
          <li key={id}>
            <SpriteIcon sprite={lookOf(glyph)} />
            <b>{name}</b>
            {special && aim.length > 0 ? (
              <b class="threat">{specialText(special)} next!</b>
            ) : (
              <span class="dim">
                {doing}, {shoots ? `shoots ${shoots.damage}` : `hits ${damage}`}
              </span>
            )}
            <span class="unseen">
              {plural(Math.abs(row - view.hero.row), 'row')} {row < view.hero.row ? 'up' : 'down'} and{' '}
              {plural(Math.abs(col - view.hero.col), 'column')} {col < view.hero.col ? 'left' : 'right'},
            </span>
            <span class="health">
              {hp}/{maxHp}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
