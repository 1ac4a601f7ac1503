import type { TurnMessage } from '../../core/bot.ts';
import { Random } from '../../core/random.ts';
import type { SeatStart } from '../../core/review.ts';
import type { Imagination } from '../../core/simulation.ts';
import { Knowledge } from './bots/knowledge.ts';
import { resumeHunt } from './rules.ts';
import type { Hunt } from './schemas.ts';
import { DODECAHEDRON, type Graph, isOneOf } from './world/graph.ts';

export function imagine({ options }: SeatStart<Hunt>): Imagination<Hunt> {
  const told = { ...options, edges: options.edges ?? DODECAHEDRON };
  const knowledge = new Knowledge(told);
  let deal: ReturnType<Knowledge['dealer']> | undefined;
  let latest: Hunt['view'];
  let [shots, flights] = [0, 0];
  return {
    observe(turn) {
      if (turn.lastAction && !canFollow(latest, turn.lastAction, turn))
        throw new Error(`a turn in room ${turn.view.room} cannot follow the one in room ${latest.room}`);
      knowledge.observe(turn);
      deal = undefined;
      latest = turn.view;
      if (turn.lastAction?.type === 'shoot') shots++;
      flights += turn.events.filter(({ type }) => type === 'bats').length;
    },
    draw(seed) {
      const random = new Random(seed);
      deal ??= knowledge.dealer();
      const places = deal(random);
      const bats = batsAsHeard(places.bats, latest, knowledge.graph, random);
      return resumeHunt(told, { ...places, bats }, random, { turns: knowledge.turns, shots, flights });
    },
  };
}

function canFollow(
  before: Hunt['view'],
  { type, room }: Hunt['action'],
  { view, events }: TurnMessage<Hunt>,
): boolean {
  const wasCarried = events.some((event) => event.type === 'bats');
  return before.exits.includes(room) && (wasCarried || view.room === (type === 'move' ? room : before.room));
}

/** The clues suppose that no two colonies were dealt to one room. A map can do that, and so mislead them. */
function batsAsHeard(
  bats: readonly number[],
  { exits, senses }: Hunt['view'],
  { numbers }: Graph,
  random: Random,
): readonly number[] {
  const isNextDoor = isOneOf(exits);
  if (senses.includes('bats')) return bats.some(isNextDoor) ? bats : [random.pick(exits), ...bats.slice(1)];
  return bats.map((room) =>
    isNextDoor(room) ? random.pick(numbers.filter((far) => !isNextDoor(far))) : room,
  );
}
