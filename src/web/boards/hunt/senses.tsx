import type { VNode } from 'preact';
import { HAZARDS, type Hazard } from '../../../games/hunt/schemas.ts';
import { SpriteIcon } from '../../art/sprite.tsx';
import { HAZARD_LOOKS } from './signs.ts';
import './hunt.css';

/** A lamp for each sense, lit only while it is felt. It serves as the legend of the signs on the map too. */
export function Senses({ senses }: { readonly senses: readonly Hazard[] }): VNode {
  return (
    <ul class="senses" aria-label="What you sense here">
      {HAZARDS.map((hazard) => {
        const { sign, tone, sense, means } = HAZARD_LOOKS[hazard];
        const isFelt = senses.includes(hazard);
        return (
          <li key={hazard} class={isFelt ? 'felt' : undefined} style={{ '--tone': `var(--${tone})` }}>
            <SpriteIcon sprite={sign} />
            {isFelt ? `${means} next door` : `No ${sense}`}
          </li>
        );
      })}
    </ul>
  );
}
