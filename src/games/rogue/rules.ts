import type { GameState, Outcome, Refusal } from '../../core/game.ts';
import { Random } from '../../core/random.ts';
import { rulesFor } from './choose-rules.ts';
import type { Content, RuleSet } from './content/rule-set.ts';
import { carry } from './engine/items.ts';
import { loadLevel } from './engine/load.ts';
import { playTurn } from './engine/turn.ts';
import { Witness } from './engine/witness.ts';
import { anyStatus, type Hero, newHero, type World } from './engine/world.ts';
import { generateLevel } from './generate.ts';
import { boardOf } from './map-file.ts';
import type { Action, BoardFile, Options, Rogue, RogueEvent, Truth, View } from './schemas.ts';
import { heroView, wholeView } from './views.ts';
import { causeOfDeath } from './wording.ts';

/** Plus the depth: the stream for how a level's monsters behave, apart from those that lay levels out. */
const BEHAVIOUR_STREAM = 100;

export class RogueState implements GameState<Rogue> {
  readonly seat = 0;
  readonly options: Options;
  readonly opening: readonly RogueEvent[];
  outcome: Outcome | null = null;
  private readonly rules: RuleSet;
  private world: World;
  private witness: Witness;
  private depth = 1;
  private turn = 0;
  private latestView: View | undefined;

  constructor(
    content: Content,
    options: Options,
    private readonly seed: bigint,
    map?: BoardFile,
  ) {
    this.rules = rulesFor(content, options);
    const rows = map ? boardOf(content, options.rules, map) : generateLevel(this.rules, options, seed, 1);
    this.options = {
      ...options,
      ...(options.rules === 'kata' && { width: rows[0]!.length, height: rows.length }),
      maxTurns: options.maxTurns === undefined ? this.rules.maxTurns : options.maxTurns,
    };
    this.world = this.load(rows, newHero(this.rules));
    for (const glyph of this.rules.hero.carries) carry(this.world, this.rules.items.get(glyph)!);
    this.witness = this.arrive(0, false);
    this.opening = this.witness.takeEvents();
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
    else this.recover(witness.memory.explored - explored);
    if (this.turn === this.options.maxTurns) this.outcome ??= this.result('out-of-turns', this.score());
    return events;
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

  private load(rows: readonly string[], hero: Hero): World {
    return loadLevel(this.rules, rows, hero, new Random(this.seed, BEHAVIOUR_STREAM + this.depth).uint32());
  }

  private arrive(lastId: number, fell: boolean): Witness {
    const witness = new Witness(this.world, lastId);
    this.world.witness = witness;
    witness.tell({ type: 'arrive', depth: this.depth, fell });
    witness.look();
    return witness;
  }

  private goDown(fell: boolean): RogueEvent[] {
    const { hero } = this.world;
    this.world = this.load(generateLevel(this.rules, this.options, this.seed, ++this.depth), hero);
    this.witness = this.arrive(this.witness.lastId, fell);
    if (fell) {
      const damage = Math.floor(hero.hp / 2);
      hero.hp -= damage;
      this.witness.hit(hero, damage, { how: 'fall', by: null });
    }
    return this.witness.takeEvents();
  }

  /** Exploring heals and waiting does not, so there is never a reason to sit still. */
  private recover(newCells: number): void {
    const { hero } = this.world;
    const { growth } = this.rules;
    if (!growth || anyStatus(this.rules, hero.statuses, 'drains')) return;
    hero.vigour += newCells * hero.maxHp;
    hero.hp = Math.min(hero.maxHp, hero.hp + Math.floor(hero.vigour / growth.cellsToHeal));
    hero.vigour %= growth.cellsToHeal;
  }

  private score(): number {
    const { perDepth, win } = this.rules.points;
    return perDepth * this.depth + this.world.hero.xp + (this.world.exit === 'won' ? win : 0);
  }

  private tally(): Pick<View, 'turn' | 'depth' | 'score'> {
    return { turn: this.turn, depth: this.depth, score: this.score() };
  }

  private result(ending: string, score: number): Outcome {
    const { hero, killedBy } = this.world;
    const { level, xp, kills } = hero;
    const stats = { depth: this.depth, level, xp, kills, killedBy: killedBy && causeOfDeath(killedBy) };
    return { ending, scores: [score], stats: [stats] };
  }
}
