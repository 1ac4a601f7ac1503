import { copyWith } from '../../core/copy.ts';
import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import type { Content, RuleSet } from './content/rule-set.ts';
import { generateLevel } from './generate/index.ts';
import { boardOf } from './map-file.ts';
import type { Action, BoardFile, Options, Rogue, RogueEvent, Truth, View } from './schemas.ts';
import { rulesFor } from './world/choose-rules.ts';
import { exactCopy } from './world/copies.ts';
import { recover } from './world/harm.ts';
import { carry } from './world/items.ts';
import { loadLevel } from './world/load.ts';
import { causeOfDeath } from './world/names.ts';
import { legalActions, playTurn } from './world/turn.ts';
import { heroView, type Tally, wholeView } from './world/views.ts';
import { Witness } from './world/witness.ts';
import { newHero, type World } from './world/world.ts';

/** Plus the depth: the stream for how a level's monsters behave, apart from those that lay levels out. */
const BEHAVIOUR_STREAM = 100;

/** A level in play, and how far the game has come. */
interface Position {
  readonly world: World;
  readonly witness: Witness;
  readonly depth: number;
  readonly turn: number;
}

export function startRogue(content: Content, options: Options, seed: bigint, map?: BoardFile): RogueState {
  const rules = rulesFor(content, options);
  const rows = map ? boardOf(content, options.rules, map) : generateLevel(rules, options, seed, 1);
  const told = {
    ...options,
    ...(options.rules === 'kata' && { width: rows[0]!.length, height: rows.length }),
    maxTurns: options.maxTurns === undefined ? rules.maxTurns : options.maxTurns,
  };
  const world = loadLevel(rules, rows, newHero(rules), behaviourSeed(seed, 1));
  for (const glyph of rules.hero.carries) carry(world, rules.items.get(glyph)!);
  return new RogueState(told, seed, { world, witness: arrive(world, 1, 0, false), depth: 1, turn: 0 });
}

function behaviourSeed(seed: bigint, depth: number): number {
  return new Random(seed, BEHAVIOUR_STREAM + depth).uint32();
}

function arrive(world: World, depth: number, lastId: number, fell: boolean): Witness {
  const witness = new Witness(world, lastId);
  world.witness = witness;
  witness.tell({ type: 'arrive', depth, fell });
  witness.look();
  return witness;
}

export class RogueState implements GameState<Rogue> {
  readonly seat = 0;
  readonly opening: readonly RogueEvent[];
  outcome: Outcome | null = null;
  private readonly rules: RuleSet;
  private world: World;
  private witness: Witness;
  private depth: number;
  private turn: number;
  private latestView: View | undefined;

  /** `seed` lays out the levels below. */
  constructor(
    readonly options: Options,
    private readonly seed: bigint,
    { world, witness, depth, turn }: Position,
  ) {
    this.rules = world.rules;
    this.world = world;
    this.witness = witness;
    this.depth = depth;
    this.turn = turn;
    this.opening = witness.takeEvents();
  }

  view(): View {
    this.latestView ??= heroView(this.world, this.witness, this.tally());
    return this.latestView;
  }

  act(action: Action): RogueEvent[] | Refusal {
    const { world, witness } = this;
    const { explored } = witness.memory;
    const refusal = playTurn(world, action);
    if (refusal) return refusal;
    this.turn++;
    this.latestView = undefined;
    const events = witness.takeEvents();

    if (world.exit === 'stairs' || world.exit === 'chasm')
      events.push(...this.goDown(world.exit === 'chasm'));
    else if (world.exit) this.outcome = this.result(world.exit, this.score());
    else recover(this.rules, world.hero, witness.memory.explored - explored);
    if (this.turn === this.options.maxTurns) this.outcome ??= this.result('out-of-turns', this.score());
    return events;
  }

  legalActions(): Action[] {
    return legalActions(this.world);
  }

  clone(): RogueState {
    const world = exactCopy(this.world);
    return copyWith(this, { world, witness: world.witness });
  }

  forfeit(): Outcome {
    return this.result('forfeit', 0);
  }

  reveal(): Truth {
    const { world, witness } = this;
    return {
      ...wholeView(world, witness, this.tally()),
      rules: this.options.rules,
      known: witness.memory.rows,
    };
  }

  private goDown(fell: boolean): RogueEvent[] {
    const { hero } = this.world;
    const { rules, seed } = this;
    const depth = ++this.depth;
    this.world = loadLevel(
      rules,
      generateLevel(rules, this.options, seed, depth),
      hero,
      behaviourSeed(seed, depth),
    );
    this.witness = arrive(this.world, depth, this.witness.lastId, fell);
    if (fell) {
      const damage = Math.floor(hero.hp / 2);
      hero.hp -= damage;
      this.witness.hit(hero, damage, { how: 'fall', by: null });
    }
    return this.witness.takeEvents();
  }

  private score(): number {
    const { perDepth, win } = this.rules.points;
    return perDepth * this.depth + this.world.hero.xp + (this.world.exit === 'won' ? win : 0);
  }

  private tally(): Tally {
    return { turn: this.turn, depth: this.depth, score: this.score() };
  }

  private result(ending: string, score: number): Outcome {
    const { hero, killedBy } = this.world;
    const { level, xp, kills } = hero;
    const stats = { depth: this.depth, level, xp, kills, killedBy: killedBy && causeOfDeath(killedBy) };
    return { ending, scores: [score], stats: [stats] };
  }
}
