import type { Arc } from '../../world/graph.ts';
import type { Effort } from '../effort.ts';
import type { ScramProblem } from '../scram-problem.ts';
import type { Merge, MergePlan } from './merge-plan.ts';

/** A best walk takes a two-way edge not at all, once or twice. */
export const USES = 3;

/**
 * Every walk of a problem, folded up. A walk is a connected choice of edges whose degrees are odd at its two
 * ends alone. A state stands for the choices within one region that look alike from outside: the same rim
 * nodes joined, the same ones odd. State `USES * e + n` takes edge e n times, and each rule makes a state
 * from one of each of two smaller regions. Rules come after all those that make their parts.
 */
export class Circuit {
  stateCount: number;
  ruleCount = 0;
  left = new Int32Array(1024);
  right = new Int32Array(1024);
  result = new Int32Array(1024);
  /** The gold on the nodes that the rule encloses. */
  bonus = new Float64Array(1024);
  /** For each merge, the number of rules up to and including its own. */
  readonly mergeEnds: number[] = [];
  /** The states of the whole cavern. */
  roots: readonly number[] = [];

  constructor(readonly edges: readonly Arc[]) {
    this.stateCount = this.leafCount;
  }

  get leafCount(): number {
    return this.edges.length * USES;
  }

  costOfLeaf(state: number): number {
    return this.edges[Math.floor(state / USES)]!.weight * (state % USES);
  }

  addRule(left: number, right: number, result: number, bonus: number): void {
    const rule = this.ruleCount++;
    if (rule === this.left.length) {
      this.left = copied(this.left, new Int32Array(rule * 2));
      this.right = copied(this.right, new Int32Array(rule * 2));
      this.result = copied(this.result, new Int32Array(rule * 2));
      this.bonus = copied(this.bonus, new Float64Array(rule * 2));
    }
    this.left[rule] = left;
    this.right[rule] = right;
    this.result[rule] = result;
    this.bonus[rule] = bonus;
  }
}

function copied<Numbers extends Int32Array | Float64Array>(from: Numbers, to: Numbers): Numbers {
  to.set(from);
  return to;
}

/** The states of a region that join its rim alike. Sets of rim nodes are bit masks. */
interface Shape {
  /** The sets of nodes that are joined to each other. A node in none is not visited from this region. */
  readonly groups: readonly number[];
  /** For each state, its nodes of odd degree. */
  readonly odd: number[];
  readonly states: number[];
}

interface Region {
  readonly rim: readonly number[];
  readonly shapes: readonly Shape[];
}

const WORK_PER_MERGE = 400;
const WORK_PER_SHAPE_PAIR = 8;

/** Undefined if that takes more than the effort, or more than `maxRules`. */
export function buildCircuit(
  problem: ScramProblem,
  edges: readonly Arc[],
  { merges }: MergePlan,
  maxRules: number,
  effort: Effort,
): Circuit | undefined {
  const circuit = new Circuit(edges);
  const regions: (Region | undefined)[] = edges.map(({ from, to }, edge) => ({
    rim: [from, to],
    shapes: [
      { groups: [], odd: [0], states: [USES * edge] },
      { groups: [0b11], odd: [0b11, 0], states: [USES * edge + 1, USES * edge + 2] },
    ],
  }));
  for (const merge of merges) {
    effort.spend(WORK_PER_MERGE);
    const merger = new Merger(problem, merge, circuit);
    const rightShapes = merger.renumber(regions[merge.right]!);
    for (const left of merger.renumber(regions[merge.left]!)) {
      const before = circuit.ruleCount;
      for (const right of rightShapes) merger.join(left, right);
      effort.spend(rightShapes.length * WORK_PER_SHAPE_PAIR + 2 * (circuit.ruleCount - before));
      if (effort.isOver || circuit.ruleCount > maxRules) return undefined;
    }
    regions[merge.left] = undefined;
    regions[merge.right] = undefined;
    regions.push({ rim: merge.rim, shapes: [...merger.shapes.values()] });
    circuit.mergeEnds.push(circuit.ruleCount);
  }
  circuit.roots = regions.at(-1)!.shapes.flatMap(({ states }) => states);
  return circuit;
}

