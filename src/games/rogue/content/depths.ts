export interface Depth {
  readonly name: string;
  readonly layout: 'rooms' | 'caves' | 'lair';
  /** Each string is monsters that start together, with any items that lie among them. */
  readonly always: readonly string[];
  readonly sometimes: readonly string[];
  /** How many groups are drawn from `sometimes`. */
  readonly draws: number;
  readonly items: string;
  /** How many are drawn from SUPPLIES. */
  readonly supplies: number;
  /** A place in this game's shuffle of FOUND_WEAPONS. */
  readonly weapon?: number;
  readonly chasms: number;
  readonly thickets: number;
}

export const SUPPLIES = 'kkkffvvgge';
export const FOUND_WEAPONS = 'sam';

export const DEPTHS: readonly Depth[] = [
  {
    name: 'The Cellars',
    layout: 'rooms',
    always: ['R', 'RR', 'Kk'],
    sometimes: ['R', 'RR', 'B', 'B'],
    draws: 3,
    items: 'h',
    supplies: 1,
    chasms: 0,
    thickets: 2,
  },
  {
    name: 'The Fungus Garden',
    layout: 'caves',
    always: ['S', 'RRRR', 'KB'],
    sometimes: ['BB', 'B', 'S', 'K', 'RR', 'P'],
    draws: 4,
    items: 'epp',
    supplies: 1,
    weapon: 0,
    chasms: 0,
    thickets: 7,
  },
  {
    name: 'The Kobold Warren',
    layout: 'rooms',
    always: ['KKh', 'A'],
    sometimes: ['KA', 'RRRP', 'KK', 'S', 'J', 'RRR'],
    draws: 4,
    items: 'wp',
    supplies: 2,
    chasms: 1,
    thickets: 2,
  },
  {
    name: 'The Sinkholes',
    layout: 'caves',
    always: ['C', 'J', 'BB'],
    sometimes: ['BBB', 'C', 'AA', 'SS', 'KAP', 'HH'],
    draws: 4,
    items: 'wpp',
    supplies: 2,
    weapon: 1,
    chasms: 4,
    thickets: 3,
  },
  {
    name: 'The Kennels',
    layout: 'rooms',
    always: ['O', 'HH'],
    sometimes: ['HHH', 'KKA', 'J', 'CP', 'AA', 'G'],
    draws: 4,
    items: 'hwp',
    supplies: 2,
    chasms: 1,
    thickets: 2,
  },
  {
    name: 'The Weeping Grotto',
    layout: 'caves',
    always: ['GP', 'Oi', 'A'],
    sometimes: ['JJ', 'CC', 'SSP', 'HHH', 'OA', 'T'],
    draws: 4,
    items: 'ppp',
    supplies: 2,
    chasms: 2,
    thickets: 6,
  },
  {
    name: 'The Catacombs',
    layout: 'rooms',
    always: ['N', 'GG'],
    sometimes: ['NA', 'G', 'OAA', 'JJP', 'HHH', 'T'],
    draws: 4,
    items: 'hwp',
    supplies: 2,
    weapon: 2,
    chasms: 1,
    thickets: 1,
  },
  {
    name: 'The Troll Bridges',
    layout: 'caves',
    always: ['T', 'Tw', 'AA'],
    sometimes: ['OC', 'CCA', 'HHHH', 'GG', 'NP', 'OS'],
    draws: 4,
    items: 'vpp',
    supplies: 2,
    chasms: 6,
    thickets: 2,
  },
  {
    name: 'The Sunken Keep',
    layout: 'rooms',
    always: ['NO', 'TAA'],
    sometimes: ['OO', 'GGG', 'NHH', 'TP', 'HHHH', 'NG'],
    draws: 4,
    items: 'hwp',
    supplies: 2,
    chasms: 2,
    thickets: 2,
  },
  {
    name: "The Dragon's Hall",
    layout: 'lair',
    always: ['NG'],
    sometimes: ['OAA', 'T', 'HHHH', 'CCP', 'GG'],
    draws: 3,
    items: 'pp',
    supplies: 2,
    chasms: 0,
    thickets: 3,
  },
];
