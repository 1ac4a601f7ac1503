import type { VNode } from 'preact';
import type { Key } from '../../../core/presenter.ts';
import { capitalized } from '../../../core/text.ts';
import type { RuleSet } from '../../../games/rogue/content/rule-set.ts';
import { carried, itemName, weaponDamage } from '../../../games/rogue/presenter/describe.ts';
import type { View } from '../../../games/rogue/schemas.ts';
import { SpriteIcon } from '../../art/sprite.tsx';
import { Button, Dialog } from '../../shell/controls.tsx';
import { lookOf } from './looks.ts';

interface PackDialogProps {
  readonly rules: RuleSet;
  readonly view: View;
  /** An item's letter, or `escape`. */
  onKey(key: Key): void;
}

export function PackDialog({ rules, view, onKey }: PackDialogProps): VNode {
  const items = carried(rules, view);
  const useByLetter = (key: string): void => {
    if (items.some(({ glyph }) => glyph === key)) onKey(key);
  };
  return (
    <Dialog title="Your pack" onClose={() => onKey('escape')} onKey={useByLetter}>
      {items.length === 0 && <p class="dim">You carry nothing.</p>}
      <ul class="pack-list">
        {items.map((item) => {
          const count = view.inventory[item.glyph]!;
          const isWielded = item.glyph === view.weapon;
          return (
            <li key={item.glyph}>
              <SpriteIcon sprite={lookOf(item.glyph)} />
              <p>
                <b>
                  {capitalized(itemName(item, view))} {count > 1 && `×${count}`}
                </b>
                <small class="dim">
                  {item.weapon && rules.choosesWeapon && `Deals ${weaponDamage(rules, view, item)}. `}
                  {item.about}
                </small>
              </p>
              <Button
                shortcut={item.glyph}
                disabled={isWielded || !(item.use || rules.choosesWeapon)}
                onClick={() => onKey(item.glyph)}
              >
                {isWielded ? 'In hand' : capitalized(item.use?.verb ?? 'wield')}
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
