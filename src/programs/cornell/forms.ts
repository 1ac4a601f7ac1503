// The forms that are known, each by how it differs from another.

import { unknownChoice } from '../../core/errors.ts';
import { type Form, type Methods, USUAL_FORM } from './form.ts';

type Changes = Partial<Omit<Form, 'methods'>> & { readonly id: string };

const vary = (form: Form, changes: Changes, methods: Partial<Methods>): Form => ({
  ...form,
  ...changes,
  methods: { ...form.methods, ...methods },
});

const POLLACK_FLEE = vary(
  USUAL_FORM,
  {
    id: 'pollack-flee',
    engine: 'graph',
    base: { name: 'graph.Finder', isInterface: false },
    find: 'find',
    scram: 'flee',
    ScramState: 'FleeState',
  },
  { exit: ['exit'], exits: ['exits'], edge: ['edge'], otherEnd: ['other'] },
);

const POLLACK_HUNT = vary(
  USUAL_FORM,
  {
    id: 'pollack-hunt',
    solver: 'app.Pollack',
    base: { name: 'game.Hunter', isInterface: false },
    find: 'huntOrb',
    FindState: 'HuntState',
  },
  { location: ['currentLocation'] },
);

const DIVER_MAX = vary(
  USUAL_FORM,
  {
    id: 'divermax',
    solver: 'student.DiverMax',
    base: { name: 'game.SewerDiver', isInterface: false },
    find: 'findRing',
    scram: 'getOut',
    ScramState: 'GetOutState',
    ORB: 'RING',
    pickingUpNeedsGold: false,
    picksUpAtStart: false,
  },
  {
    location: ['currentLocation'],
    distanceToOrb: ['distanceToRing'],
    pickUp: ['grabCoins'],
    gold: ['coins'],
    originalGold: ['getOriginalCoinValue'],
    takeGold: ['takeCoins'],
  },
);

const DIVER_MIN = vary(
  DIVER_MAX,
  {
    id: 'divermin',
    picksUpAtStart: true,
    solver: 'student.DiverMin',
    find: 'find',
    scram: 'flee',
    ScramState: 'FleeState',
  },
  {},
);

const DIVER_MIN_GRAPH = vary(
  DIVER_MIN,
  {
    id: 'divermin-graph',
    base: { name: 'game.SewerDiver', isInterface: true },
    TileType: 'TileType',
    hashesNeighbors: true,
    isGraph: true,
  },
  {
    pickUp: [],
    outgoing: ['outgoing'],
    incoming: ['incoming'],
    source: ['getSource', 'source'],
    dest: ['getDest', 'target'],
    label: ['label'],
    twin: ['twin'],
  },
);

const MC_DIVER = vary(
  DIVER_MAX,
  {
    id: 'mcdiver',
    picksUpAtStart: true,
    solver: 'diver.McDiver',
    base: { name: 'diver.SewerDiver', isInterface: true },
    find: 'seek',
    scram: 'scram',
    FindState: 'SeekState',
    ScramState: 'ScramState',
    TileType: 'TileType',
  },
  {
    exit: ['exit'],
    stepsLeft: ['stepsToGo'],
    pickUp: [],
    statusDistance: ['getDistanceToRing'],
    source: ['source'],
    dest: ['destination'],
    originalGold: ['originalCoinValue'],
    row: ['row'],
    column: ['column'],
    type: ['type'],
  },
);

const TEMPLE = vary(
  USUAL_FORM,
  {
    id: 'temple',
    solver: 'student.Explorer',
    base: undefined,
    find: 'explore',
    scram: 'escape',
    FindState: 'ExplorationState',
    ScramState: 'EscapeState',
    hashesNeighbors: true,
    breaksTiesById: false,
    picksUpByHand: true,
  },
  {
    location: ['getCurrentLocation'],
    statuses: ['getNeighbours'],
    distanceToOrb: ['getDistanceToTarget'],
    currentNode: ['getCurrentNode'],
    allNodes: ['getVertices'],
    stepsLeft: ['getTimeRemaining'],
    pickUp: ['pickUpGold'],
    statusId: ['nodeID'],
    statusDistance: ['distanceToTarget'],
    neighbors: ['getNeighbours'],
    gold: ['getGold'],
  },
);

const INDIANA = vary(
  POLLACK_HUNT,
  {
    id: 'indiana',
    solver: 'student.Indiana',
    base: { name: 'game.Explorer', isInterface: false },
    picksUpByHand: true,
  },
  {},
);

const TENNESSEE = vary(
  INDIANA,
  {
    id: 'tennessee',
    solver: 'student.Tennessee',
    find: 'getOrb',
    scram: 'getOut',
    FindState: 'ExploreState',
    ScramState: 'EscapeState',
    breaksTiesById: false,
  },
  { allNodes: ['getNodes'], stepsLeft: ['stepsRemaining'], pickUp: ['seizeGold'], gold: ['getGold'] },
);

export const FORMS = [
  USUAL_FORM,
  POLLACK_FLEE,
  POLLACK_HUNT,
  DIVER_MAX,
  DIVER_MIN,
  DIVER_MIN_GRAPH,
  MC_DIVER,
  TEMPLE,
  INDIANA,
  TENNESSEE,
];

export function findForm(id: string): Form {
  const form = FORMS.find((known) => known.id === id.toLowerCase());
  if (form) return form;
  const ids = FORMS.map((known) => known.id);
  throw unknownChoice('form', id, ids);
}
