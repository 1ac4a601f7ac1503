import type { z } from 'zod';
import { InputError, listOf, quote } from '../../core/errors.ts';
import { difference } from '../../core/json-parts.ts';
import { describeOptions, resolveOptions } from '../../core/options.ts';
import { describeIssue } from '../../core/schema.ts';
import { formatNumber, plural } from '../../core/text.ts';
import { canonicalJson } from '../replay.ts';
import { Fault, type Finding, type Lab, ok, type Trial } from './lab.ts';
import { playOn } from './players.ts';
import { DEPTH, type Samples } from './samples.ts';

/** Enough to see a strong bot at work, which may think for a long time. */
const STRONG_BOT_ACTIONS = { own: 300, builtIn: 12 };
const PAR_MS = 300;

export function checkOptions({ game }: Lab): Finding {
  const options = describeOptions(game);
  const bare = options.filter(({ description }) => description === '').map(({ name }) => quote(name));
  if (bare.length > 0) throw new Fault(`add .describe('…') to ${listOf(bare, 'and')}`);
  try {
    resolveOptions(game, { noSuchOption: 1 });
  } catch (error) {
    if (error instanceof InputError && /unknown .* option/.test(error.message))
      return ok(plural(options.length, 'option'));
    throw error;
  }
  throw new Fault('a misspelt option is taken in silence; make schemas.options a z.strictObject');
}

export function checkPlay(_lab: Lab, { whole }: Samples): Finding {
  for (const game of whole) {
    if (game.outcome!.scores.filter(Number.isFinite).length !== game.setup.game.seats.length)
      throw new Fault('the outcome must have one finite score for each seat', [game]);
  }
  const longest = Math.max(...whole.map(({ actions }) => actions.length));
  return ok(`${plural(whole.length, 'game')}, the longest of ${plural(longest, 'action')}`);
}

/** Each bot in every seat. */
export function playEveryBot(lab: Lab, setup = lab.setup): Trial[] {
  const { bots, source } = setup.game;
  const most = source ? STRONG_BOT_ACTIONS.own : STRONG_BOT_ACTIONS.builtIn;
  return (source ? [7n, 8n] : [7n]).flatMap((seed) =>
    bots.map((bot) => playOn(lab.start(seed, setup), Array(lab.seats.length).fill(bot), most)),
  );
}

export function checkBots(lab: Lab): Finding {
  playEveryBot(lab);
  return ok(lab.game.bots.map(({ name }) => name).join(', '));
}

export function checkSchemas(lab: Lab, samples: Samples): Finding {
  const { schemas, source } = lab.game;
  let count = 0;
  for (const game of samples.all.slice(0, source ? undefined : 4)) {
    const trial = lab.start(game.seed);
    const given: [shown: object, text: string][] = [];
    const look = (): void => {
      if (trial.actions.length > DEPTH && !trial.outcome) return;
      expectToFit('options', schemas.options, trial.state.options);
      for (const sight of lab.seats.map((seat) => trial.sight(seat))) {
        count++;
        // A game of one's own has its views and events checked and copied as it gives them.
        if (source) continue;
        expectToFit('a view', schemas.view, sight.view);
        for (const event of sight.events) expectToFit('an event', schemas.event, event);
        const shown = { ...sight, truth: trial.state.reveal() };
        given.push([shown, JSON.stringify(shown)]);
      }
    };
    look();
    for (const action of game.actions) {
      trial.play(action);
      look();
    }
    const changed = given.find(([shown, text]) => JSON.stringify(shown) !== text);
    if (changed)
      throw new Fault(
        `a later action changes what was given: ${difference(JSON.parse(changed[1]), changed[0])}`,
      );
  }
  return ok(plural(count, 'view'));
}

function expectToFit(name: string, schema: z.ZodType, value: object): void {
  const { data, error } = schema.safeParse(JSON.parse(JSON.stringify(value)), { reportInput: true });
  if (error) throw new Fault(`the schema refuses ${name}: ${describeIssue(error.issues[0]!)}`);
  if (exactJson(data) !== exactJson(value))
    throw new Fault(`its schema reads ${name} as something else: ${difference(value, data)}`);
}

/** Tells apart what plain JSON would not, such as NaN and null, or a Set and an empty object. */
function exactJson(value: unknown): string {
  const text = JSON.stringify(value, (_, item: unknown) => {
    const isLost =
      item instanceof Map || item instanceof Set || (typeof item === 'number' && !Number.isFinite(item));
    return isLost ? String(item) : item;
  });
  return canonicalJson(JSON.parse(text));
}

export async function checkPar(lab: Lab): Promise<Finding> {
  const { game, options, map } = lab.setup;
  const { stat } = game.par!;
  const { seed } = lab.start(1n);
  const deadline = lab.host.now() + PAR_MS;
  const par = await game.par!.solve(options, seed, map?.value, () => Math.max(0, deadline - lab.host.now()));
  const trial = lab.start(seed);
  for (const action of par.actions) {
    const step = trial.submit(action);
    if ('refused' in step) throw new Fault(`the last of par's actions is refused: ${step.refused}`);
  }
  if (!trial.outcome) throw new Fault("par's actions do not end the game");
  const reached = trial.outcome.stats[0]![stat];
  if (reached !== par.best)
    throw new Fault(`par is ${par.best}, but its actions give a ${quote(stat)} of ${reached}`);
  return ok(`${stat} ${formatNumber(par.best)} for seed ${seed}`);
}
