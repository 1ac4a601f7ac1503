import type { How } from '../schemas.ts';
import type { HarmKind } from './kinds.ts';

export const HARMS = new Map<How, HarmKind>([
  ['blow', {}],
  ['sneak', {}],
  ['arrow', { verb: 'shoots' }],
  ['knife', { agent: 'Your knife hits' }],
  ['fire', { agent: 'The flames burn' }],
  ['venom', { agent: 'The poison hurts' }],
  ['poison', {}],
  ['gust', {}],
  ['slam', { agent: 'The impact hurts' }],
  ['fall', { agent: 'The fall hurts' }],
  ['strike', { verb: 'strikes' }],
  ['smash', { verb: 'smashes' }],
  ['charge', { verb: 'rams' }],
  ['burst', { agent: 'The burst hits' }],
  ['breath', { verb: 'scorches' }],
]);
