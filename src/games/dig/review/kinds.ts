export const KINDS = {
  useless: 'Probing where nothing new can be learnt',
  'too-many': 'Probing more than the round needs',
  'too-few': 'Leaving too much to the later rounds',
  misplaced: 'Probing in the wrong places',
  doubt: 'Ending the rounds with several tunnels left',
  impossible: 'Guessing a tunnel that cannot be right',
  'easy-tunnel': 'Digging a tunnel that is easy to find',
};

export type Kind = keyof typeof KINDS;
