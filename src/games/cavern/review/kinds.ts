export const KINDS = {
  backtrack: 'Find: walking over known tiles to no purpose',
  'wrong-turn': 'Find: exploring where the Orb is less likely',
  lost: 'Find: never reaching the Orb',
  'out-of-reach': 'Scram: putting gold out of reach',
  route: 'Scram: taking a poorer route',
  'left-early': 'Scram: leaving with gold still in reach',
  'too-late': 'Scram: missing the last chance to get out',
  stranded: 'Scram: leaving anywhere but on the exit',
  'gold-left': 'Scram: not picking gold up',
};

export type Kind = keyof typeof KINDS;
