import { Random } from '../../../core/random.ts';
import type { RuleSet } from '../content/rule-set.ts';
import type { Action, MonsterView, RogueEvent, View } from '../schemas.ts';
import { trialCopy } from '../world/copies.ts';
import { HEALING } from '../world/glyphs.ts';
import { playTurn } from '../world/turn.ts';
import { anyStatus, type Monster, type World } from '../world/world.ts';
import { consumables } from './describe.ts';

const isPoisoned = ({ rules, hero }: World): boolean => anyStatus(rules, hero.statuses, 'drains');

/** Why a person should think twice, judging by what he can see. A slip of the finger should not end a game. */
export function cautionAgainst(world: World, action: Action): string | undefined {
  if (anyStatus(world.rules, world.hero.statuses, 'holds')) return;
  const after = trialCopy(world, new Random(0));
  playTurn(after, action);
  if (after.exit === 'died') return 'That would be your death.';
  const isUnhurt = world.hero.hp === world.hero.maxHp && !isPoisoned(world);
  if (action.type === 'use' && action.item === HEALING && isUnhurt) return 'You are not hurt.';
  if (after.exit === 'chasm') return 'You would fall to the next level and lose half your HP.';

  return isPoisoned(after) && !isPoisoned(world) ? 'You would be poisoned.' : undefined;
}

/** Whether a hunter would hurt the hero if he waited a turn. */
export function isWaitingHarmful(world: World): boolean {
  return afterWaiting(world).hero.hp < world.hero.hp;
}

/** With the hunters alone, and no poison. */
function afterWaiting(world: World): World {
  const hunters = world.monsters.filter(({ state }) => state === 'hunting');
  const after = trialCopy({ ...world, monsters: hunters }, new Random(0));
  after.hero.statuses = [];
  playTurn(after, { type: 'wait' });
  return after;
}

/** Why the hero cannot walk on without looking, and what to do where that is plain. */
export function hindranceBy(world: World, foe: MonsterView): string {
  const { rules, grid, hero, monsters } = world;
  const { name } = rules.monsters.get(foe.glyph)!;
  if (foe.state !== 'hunting') return `Not with the ${name} so near.`;
  if (monsters.some(({ aim }) => aim?.includes(hero.cell))) return 'Not now: your cell is about to be hit.';
  const adjacent = monsters.find(({ cell }) => grid.distance(cell, hero.cell) === 1);
  if (adjacent) return `Not with the ${adjacent.kind.name} next to you. Fight it, or step away.`;
  // Archers and necromancers do their harm from where they are.
  const comesToHim = ({ state, kind, statuses }: Monster): boolean =>
    state !== 'hunting' || !(kind.shoots || kind.summons || anyStatus(rules, statuses, 'holds'));
  const after = afterWaiting(world);
  const isComing = after.monsters.some(({ serial, cell }) => serial === foe.id && cell !== grid.cell(foe));
  const mayWait = isComing && monsters.every(comesToHim) && !isPoisoned(world) && after.hero.hp >= hero.hp;
  return `Not with the ${name} after you.${mayWait ? ' Press z to let it come.' : ''}`;
}

/** A word on the key that the turn calls for. */
export function reminderFor(
  rules: RuleSet,
  { hero, inventory }: View,
  events: readonly RogueEvent[],
): string | undefined {
  const own = events.filter((event) => 'who' in event && event.who.id === 0);
  const key = consumables(rules).findIndex(({ glyph }) => glyph === HEALING) + 1;
  const cure = inventory[HEALING] ? ` Press ${key} to drink a potion.` : '';
  if (hero.hp > 0 && anyStatus(rules, hero.statuses, 'drains'))
    return `Poison is draining your health.${cure}`;
  if (hero.hp > 0 && hero.hp * 3 <= hero.maxHp && own.some(({ type }) => type === 'hit'))
    return `You are badly hurt!${cure}`;
  const hasNewWeapon = own.some((event) => event.type === 'pickup' && rules.items.get(event.item)?.weapon);
  return hasNewWeapon && rules.choosesWeapon ? 'To wield it, press i and its letter.' : undefined;
}
