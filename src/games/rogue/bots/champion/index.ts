import type { BuiltInBot, TurnMessage } from '../../../../core/bot.ts';
import { rulesFor } from '../../choose-rules.ts';
import type { Content } from '../../content/rule-set.ts';
import type { Rogue } from '../../schemas.ts';
import { Adventurer } from './adventurer.ts';
import { type Choice, explanation, type Mind } from './choice.ts';
import { DragonSlayer } from './dragon-slayer.ts';

export const createChampion = (content: Content): BuiltInBot<Rogue> => ({
  name: 'champion',
  summary: 'explores every level, and plays each fight out in its head before it moves',
  start({ options }) {
    const rules = rulesFor(content, options);
    const mind: Mind = options.rules === 'kata' ? new DragonSlayer(rules) : new Adventurer(rules);
    let choice: Choice | undefined;
    const decide = (turn: TurnMessage<Rogue>): Rogue['action'] => {
      mind.observe?.(turn);
      choice = mind.choose(turn.view);
      return choice.action;
    };
    return Object.assign(decide, {
      observe: (turn: TurnMessage<Rogue>) => mind.observe?.(turn),
      explain: () => (choice ? explanation(choice) : ''),
    });
  },
});
