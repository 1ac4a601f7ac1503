import { Random } from '../../../core/random.ts';
import { aChance, formatChance, plural } from '../../../core/text.ts';
import { describeAction } from '../bots/champion/decision.ts';
import type { ItemKind } from '../content/kinds.ts';
import type { Action } from '../schemas.ts';
import { trialCopy } from '../world/copies.ts';
import { HEALING } from '../world/glyphs.ts';
import { least } from '../world/least.ts';
import { victimsOf } from '../world/melee.ts';
import { isBlocked, playTurn } from '../world/turn.ts';
import type { World } from '../world/world.ts';
import type { Prospect, Weighing } from './weighing.ts';

export const KINDS = {
  'fought-on': 'Fighting on when a potion was needed',
  'marked-cell': 'Standing where an attack was announced',
  hazard: 'Walking into poison or a chasm',
  'wasted-item': 'Spending an item too soon',
  'unused-item': 'Holding an item back',
  'bad-fight': 'Starting a fight that costs too much',
  'early-stairs': 'Leaving a level too soon',
  idle: 'Giving monsters a free turn',
  position: 'Fighting from the wrong place',
  'wasted-turn': 'Going nowhere',
};

type Fault = readonly [kind: keyof typeof KINDS, why: string];

export function faultOf({ world, played, best }: Weighing): Fault {
  const [kind, why] = kindOfFault(world, played.action, best.action);
  return [kind, `${why} ${compared(world, played, best)}`.trimEnd()];
}

function kindOfFault(world: World, action: Action, better: Action): Fault {
  const { hero, monsters, rules, grid } = world;
  const after = trialCopy(world, new Random(0));
  playTurn(after, action);
  const health = `${hero.hp} of ${hero.maxHp} HP`;
  const itemOf = (chosen: Action): ItemKind | undefined =>
    chosen.type === 'use' ? rules.items.get(chosen.item.toLowerCase()) : undefined;
  const [spent, kept] = [itemOf(action), itemOf(better)];
  const trodden = after.hero.cell === hero.cell ? undefined : world.items.get(after.hero.cell);
  const aiming = monsters.find(({ aim }) => aim?.includes(after.hero.cell));
  const [victim] = action.type === 'move' ? victimsOf(world, action.dir) : [];
  const foe = least(monsters, ({ cell }) => grid.distance(cell, hero.cell))?.kind.name;

  if (after.exit === 'chasm')
    return ['hazard', 'You jumped into a chasm, which takes half your HP and the rest of the level.'];
  if (after.exit === 'stairs')
    return [
      'early-stairs',
      'You went down with more to find here, and exploring is what heals and arms you.',
    ];
  if (trodden?.harmful) return ['hazard', `You walked into the ${trodden.name}.`];
  if (kept?.glyph === HEALING)
    return [
      'fought-on',
      `You fought on with ${hero.hp} HP and ${plural(hero.inventory[HEALING]!, 'potion')} in the pack.`,
    ];
  if (aiming)
    return [
      'marked-cell',
      `You stood where the ${aiming.kind.name} was about to hit for ${aiming.kind.special!.damage}.`,
    ];
  if (spent?.glyph === HEALING) return ['wasted-item', `You drank a potion with ${health}.`];
  if (spent?.use)
    return [
      'wasted-item',
      `The ${spent.name} was worth more later${kept === spent ? ', or at another target' : ''}.`,
    ];
  if (victim && (victim.state === 'asleep' || !hero.weapon))
    return [
      'bad-fight',
      `You attacked the ${victim.state === 'asleep' ? 'sleeping ' : ''}${victim.kind.name} ${hero.weapon ? '' : 'unarmed, '}with ${health}.`,
    ];
  const isIdle = action.type === 'wait' || spent || (action.type === 'move' && isBlocked(world, action.dir));
  if (!foe) return ['wasted-turn', 'There was something more pressing to do.'];
  if (isIdle) return ['idle', `You gave the ${foe} a free turn.`];
  if (kept) return ['unused-item', `This was the time for the ${kept.name}, against the ${foe}.`];
  return [
    'position',
    victim
      ? `This was not the moment to strike the ${victim.kind.name}.`
      : `This step left you worse placed against the ${foe}.`,
  ];
}

function compared(world: World, played: Prospect, best: Prospect): string {
  const other = `if you ${describeAction(world, best.action)}`;
  if (played.survival < best.survival) {
    const lives =
      played.survival === 0
        ? 'you do not survive that'
        : `you survive that ${formatChance(played.survival)} of the time`;
    return `Played out, ${lives}; ${other}, ${best.survival === 1 ? 'you do' : `${formatChance(best.survival)} of the time`}.`;
  }
  const [cost, bestCost] = [Math.round(played.cost), Math.round(best.cost)];
  return cost > bestCost
    ? `That loses about ${cost} HP, with items counted as HP. You lose ${bestCost} ${other}.`
    : '';
}

/** For an action that nothing beat. */
export function outlookAfter({ world, played, best }: Weighing): string {
  if (played.survival === 0)
    return best.survival === 0 ? 'No way was found to live through this fight.' : 'This fight looked deadly.';
  if (played.survival < 1)
    return `You had ${aChance(played.survival)} to live through this fight, and no move gave clearly more.`;
  const cost = Math.round(played.cost);
  if (world.monsters.length === 0) return 'No fight was on, and no move was clearly better.';
  return cost > 0
    ? `The fight should cost about ${cost} HP, counting items, and no move was clearly cheaper.`
    : 'You should live through this fight, and no move was clearly cheaper.';
}