/** Makes the rules of one merge. Its masks have the new rim in the low bits, and the enclosed nodes above. */
class Merger {
  readonly shapes = new Map<number, Shape>();
  private readonly nodes: readonly number[];
  private readonly rimMask: number;
  /** The exit, if it is enclosed here: a walk ends there, so its degree is odd. */
  private readonly mustBeOdd: number;
  private readonly groups: Int32Array;

  constructor(
    private readonly problem: ScramProblem,
    private readonly merge: Merge,
    private readonly circuit: Circuit,
  ) {
    this.nodes = [...merge.rim, ...merge.enclosed];
    this.rimMask = (1 << merge.rim.length) - 1;
    this.mustBeOdd = merge.enclosed.includes(problem.exit) ? 1 << this.nodes.indexOf(problem.exit) : 0;
    this.groups = new Int32Array(this.nodes.length);
  }

  renumber({ rim, shapes }: Region): Shape[] {
    const bits = rim.map((node) => 1 << this.nodes.indexOf(node));
    const move = (mask: number): number =>
      bits.reduce((sum, bit, place) => sum | ((mask >> place) & 1 ? bit : 0), 0);
    return shapes.map(({ groups, odd, states }) => ({
      groups: groups.map(move),
      odd: odd.map(move),
      states,
    }));
  }

  join(left: Shape, right: Shape): void {
    const { groups, rimMask, mustBeOdd, circuit } = this;
    const count = this.uniteGroups(left, right);
    let visited = 0;
    for (let index = 0; index < count; index++) {
      // A group that leaves the rim can never be joined to the start.
      if ((groups[index]! & rimMask) === 0) return;
      visited |= groups[index]!;
    }
    let bonus = 0;
    for (let place = this.merge.rim.length; place < this.nodes.length; place++) {
      if ((visited >> place) & 1) bonus += this.problem.gold[this.nodes[place]!]!;
    }
    let shape: Shape | undefined;
    for (let a = 0; a < left.odd.length; a++) {
      for (let b = 0; b < right.odd.length; b++) {
        const odd = left.odd[a]! ^ right.odd[b]! ^ mustBeOdd;
        if (odd > rimMask) continue;
        shape ??= this.shapeOfGroups(count);
        let index = shape.odd.indexOf(odd);
        if (index < 0) {
          index = shape.odd.push(odd) - 1;
          shape.states.push(circuit.stateCount++);
        }
        circuit.addRule(left.states[a]!, right.states[b]!, shape.states[index]!, bonus);
      }
    }
  }

  /** Fills `groups`, and gives their number. */
  private uniteGroups(left: Shape, right: Shape): number {
    const { groups } = this;
    let count = 0;
    for (const group of left.groups) groups[count++] = group;
    for (let united of right.groups) {
      let apart = 0;
      for (let index = 0; index < count; index++) {
        if (groups[index]! & united) united |= groups[index]!;
        else groups[apart++] = groups[index]!;
      }
      groups[apart] = united;
      count = apart + 1;
    }
    return count;
  }

  private shapeOfGroups(count: number): Shape {
    // Four bits for each node name the highest node of its group.
    let key = 0;
    for (let index = 0; index < count; index++) {
      const group = this.groups[index]! & this.rimMask;
      const name = 32 - Math.clz32(group);
      for (let rest = group; rest !== 0; rest &= rest - 1)
        key |= name << (4 * (31 - Math.clz32(rest & -rest)));
    }
    let shape = this.shapes.get(key);
    if (!shape) {
      const groups = Array.from(this.groups.subarray(0, count), (group) => group & this.rimMask);
      shape = { groups, odd: [], states: [] };
      this.shapes.set(key, shape);
    }
    return shape;
  }
}
