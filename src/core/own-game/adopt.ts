import type { z } from 'zod';
import type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../bot.ts';
import { InputError } from '../errors.ts';
import type { Game, Outcome } from '../game.ts';
import { toJsonSchema } from '../message-schema.ts';
import { EndOfInput, type Presenter } from '../presenter.ts';
import type { Judge, Reviewer, SeatStart } from '../review.ts';
import { Misfit } from '../schema.ts';
import type { Imagination } from '../simulation.ts';
import { withAnswerLimits } from './answer-limits.ts';
import type { GameDefinition, GameSource } from './definition.ts';
import { asJson, fitting, Guard, type Locate, parse } from './guard.ts';
import { GuardedState } from './guarded-state.ts';
import { jsonPresenter } from './json-presenter.ts';
import { definitionShape, outcomeShape, SHAPES } from './shapes.ts';
import * as toolkit from './toolkit.ts';

/** A GameSource's code, as a function. */
export type GameScript = (require: () => object, module: { exports: { default?: unknown } }) => void;

const TUNNEL_CHECKS = { count: fitting(SHAPES.count), at: asJson, describe: fitting(SHAPES.text) };

/** Runs a game of one's own and checks it. From then on, a mistake in it is a GameError and nothing else. */
export function adoptGame(script: GameScript, locate: Locate, source?: GameSource): Game {
  const guard = new Guard(locate);
  const module: Parameters<GameScript>[1] = { exports: {} };
  guard.run('the module', () => script(() => toolkit, module));
  return adopt(module.exports.default, guard, source);
}

function adopt(exported: unknown, guard: Guard, source: GameSource | undefined): Game {
  const game = guard.run('the default export', () => fitting(definitionShape)(exported) as GameDefinition);
  const { schemas, maps, par, scoreRange, formatScore, splitAction, tunnels } = game;
  for (const [name, schema] of Object.entries(schemas))
    guard.run(`schemas.${name}`, () => toJsonSchema(schema));
  guard.run('schemas.options', () => {
    if (!schemas.options.safeParse({}).success)
      throw new Misfit('it must be an object whose every key has a default');
  });
  const outcome = outcomeShape(game);
  const members = guard.wrap('', game, {
    scoreRange: fitting(SHAPES.scoreRange),
    formatScore: fitting(SHAPES.text),
  });
  return {
    ...game,
    source,
    credit: game.credit ?? '',
    earlier: game.earlier?.map((former, index) =>
      adoptEarlier(former, game, guard.inside(`earlier[${index}]: `), source),
    ),
    schemas: {
      ...schemas,
      action: guardSchema('action', withAnswerLimits(schemas.action), guard),
      options: guardSchema('options', schemas.options, guard),
    },
    start: (options, seed, map) => new GuardedState(game, outcome, guard, { options, seed, map }),
    imagine: game.imagine && ((seat) => guardImagination(game, seat, outcome, guard)),
    bots: game.bots.map((bot) => guardBot(bot, guard.inside(`the bot "${bot.name}"`))),
    presenter: guardPresenter(game, guard),
    maps:
      maps &&
      guard.wrap('maps.', maps, { print: fitting(SHAPES.texts.length(maps.parts.length)) }, InputError),
    par: par && guard.wrap('par.', par, { solve: async (solved) => parse(SHAPES.par, await solved) }),
    review: game.review && guardReviewer(game.review, game.schemas.action, guard),
    scoreRange: scoreRange && members.scoreRange,
    formatScore: formatScore && members.formatScore,
    splitAction: splitAction && members.splitAction,
    tunnels: tunnels && guard.wrap('tunnels.', tunnels, TUNNEL_CHECKS, InputError),
  };
}

function adoptEarlier(exported: unknown, latest: GameDefinition, guard: Guard, source?: GameSource): Game {
  const game = adopt(exported, guard, source);
  return guard.run('the game', () => {
    if (game.id === latest.id && game.rulesVersion < latest.rulesVersion) return game;
    throw new Misfit(`it must have the id "${latest.id}" and a "rulesVersion" below ${latest.rulesVersion}`);
  });
}

/** A schema's refinements are the game's code too. */
function guardSchema(name: string, schema: z.ZodType<object>, guard: Guard): z.ZodType<object> {
  const { safeParse } = guard.wrap(`schemas.${name}.`, schema, {});
  return Object.create(schema, { safeParse: { value: safeParse } });
}

/** A built-in bot that forfeited would hand its opponent points that were not earned. */
function guardBot(bot: BuiltInBot, guard: Guard): BuiltInBot {
  const start = (message: StartMessage): Policy => {
    const policy = guard.run('', () => fitting(SHAPES.method)(bot.start(asJson(message))));
    const decide = (turn: TurnMessage): object =>
      guard.run('', () => {
        if (turn.error !== undefined) throw new Misfit(`its action was refused: ${turn.error}`);
        return asJson(policy(asJson(turn)));
      });
    const { observe, explain } = guard.wrap(': ', policy, { explain: fitting(SHAPES.text) });
    return Object.assign(decide, { observe, explain });
  };
  return { name: bot.name, summary: bot.summary, start };
}

function guardImagination(
  game: GameDefinition,
  seat: SeatStart,
  outcome: z.ZodType<Outcome>,
  guard: Guard,
): Imagination {
  const own = guard.run('imagine', () => fitting(SHAPES.imagination)(game.imagine!(asJson(seat))));
  const { observe, draw } = guard.wrap('imagine().', own, { draw: fitting(SHAPES.state) });
  return {
    observe: (turn) => observe(asJson(turn)),
    draw: (seed) =>
      new GuardedState(game, outcome, guard, { options: seat.options, seed, state: draw(seed) }),
  };
}

function guardReviewer(reviewer: Reviewer, actions: z.ZodType<object>, guard: Guard): Reviewer {
  const { unit, thresholds, kinds, tellsLuck } = reviewer;
  const { describe } = guard.wrap('review.', reviewer, { describe: fitting(SHAPES.text) });
  const start = (seat: SeatStart): Judge => {
    const judge = guard.run('review.start', () => fitting(SHAPES.method)(reviewer.start(asJson(seat))));
    return (turn, action) =>
      guard.run('the judge of review.start', () => {
        const judgement = asJson(parse(SHAPES.judgement, judge(asJson(turn), asJson(action))));
        if (!actions.safeParse(judgement.best).success) throw new Misfit('"best" must be an action');
        return judgement;
      });
  };
  return { unit, thresholds, kinds, tellsLuck, describe, start };
}

function guardPresenter(game: GameDefinition, guard: Guard): Presenter {
  const picture = fitting(SHAPES.picture);
  const screenChecks = { draw: picture, ending: fitting(SHAPES.texts) };
  const own = guard.wrap('presenter.', game.presenter ?? {}, {
    screen: (screen) => guard.wrap('presenter.screen().', fitting(SHAPES.screen)(screen), screenChecks),
    dialogue: (dialogue) =>
      guard.wrap('presenter.dialogue().', fitting(SHAPES.dialogue)(dialogue), {}, EndOfInput),
    drawTruth: picture,
  });
  const plain = jsonPresenter(game);
  const {
    secret = game.seats.length > 1,
    pausesAfterMove = true,
    screen = plain.screen,
    drawTruth = plain.drawTruth,
    dialogue = plain.dialogue,
    restarts,
  } = own;
  return { secret, pausesAfterMove, showsJson: !own.screen, screen, drawTruth, dialogue, restarts };
}
