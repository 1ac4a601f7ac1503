import type { BuiltInBot } from '../../../core/bot.ts';
import type { Content } from '../content/rule-set.ts';
import type { Rogue } from '../schemas.ts';
import { createChampion } from './champion/index.ts';
import { random } from './random.ts';

export function createBots(content: Content): BuiltInBot<Rogue>[] {
  return [random, createChampion(content)];
}
