import type { BuiltInBot } from '../../../core/bot.ts';
import { Random } from '../../../core/random.ts';
import type { Hunt } from '../schemas.ts';
import type { Routes } from '../world/graph.ts';
import { type Errand, exploration, firstActionOf, nextSniff, sureShot } from './errands.ts';
import { Knowledge } from './knowledge.ts';

function sniff(knowledge: Knowledge, routes: Routes): Errand | undefined {
  const post = nextSniff(knowledge.graph, routes, knowledge.suspects());
  return post === undefined ? undefined : { kind: 'sniff', post };
}

/** Shoots at a smell if it has met one. Otherwise it tries any door where a pit is not too likely. */
function gamble(knowledge: Knowledge, routes: Routes, dice: Random): Errand {
  const { graph, guard } = knowledge;
  const doors = routes.order.flatMap((post) =>
    graph.exits[post]!.filter((target) => routes.steps[target]! < 0).map((target) => ({ post, target })),
  );
  const smelly = doors.filter(({ target }) => guard[target]! > 0);
  if (smelly.length > 0) return { kind: 'guess', ...dice.pick(smelly) };
  const pits = knowledge.pits();
  const hopeful = doors.filter(({ target }) => pits[target]! < 2 / 3);
  return { kind: 'gamble', ...dice.pick(hopeful.length > 0 ? hopeful : doors) };
}

export const careful: BuiltInBot<Hunt> = {
  name: 'careful',
  summary: 'explores rooms proven safe, shoots once the guard is placed, and gambles only when stuck',
  start({ options, botSeed }) {
    const knowledge = new Knowledge(options);
    const dice = new Random(botSeed);
    let bet: Errand | undefined;
    return (turn) => {
      knowledge.observe(turn);
      const routes = knowledge.safeRoutes();
      const errand =
        sureShot(knowledge, routes) ??
        exploration(knowledge, routes) ??
        sniff(knowledge, routes) ??
        bet ??
        gamble(knowledge, routes, dice);
      // A bet is kept while walking to its door, or the bot would dither between doors.
      bet = 'target' in errand && errand.post !== knowledge.here ? errand : undefined;
      return firstActionOf(errand, knowledge, routes);
    };
  },
};
