import { versionOf } from '../../core/catalog.ts';
import { InputError, messageOf } from '../../core/errors.ts';
import { Imaginer, parseStart } from '../../referee/imagine.ts';
import { Episode } from './episode.ts';
import type { Episodes } from './episodes.ts';
import { parseRequest, type Request, type RequestOf } from './requests.ts';
import { Training } from './training.ts';

/** Answers the lines of `karst env`. */
export class Environment {
  private training: Training | undefined;
  /** The messages of the last "imagine", which a search need not send again. */
  private last: { readonly imaginer: Imaginer; readonly turns: readonly unknown[] } | undefined;

  constructor(private readonly episodes: Episodes) {}

  /** A wrong request is answered with its error. Any other error is thrown. */
  async answerLine(line: string): Promise<object> {
    let value: unknown;
    try {
      value = JSON.parse(line);
    } catch (error) {
      return { error: `the line is no JSON: ${messageOf(error)}` };
    }
    const answers: object[] = [];
    for (const request of Array.isArray(value) ? value : [value]) {
      try {
        answers.push(await this.answer(parseRequest(request)));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        answers.push({ error: error.message });
      }
    }
    return Array.isArray(value) ? answers : answers[0]!;
  }

  private async answer(request: Request): Promise<object> {
    const { episodes } = this;
    switch (request.type) {
      case 'reset': {
        const episode = episodes.start(request.env, request.seed);
        await episode.awaitTurn();
        return { ...positionOf(episode), seed: String(episode.match.seed) };
      }
      case 'step': {
        const episode = episodes.find(request.env);
        const refusal = await episode.act(request.action);
        if (!refusal) this.training?.forget(request.env);
        return refusal ?? positionOf(episode);
      }
      case 'clone':
        return positionOf(episodes.put(request.to, episodes.find(request.env).clone()));
      case 'imagine':
        return positionOf(episodes.put(request.env, this.imagine(request)));
      case 'render': {
        const pending = this.training?.pendingAt(request.env);
        return { text: episodes.find(request.env).draw() + (pending ? `\nChosen so far: ${pending}` : '') };
      }
      case 'close':
        episodes.close(request.env);
        this.training?.forget(request.env);
        return {};
      default:
        this.training ??= new Training(episodes);
        return request.type === 'spaces' ? this.training.spaces() : this.training.choose(request);
    }
  }

  private imagine({ from, start, turns, seed }: RequestOf<'imagine'>): Episode {
    const { episodes } = this;
    if ((start === undefined) !== (turns === undefined) || (turns && from !== undefined))
      throw new InputError('"imagine" takes "start" and "turns", or "from", or neither');
    const source = from === undefined ? undefined : episodes.find(from);
    const asked = source
      ? this.reading(source.match.startMessage(source.match.seat), source.turns())
      : turns
        ? this.reading(start, turns)
        : this.last;
    if (!asked) throw new InputError('the first "imagine" needs "start" and "turns", or "from"');
    const match = asked.imaginer.draw(asked.turns, seed);
    this.last = asked;
    return new Episode(match, asked.imaginer.seat, episodes.seating, asked.turns);
  }

  private reading(start: unknown, turns: readonly unknown[]): Environment['last'] {
    const { game } = this.episodes.setup;
    const told = parseStart(start);
    const rules = told.game === game.id && versionOf(game, told.rulesVersion ?? game.rulesVersion);
    if (rules) return { imaginer: new Imaginer(rules, told), turns };
    throw new InputError(`the start message is not of ${game.id} with rules version ${game.rulesVersion}`);
  }
}

function positionOf({ match, shownSeat: seat }: Episode): object {
  const { view, events } = match.turnMessage(seat);
  const position = { seat, view, events, legal: match.legalActions(), done: match.outcome !== null };
  if (!match.outcome) return position;
  const { ending, scores, forfeit } = match.outcome;
  return { ...position, ending, score: scores[seat], scores, forfeit };
}
