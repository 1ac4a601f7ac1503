import { Catalog } from '../../core/catalog.ts';
import type { GameState } from '../../core/game.ts';
import { difference, isSame } from '../../core/json-parts.ts';
import { CHANCE_ADVICE } from '../../core/own-game/guard.ts';
import { GuardedState } from '../../core/own-game/guarded-state.ts';
import { plural } from '../../core/text.ts';
import { canonicalJson } from '../replay.ts';
import { packSetup, type Setup, unpackSetup } from '../setup.ts';
import { playEveryBot } from './basics.ts';
import { Fault, type Finding, type Lab, ok, type Trial } from './lab.ts';
import { playOn } from './players.ts';
import { DEPTH, type Samples } from './samples.ts';
import { expectAlike, transcribe } from './transcript.ts';

const GAMES_COMPARED = 4;

/** The calls that only look at a game. */
const LOOKS: Readonly<Record<string, (state: GameState, seat: number) => unknown>> = {
  view: (state, seat) => state.view(seat),
  reveal: (state) => state.reveal(),
  forfeit: (state, seat) => state.forfeit(seat),
  mayKnow: (state, seat) => state.mayKnow?.(seat),
};

export function checkReplays(lab: Lab, samples: Samples): Finding {
  for (const game of samples.whole) {
    const actions: unknown[] = JSON.parse(JSON.stringify(game.actions));
    const { outcome } = lab.restore({ seed: game.seed, actions });
    if (canonicalJson(outcome) !== canonicalJson(game.outcome))
      throw new Fault(`the same actions end in two ways: ${difference(game.outcome, outcome, ['outcome'])}`);
  }
  return ok(plural(samples.whole.length, 'game'));
}

export function checkChance(lab: Lab, samples: Samples): Finding {
  const fresh = freshSetup(lab);
  const games = samples.whole.slice(0, GAMES_COMPARED);
  // Last first, so that the new module does not go through the same games as the old one did.
  for (const { seed, actions: all } of games.toReversed()) {
    const game = { seed, actions: all.slice(0, DEPTH) };
    const trial = lab.start(seed, fresh);
    const first = transcribe(trial, game.actions, { looks: DEPTH });
    if (trial.state instanceof GuardedState && trial.state.hasChangedOptions)
      throw new Fault('the game changes the options that start was given; work on a copy');
    const second = transcribe(lab.start(seed), game.actions, { looks: DEPTH });
    expectAlike(first, second, game, `one seed gives two games (${CHANCE_ADVICE})`);
    const disturb = (_: Trial, at: number): void => {
      if (at < 3) lab.restore(games.find((other) => other.seed !== seed)!, at + 1);
    };
    const beside = transcribe(lab.start(seed), game.actions, { looks: DEPTH, disturb });
    expectAlike(
      first,
      beside,
      game,
      `another game, played at the same time, changes this one (${CHANCE_ADVICE})`,
    );
  }
  if (!isSame(fresh.options, lab.setup.options))
    throw new Fault('the game changes the options that it is given');
  expectBotsToRepeat(lab, samples, fresh);
  return ok('in the rules and in the bots');
}

function expectBotsToRepeat(lab: Lab, samples: Samples, fresh: Setup): void {
  const { name } = lab.weakestBot;
  const weakest = lab.seats.map(() => fresh.game.bots.find((bot) => bot.name === name)!);
  for (const game of samples.whole.toReversed())
    expectSamePlay(
      name,
      playOn(lab.start(game.seed, fresh), weakest, lab.game.source ? Infinity : DEPTH),
      game,
    );
  const [first, second] = [playEveryBot(lab, fresh), playEveryBot(lab)];
  const { bots } = lab.game;
  for (const [index, game] of first.entries())
    expectSamePlay(bots[index % bots.length]!.name, game, second[index]!);
}

function expectSamePlay(bot: string, { seed, actions }: Trial, other: Trial): void {
  const at = actions.findIndex((action, index) => !isSame(action, other.actions[index]));
  if (at < 0) return;
  const advice = 'a bot draws from new Random(start.botSeed), and keeps nothing between games';
  throw new Fault(
    `the bot "${bot}" plays one seed in two ways (${advice}): ${difference(actions[at], other.actions[at], ['action'])}`,
    [{ seed, actions: actions.slice(0, at + 1) }],
  );
}

function freshSetup({ setup, host }: Lab): Setup {
  return unpackSetup(
    JSON.parse(JSON.stringify(packSetup(setup))),
    new Catalog([host.reload?.() ?? setup.game]),
  );
}

export function checkLooking(lab: Lab, samples: Samples): Finding {
  for (const { seed, actions } of samples.whole.slice(0, GAMES_COMPARED)) {
    // Also cut short, since the end of a game may wipe out what a look has changed.
    for (const length of new Set(
      [2, actions.length >> 1, actions.length].map((cut) => Math.min(cut, DEPTH)),
    )) {
      const game = { seed, actions: actions.slice(0, length) };
      const unseen = transcribe(lab.start(seed), game.actions, { looks: 0 });
      expectAlike(
        unseen,
        transcribe(lab.start(seed), game.actions, { looks: 0 }),
        game,
        'one seed gives two games',
      );
      for (const [member, look] of Object.entries(LOOKS)) {
        const disturb = ({ state }: Trial): unknown => lab.seats.map((seat) => look(state, seat));
        const seen = transcribe(lab.start(seed), game.actions, { looks: 0, disturb });
        expectAlike(
          unseen,
          seen,
          game,
          `a game in which ${member} is called differs from one in which it is not`,
        );
      }
    }
  }
  return ok();
}
