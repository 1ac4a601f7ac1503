import type { BuiltInBot, TurnMessage } from '../../../../core/bot.ts';
import type { Content } from '../../content/rule-set.ts';
import type { Rogue } from '../../schemas.ts';
import { rulesFor } from '../../world/choose-rules.ts';
import { Adventurer } from './adventurer.ts';
import { type Decision, explanation, type Strategy } from './decision.ts';
import { DragonSlayer } from './dragon-slayer.ts';

export const createChampion = (content: Content): BuiltInBot<Rogue> => ({
  name: 'champion',
  summary: 'explores every level, and plays each fight out in its head before it moves',
  start({ options }) {
    const rules = rulesFor(content, options);
    const strategy: Strategy = options.rules === 'kata' ? new DragonSlayer(rules) : new Adventurer(rules);
    let decision: Decision | undefined;
    const decide = (turn: TurnMessage<Rogue>): Rogue['action'] => {
      strategy.observe?.(turn);
      decision = strategy.choose(turn.view);
      return decision.action;
    };
    return Object.assign(decide, {
      observe: (turn: TurnMessage<Rogue>) => strategy.observe?.(turn),
      explain: () => (decision ? explanation(decision) : ''),
    });
  },
});
