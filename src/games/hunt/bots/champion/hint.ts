import { formatChance } from '../../../../core/text.ts';
import type { Hunt } from '../../schemas.ts';
import type { Errand } from '../errands.ts';
import type { Knowledge } from '../knowledge.ts';

const REASONS: Readonly<Record<Errand['kind'], readonly [now: string, onTheWay: string]>> = {
  kill: ['he is there', 'to get a sure shot'],
  guess: ['the best bet', 'to take a shot'],
  lure: ['a safe miss may stir him', 'to miss safely from afar'],
  gamble: ['the least risk', 'towards the least risk'],
  explore: ['', 'to explore'],
  sniff: ['', 'to sniff for him'],
};

/** The advice, then each exit's chance of a pit, bats and the guard. */
export function hint(errand: Errand, action: Hunt['action'], knowledge: Knowledge): string {
  const { graph, here, guard } = knowledge;
  const [pits, bats] = [knowledge.pits(), knowledge.bats()];
  const odds = graph.exits[here]!.map(
    (room) =>
      `Room ${graph.numbers[room]}: pit ${formatChance(pits[room]!)}, bats ${formatChance(bats[room]!)}, guard ${formatChance(guard[room]!)}.`,
  );
  const verb = action.type === 'move' ? 'Go to' : 'Shoot into';
  const reason = REASONS[errand.kind][errand.post === here ? 0 : 1];
  return [`${verb} ${action.room}: ${reason}.`, ...odds].join(' ');
}
