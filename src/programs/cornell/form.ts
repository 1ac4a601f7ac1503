// Cornell's assignment has been set under other names nearly every term. A form is one term's names and habits.

/** The methods of each of the engine's types by what they do, as the first form names them. */
const USUAL_NAMES = {
  FindState: { location: ['currentLoc'], statuses: ['neighbors'], distanceToOrb: ['distanceToOrb'] },
  ScramState: {
    currentNode: ['currentNode'],
    exit: ['getExit'],
    allNodes: ['allNodes'],
    stepsLeft: ['stepsLeft'],
    pickUp: ['grabGold'],
  },
  NodeStatus: { statusId: ['getId'], statusDistance: ['getDistanceToTarget'] },
  Node: { neighbors: ['getNeighbors'], exits: ['getExits'], edge: ['getEdge'], outgoing: [], incoming: [] },
  Edge: { source: ['getSource'], dest: ['getDest'], otherEnd: ['getOther'], label: [], twin: [] },
  Tile: {
    gold: ['gold'],
    originalGold: ['getOriginalGold'],
    takeGold: ['takeGold'],
    row: ['getRow'],
    column: ['getColumn'],
    type: ['getType'],
  },
} as const;

export type EngineType = keyof typeof USUAL_NAMES;
export type Role = { [Type in EngineType]: keyof (typeof USUAL_NAMES)[Type] }[EngineType];
export type Methods = Readonly<Record<Role, readonly string[]>>;

export const ROLES = Object.entries(USUAL_NAMES).flatMap(([type, methods]) =>
  Object.keys(methods).map((role) => ({ type: type as EngineType, role: role as Role })),
);

export interface Form {
  readonly id: string;
  /** The package of the engine's types. */
  readonly engine: string;
  /** With its package, as is `base`. */
  readonly solver: string;
  readonly base?: { readonly name: string; readonly isInterface: boolean };
  /** The solver's two methods, and the types of their arguments. */
  readonly find: string;
  readonly scram: string;
  readonly FindState: string;
  readonly ScramState: string;
  readonly TileType: string;
  readonly ORB: string;
  readonly methods: Methods;
  /** Whether neighbours come in the order of a hash table, and not north, west, south, east. */
  readonly hashesNeighbors: boolean;
  /** Whether a NodeStatus sorts by id where distances are equal. */
  readonly breaksTiesById: boolean;
  readonly picksUpByHand: boolean;
  /** Where a move picks up gold: whether that of the tile on which the scram begins is picked up too. */
  readonly picksUpAtStart: boolean;
  /** Whether picking up throws where no gold lies. */
  readonly pickingUpNeedsGold: boolean;
  /** Whether nodes and edges implement the interfaces of the package `graph`. */
  readonly isGraph: boolean;
}

export const USUAL_FORM: Form = {
  id: 'pollack',
  engine: 'game',
  solver: 'submit.Pollack',
  base: { name: 'game.Finder', isInterface: false },
  find: 'findOrb',
  scram: 'scram',
  FindState: 'FindState',
  ScramState: 'ScramState',
  TileType: 'Type',
  ORB: 'ORB',
  methods: Object.assign({}, ...Object.values(USUAL_NAMES)),
  hashesNeighbors: false,
  breaksTiesById: true,
  picksUpByHand: false,
  picksUpAtStart: true,
  pickingUpNeedsGold: true,
  isGraph: false,
};
