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
      if (!knowledge.graph.indexOf.has(turn.view.room))
        throw new Error(`the cave has no room ${turn.view.room}`);
      if (turn.lastAction && !canFollow(latest, turn.lastAction, turn, knowledge.graph))
        throw new Error(`a turn in room ${turn.view.room} cannot follow the one in room ${latest.room}`);
      knowledge.observe(turn);
      if (!knowledge.guard.some((chance) => chance > 0))
        throw new Error('no room for the guard fits what was sensed');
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
  { indexOf, exits }: Graph,
): boolean {
  const wasCarried = events.some((event) => event.type === 'bats');
  const isExit = exits[indexOf.get(before.room)!]!.includes(indexOf.get(room)!);
  return isExit && (wasCarried || view.room === (type === 'move' ? room : before.room));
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
