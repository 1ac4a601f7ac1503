// The starter for a game of one's own knows no rules, so Karst gathers actions for it by playing the game.
import { type Game, isRefusal } from '../core/game.ts';
import { distinct, valueAt } from '../core/json-parts.ts';
import { LIMITS } from '../core/limits.ts';
import { Lab, type Trial } from './check/lab.ts';
import { kindOf } from './check/odd-actions.ts';
import { playOddly, playOn } from './check/players.ts';
import { createSetup } from './setup.ts';

const GAMES = 20;
const ENOUGH_TURNS = 500;
const MOST_ACTIONS = 1000;

export interface KnownActions {
  /** Whether views have a list `legal` of whole actions. */
  readonly useLegal: boolean;
  /** By seat: actions such as placing a fleet, which come first and only then. */
  readonly openings: readonly (readonly object[])[];
  /** By seat. */
  readonly actions: readonly (readonly object[])[];
}

const labFor = (game: Game): Lab => new Lab(createSetup(game), { now: () => 0 });
const seedsFrom = (first: number): bigint[] =>
  Array.from({ length: GAMES }, (_, index) => BigInt(first + index));

export function gatherActions(game: Game): KnownActions {
  const lab = labFor(game);
  const bots = lab.seats.map(() => lab.weakestBot);
  const own = seedsFrom(1).map((seed) => playOn(lab.start(seed), bots, ENOUGH_TURNS));
  const played = distinct(own.flatMap(({ actions }) => actions));
  // A bot that always plays in one order may never come to its last actions.
  const odd = seedsFrom(1).map((seed) => playOddly(lab, seed, played, ENOUGH_TURNS));

  const offers: unknown[] = [];
  const bySeat = ({ seed, actions }: Trial): object[][] => {
    const trial = lab.start(seed);
    const lists = lab.seats.map((): object[] => []);
    for (const action of actions) {
      if (offers.length < ENOUGH_TURNS) offers.push(valueAt(trial.state.view(trial.seat), ['legal']) ?? []);
      lists[trial.seat]!.push(action);
      trial.play(action);
    }
    return lists;
  };
  const [ownLists, oddLists] = [own.map(bySeat), odd.map(bySeat)];
  const plans = lab.seats.map((seat) =>
    planOf(...[ownLists, oddLists].map((games) => games.map((lists) => lists[seat]!))),
  );
  const isAction = (item: unknown): boolean => game.schemas.action.safeParse(item).success;
  const useLegal =
    offers.flat().length > 0 && offers.every((legal) => Array.isArray(legal) && legal.every(isAction));
  const isAlwaysOffered = useLegal && offers.every((legal) => valueAt(legal, [0]));
  return {
    useLegal,
    openings: plans.map(({ opening }) => (isAlwaysOffered ? [] : opening)),
    actions: plans.map(({ actions }) => actions.slice(0, isAlwaysOffered ? 1 : MOST_ACTIONS)),
  };
}

/** From what one seat played in each of the bot's games, and in each of the odd ones. */
function planOf(own: object[][] = [], odd: object[][] = []): { opening: object[]; actions: object[] } {
  const longest = own.reduce((a, b) => (b.length > a.length ? b : a));
  const kinds = new Set(own.flat().map(kindOf));
  const opening: object[] = [];
  for (const kind of new Set(longest.map(kindOf))) {
    const comesFirst = (list: object[]): boolean => {
      const left = list.map(kindOf).filter((other) => kinds.has(other));
      return left.every((other, index) =>
        index === 0 ? other === kind : other !== kind || left[index - 1] === kind,
      );
    };
    if (kinds.size === 1 || !own.every(comesFirst)) break;
    opening.push(...longest.filter((action) => kindOf(action) === kind));
    kinds.delete(kind);
  }
  const actions = distinct([...own, ...odd].flat().filter((action) => kinds.has(kindOf(action))));
  return { opening, actions };
}

/** Plays as the starters in kits/LANGUAGE/own-game do. Gives the games that it forfeits, and why the first. */
export function forecastForfeits(
  game: Game,
  known: KnownActions,
): { games: number; forfeits: number; cause?: string } {
  const lab = labFor(game);
  const causes = seedsFrom(GAMES + 1).flatMap(
    (seed, index) => playStarter(lab, known, seed, index % lab.seats.length) ?? [],
  );
  return { games: GAMES, forfeits: causes.length, cause: causes[0] };
}

function playStarter(lab: Lab, known: KnownActions, seed: bigint, seat: number): string | undefined {
  const trial = lab.start(seed);
  const rivals = lab.seats.map((other) => lab.weakestBot.start(trial.startMessage(other)));
  const opening = [...known.openings[seat]!];
  const tries = new Map<string, number>();
  const triesOf = (action: object): number => tries.get(JSON.stringify(action)) ?? 0;
  const decide = (view: object): object | undefined => {
    const legal = known.useLegal ? (valueAt(view, ['legal']) as object[] | undefined) : undefined;
    if (!legal?.length && opening.length > 0) return opening.shift();
    const choices = legal?.length ? legal : known.actions[seat]!;
    const action = choices.reduce((a, b) => (triesOf(b) < triesOf(a) ? b : a), choices[0] ?? {});
    tries.set(JSON.stringify(action), triesOf(action) + 1);
    return action;
  };
  for (let refusals = 0; !trial.outcome && trial.actions.length < ENOUGH_TURNS; ) {
    const turn = trial.turnMessage();
    const step = trial.submit(trial.seat === seat ? decide(turn.view) : rivals[trial.seat]!(turn));
    refusals = isRefusal(step) ? refusals + 1 : 0;
    if (isRefusal(step) && refusals === LIMITS.refusalsInARow) return step.refused;
  }
  return undefined;
}

/** As JSON, with an action on each line. */
export function printKnownActions({ useLegal, openings, actions }: KnownActions): string {
  const list = (items: readonly string[], indent: string): string =>
    items.length === 0 ? '[]' : `[\n${items.map((item) => `${indent}  ${item}`).join(',\n')}\n${indent}]`;
  const bySeat = (lists: KnownActions['actions']): string =>
    list(
      lists.map((items) =>
        list(
          items.map((item) => JSON.stringify(item)),
          '    ',
        ),
      ),
      '  ',
    );
  return `{\n  "useLegal": ${useLegal},\n  "openings": ${bySeat(openings)},\n  "actions": ${bySeat(actions)}\n}`;
}

/** The TypeScript starter as one file. `template` is the text of kits/ts/own-game/bot.ts. */
export function generalStarter(template: string, game: Game, known = gatherActions(game)): string {
  return template.replace("JSON.parse('{}')", () => printKnownActions(known));
}
