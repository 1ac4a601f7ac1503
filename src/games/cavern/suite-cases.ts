import type { SuiteCases } from '../../../test/support/game-suite.ts';

const corridor = '0,0,0,0,ENTRANCE=1-1\n1,0,1,0,FLOOR=0-1,2-1\n2,0,2,0,FLOOR=1-1,3-1\n';
const actions = [{ type: 'move', to: 1 }];

// The two Orbs are equally far from every tile seen, in caverns of different sizes.
const straight = `1:5,trgt:4\n${corridor}3,0,3,0,FLOOR=2-1,4-1\n4,0,4,9,ORB=3-1\n`;
const bent = `2:4,trgt:7\n${corridor}3,0,3,0,FLOOR=2-1,7-1\n7,1,3,5,ORB=3-1\n`;

export default {
  settings: [{}],
  refused: [{ type: 'move', to: -1 }, { type: 'walk', path: [34] }, { type: 'leave' }],
  twins: [{ seat: 0, a: { map: [straight, straight], actions }, b: { map: [bent, bent], actions } }],
  playthroughs: [{ seed: 42, bots: ['greedy'] }],
} satisfies SuiteCases;
