// What a project's copy of the course's engine says of its form. The copy is read, and never run.

import { type EngineType, type Form, type Methods, ROLES, type Role } from './form.ts';
import { FORMS } from './forms.ts';
import { bodyAfter, type JavaSource, methodsIn } from './java-source.ts';

/** In the two interfaces a method's result shows what it does, whatever its name. */
const BY_RESULT: Partial<Record<Role, RegExp>> = {
  location: /^long /,
  statuses: /^Collection<NodeStatus> /,
  distanceToOrb: /^int /,
  currentNode: /^Node \w*current/i,
  exit: /^Node \w*exit/i,
  allNodes: /^Collection<Node> /,
  stepsLeft: /^int /,
  pickUp: /^void /,
};

/** Each method gets the names that the copy has for it, or without a copy all that the code may be using. */
export function methodsFor(
  known: Form,
  copyOf: (type: EngineType) => string | undefined,
  everything: string,
): Methods {
  const used = methodsIn(everything);
  const entries = ROLES.map(({ type, role }) => {
    const copy = copyOf(type);
    const present = copy === undefined ? used : methodsIn(copy);
    const names = FORMS.flatMap(({ methods }) => methods[role]).filter((name) => present.has(name));
    if (names.length === 0 && copy) names.push(...namesByResult(copy, BY_RESULT[role]));
    const usual = copy === undefined || names.length === 0 ? known.methods[role] : [];
    return [role, [...new Set([...usual, ...names])]];
  });
  return Object.fromEntries(entries);
}

function namesByResult(code: string, pattern: RegExp | undefined): string[] {
  const declared = [...code.matchAll(/\b(\w+(?:<\w+>)?)\s+(\w+)\s*\(\s*\)\s*;/g)];
  const fitting = declared.filter(([, result, name]) => pattern?.test(`${result} ${name}`));
  return fitting.length === 1 ? [fitting[0]![2]!] : [];
}

/** Terms with the same names differ in these. */
export function habitsOf(
  copyOf: (type: string) => JavaSource | undefined,
  { pickUp }: Methods,
): Partial<Form> {
  const [node, status, gameState] = ['Node', 'NodeStatus', 'GameState'].map((type) => copyOf(type)?.code);
  const order = status && bodyAfter(status, /\bcompareTo\s*\(/);
  const move = gameState && bodyAfter(gameState, /\bvoid\s+moveTo\s*\(\s*(final\s+)?Node\b/);
  const pickingUp = gameState && pickUp[0] && bodyAfter(gameState, new RegExp(`\\bvoid\\s+${pickUp[0]}\\b`));
  return {
    ...(node && {
      hashesNeighbors: /\bnew\s+Hash/.test(node) && !node.includes('LinkedHash'),
      isGraph: /\bimplements\s+graph\.Node\b/.test(node),
    }),
    ...(order && { breaksTiesById: /\b(id|getId|nodeID)\b/.test(order) }),
    ...(move && pickingUp && { picksUpByHand: !methodsIn(move).has(pickUp[0]!) }),
    // Once where it is declared, once in a move, and perhaps once more before the scram.
    ...(pickingUp && { picksUpAtStart: gameState.split(`${pickUp[0]}(`).length > 3 }),
    ...(pickingUp && { pickingUpNeedsGold: /[<=]=\s*0\s*\)/.test(pickingUp) }),
  };
}
