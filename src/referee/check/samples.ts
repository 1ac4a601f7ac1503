import { isRefusal } from '../../core/game.ts';
import { distinct } from '../../core/json-parts.ts';
import { Random } from '../../core/random.ts';
import type { Lab, Scene, Trial } from './lab.ts';
import { OddActions } from './odd-actions.ts';
import { playOddly, playOn } from './players.ts';

/** The ends of the range come first. The long ones can be told from any other number in a view. */
export const SEEDS = [
  ...[0n, 1n, 2n, -3n, 2n ** 62n],
  ...Array.from({ length: 19 }, (_, index) => 1_234_567_891n + 7_654_321n * BigInt(index)),
];
const FEWEST_GAMES = 5;
const ENOUGH_ACTIONS = 600;
/** How far into a game the checks look at every turn. */
export const DEPTH = 150;
const POSITIONS_TRIED = 10;
const ACTIONS_TRIED = 16;
const ENOUGH_REPLAYED = 20_000;

/** Actions that fit the schema but that the rules refuse, by the number of actions before them. */
export type Refused = ReadonlyMap<number, readonly object[]>;

export interface Probed extends Scene {
  readonly actions: readonly object[];
  readonly refused: Refused;
}

/** The games that the checks share, each made when it is first needed. */
export class Samples {
  private wholeGames: Trial[] | undefined;
  private oddGames: Trial[] | undefined;
  private readonly probedGames: Probed[] = [];

  constructor(private readonly lab: Lab) {}

  /** By the weakest bot, to the end. */
  get whole(): readonly Trial[] {
    const { lab } = this;
    const bots = lab.seats.map(() => lab.weakestBot);
    this.wholeGames ??= gather((seed) => playOn(lab.start(seed), bots));
    return this.wholeGames;
  }

  get played(): object[] {
    return distinct(this.whole.flatMap(({ actions }) => actions.slice(0, DEPTH)));
  }

  /** With made-up actions among the bot's, and cut off where they are long. */
  get odd(): readonly Trial[] {
    const { lab, played } = this;
    this.oddGames ??= gather((seed) => playOddly(lab, seed, played, DEPTH), ENOUGH_ACTIONS / 3);
    return this.oddGames;
  }

  /** Games of both sorts, in turn. */
  get all(): Trial[] {
    const { whole, odd } = this;
    return SEEDS.flatMap((_, index) => [whole[index] ?? [], odd[index] ?? []].flat());
  }

  /** The first games of `all`, each with actions that are refused in it. */
  *probed(): Generator<Probed> {
    let replayed = 0;
    for (const [index, game] of this.all.entries()) {
      const probed = this.probedGames[index] ?? this.probe(game, new Random(index));
      this.probedGames[index] = probed;
      yield probed;
      // Starting a game counts for as much as some actions do.
      for (const at of probed.refused.keys()) replayed += ACTIONS_TRIED * (at + 10);
      if (replayed > ENOUGH_REPLAYED) return;
    }
  }

  private probe(game: Trial, random: Random): Probed {
    const { seed, actions } = game;
    const odd = new OddActions(this.lab.game, this.played, random);
    const positions = [...actions.slice(0, DEPTH).keys()];
    const chosen = [...positions.splice(0, 3), ...random.shuffle(positions)].slice(0, POSITIONS_TRIED);
    const refused = chosen.map((at): [number, object[]] => {
      const near = actions.slice(Math.max(0, at - 4), at + 1);
      return [at, this.refusedAt(game, at, odd.some(ACTIONS_TRIED, near))];
    });
    return { seed, actions, refused: new Map(refused) };
  }

  private refusedAt(game: Scene, at: number, actions: readonly object[]): object[] {
    let trial: Trial | undefined;
    return actions.filter((action) => {
      trial ??= this.lab.restore(game, at);
      if (isRefusal(trial.submit(action))) return true;
      trial = undefined;
      return false;
    });
  }
}

/** Many short games, or a few long ones. */
function gather(play: (seed: bigint) => Trial, enough = ENOUGH_ACTIONS): Trial[] {
  const games: Trial[] = [];
  let actions = 0;
  for (const seed of SEEDS) {
    if (games.length >= FEWEST_GAMES && actions >= enough) break;
    games.push(play(seed));
    actions += games.at(-1)!.actions.length;
  }
  return games;
}
