import { listOf } from '../../../core/errors.ts';
import { aChance, plural } from '../../../core/text.ts';
import type { Knowledge } from '../bots/knowledge.ts';
import { FLIGHT_RISK, isCertain, isRetread, type Prospect } from './prospects.ts';

/** Turns without a new room, after which a player is told so. */
const PATIENCE = 10;

export const KINDS = {
  pit: 'Risking a pit',
  bats: 'Risking bats',
  guard: 'Walking in on the guard',
  'risky-shot': 'Shooting at a guess, with the guard next door',
  'wasted-arrow': 'Wasting an arrow',
  'passed-shot': 'Passing up a shot',
  'wasted-turn': 'Wasting turns',
};

type Kind = keyof typeof KINDS;

export function kindOf(played: Prospect, best: Prospect, { arrows, turnsLeft }: Knowledge): Kind {
  const { action, pit, bats, guard, death } = played;
  if (action.type === 'shoot') {
    if (death > 0) return 'risky-shot';
    return arrows < turnsLeft ? 'wasted-arrow' : 'wasted-turn';
  }
  const worst = Math.max(pit, guard / 2, bats * FLIGHT_RISK);
  if (worst === 0) return best.win > 0 ? 'passed-shot' : 'wasted-turn';
  return worst === pit ? 'pit' : worst === guard / 2 ? 'guard' : 'bats';
}

/** What the player knew of an action. */
export function describeProspect(prospect: Prospect, { arrows }: Knowledge): string {
  return prospect.action.type === 'move' ? describeMove(prospect) : describeShot(prospect, arrows);
}

/** The action that was played, and then the better one. */
export function describeBoth(played: Prospect, best: Prospect, knowledge: Knowledge): string[] {
  if (!isRetread(played)) return [played, best].map((prospect) => describeProspect(prospect, knowledge));
  return [
    `Room ${played.action.room} was safe, but you had been there.`,
    isRetread(best) ? `Room ${best.action.room} was the better way on.` : describeProspect(best, knowledge),
  ];
}

function describeMove({ action: { room }, pit, bats, guard, isVisited }: Prospect): string {
  const dangers = Object.entries({ 'a pit': pit, 'the guard': guard, bats }).filter(
    ([, chance]) => chance > 0,
  );
  const sure = dangers.find(([, chance]) => isCertain(chance));
  if (sure) return `Room ${room} was certain to hold ${sure[0]}.`;
  if (dangers.length === 0) return `Room ${room} was proven safe${isVisited ? '' : ' and unvisited'}.`;
  const chances = dangers.map(([name, chance]) => `${aChance(chance)} of ${name}`);
  return `Room ${room} had ${listOf(chances, 'and')}.`;
}

function describeShot({ action: { room }, win, death, isLast }: Prospect, arrows: number): string {
  if (isCertain(win)) return `A shot into room ${room} was certain to win.`;
  const hit = `A shot into room ${room} ${win > 0 ? `had ${aChance(win)} to hit` : 'could not hit'}`;
  if (isLast)
    return `${hit}, and a miss would lose, as this was your last ${arrows === 1 ? 'arrow' : 'turn'}.`;
  if (death > 0) return `${hit}, and ${win > 0 ? '' : 'had '}${aChance(death)} to bring the guard in on you.`;
  return win > 0 ? `${hit}.` : `${hit}, but might safely make the guard move.`;
}

/** For an action that nothing beat. */
export function describeRisk(risk: number): string[] {
  if (risk === 0) return [];
  return [
    isCertain(risk)
      ? 'No action could win any more.'
      : 'Nothing was clearly better, so to lose by it is bad luck.',
  ];
}

/** What was running out, where that is why the action was worse. */
export function describeShortage(
  kind: Kind,
  { arrows, turns, turnsLeft }: Knowledge,
  lastDiscovery: number,
): string[] {
  if (kind === 'wasted-arrow') return arrows > 1 ? [`You had only ${arrows} arrows.`] : [];
  if ((kind !== 'wasted-turn' && kind !== 'passed-shot') || turnsLeft === Infinity) return [];
  const idle =
    turns - lastDiscovery > PATIENCE
      ? `, and had been in no new room since turn ${Math.max(1, lastDiscovery)}`
      : '';
  return [`You had ${plural(turnsLeft, 'turn')} left${idle}.`];
}
