// What a game of one's own imports from `karst/game`. All of it is kept in every later release.
export { z } from 'zod';
export type { BuiltInBot, Policy, StartMessage, TurnMessage } from '../bot.ts';
export { fileError, InputError } from '../errors.ts';
export type {
  GameState,
  GameTypes,
  MapFormat,
  Outcome,
  Par,
  ParSolver,
  Refusal,
  ScoreRange,
  SeatFacts,
  Tunnels,
} from '../game.ts';
export {
  DIRECTIONS,
  type Direction,
  directionSchema,
  manhattan,
  type Point,
  samePoint,
  stepFrom,
} from '../grid.ts';
export { bold, type Line, type Picture, type Size, type Span, span, type Tone } from '../picture.ts';
export {
  type Dialogue,
  directionOfKey,
  type Key,
  type KeyHelp,
  type LineIo,
  type Presenter,
  type Screen,
  type Sight,
} from '../presenter.ts';
export { Random } from '../random.ts';
export type { Judge, Judgement, Reviewer, SeatStart } from '../review.ts';
export type { Imagination } from '../simulation.ts';
export { contentLines, plural, type SourceFile } from '../text.ts';
export type { GameDefinition as Game } from './definition.ts';
