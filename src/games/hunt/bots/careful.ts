import type { BuiltInBot, TurnMessage } from '../../../core/bot.ts';
import type { Routes } from '../graph.ts';
import type { Hunt } from '../schemas.ts';
import { type Errand, firstActionOf, freeErrand } from './errands.ts';
import { Knowledge } from './knowledge.ts';

/** Shoots at a smell if there is one, and otherwise tries the door least likely to hide a pit. */
function gamble(knowledge: Knowledge, routes: Routes): Errand {
  const { graph, guard, isVisited } = knowledge;
  const doors = routes.order.flatMap((post) => graph.exits[post]!.map((target) => ({ post, target })));
  const smelly = doors.find(({ target }) => guard[target]! > 0);
  if (smelly) return { kind: 'guess', ...smelly };
  const pits = knowledge.pits();
  const risk = (room: number): number => pits[room]! + Number(isVisited[room]) / 4;
  const [door] = doors
    .filter(({ target }) => routes.steps[target]! < 0)
    .sort((a, b) => risk(a.target) - risk(b.target));
  return { kind: 'gamble', ...door! };
}

export const careful: BuiltInBot<Hunt> = {
  name: 'careful',
  summary: 'explores rooms proven safe, shoots once the guard is placed, and gambles only when stuck',
  start({ options }) {
    const knowledge = new Knowledge(options);
    return Object.assign(
      (turn: TurnMessage<Hunt>) => {
        knowledge.observe(turn);
        const routes = knowledge.safeRoutes();
        return firstActionOf(freeErrand(knowledge, routes) ?? gamble(knowledge, routes), knowledge, routes);
      },
      { explain: () => 'Play safe.' },
    );
  },
};
