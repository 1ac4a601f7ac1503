import { isRefusal } from '../../core/game.ts';
import { MOST_TURNS } from '../../core/own-game/guarded-state.ts';
import { Random } from '../../core/random.ts';
import { formatNumber, plural } from '../../core/text.ts';
import type { Match } from '../match.ts';
import { Fault, type Finding, type Lab, note, ok, type Scene } from './lab.ts';
import { kindOf, OddActions } from './odd-actions.ts';
import { DEPTH, type Samples } from './samples.ts';

const STALLS = { tries: 60, enoughActions: 30_000, choices: 120, shown: 20 };

export function checkForfeits(lab: Lab, games: readonly Match[]): Finding {
  let count = 0;
  for (const game of games) {
    const trial = lab.start(game.seed);
    for (const action of game.actions.slice(0, DEPTH)) {
      for (const seat of lab.seats) checkForfeit(trial, seat, game);
      count++;
      trial.play(action);
    }
  }
  return ok(plural(count, 'position'));
}

/** A forfeit now must not win, nor beat what the seat got in `playedOn`. */
export function checkForfeit({ setup, state, actions }: Match, seat: number, playedOn?: Match): void {
  const { seats, decidingSeat } = setup.game;
  const { name, better } = seats[seat]!;
  const { scores } = state.forfeit(seat);
  const [score, last] = [scores[seat]!, playedOn?.outcome?.scores[seat]];
  const gives = `forfeit(${seat}) gives ${name} ${formatNumber(score)} after ${plural(actions.length, 'action')}`;
  if (last !== undefined && (better === 'high' ? score > last : score < last))
    throw new Fault(`${gives}, and playing on gives ${formatNumber(last)}, so it pays to crash`, [playedOn!]);
  if (seats.length === 2 && decidingSeat === undefined && score > scores[1 - seat]!)
    throw new Fault(`${gives}, which wins the game`);
}

export function checkStalling(lab: Lab, samples: Samples): Finding {
  if (Reflect.get(lab.setup.options, 'maxTurns') === null) return note('not tried, as maxTurns is none');
  const random = new Random(2);
  const { played, all } = samples;
  const odd = new OddActions(lab.game, played, random);
  let [tries, actions] = [0, 0];
  for (; tries < STALLS.tries && actions < STALLS.enoughActions; tries++) {
    const game = all[tries % all.length]!;
    const at = random.int(Math.min(game.actions.length, tries % 2 ? 12 : DEPTH));
    const choices = random.shuffle([...played]).slice(0, STALLS.choices);
    choices.push(...odd.some(STALLS.choices / 4));
    // Each kind comes first in its turn, however seldom the bots play it.
    const kinds = [...new Set(choices.map(kindOf))].sort();
    const isFirst = (action: object): number => Number(kindOf(action) === kinds[tries % kinds.length]);
    random.shuffle(choices).sort((a, b) => isFirst(b) - isFirst(a));
    actions += stall(lab, { seed: game.seed, actions: game.actions.slice(0, at) }, choices);
  }
  return ok(`${plural(tries, 'try', 'tries')} at repeating and undoing actions`);
}

/** Each seat plays what it played before, or else the first choice that is accepted. Gives the work done. */
function stall(lab: Lab, from: Scene, choices: readonly object[]): number {
  const { state } = lab.restore(from);
  const actions = [...from.actions];
  const recent = lab.seats.map((): object[] => []);
  let work = 0;
  // Past the Match, which would keep every event for a seat that never gets a turn.
  const isAccepted = (action: object): boolean => {
    work++;
    actions.push(action);
    lab.watch({ seed: from.seed, actions });
    if (!isRefusal(state.act(action))) return true;
    actions.pop();
    return false;
  };
  try {
    while (!state.outcome && actions.length < MOST_TURNS) {
      const { seat } = state;
      const action = recent[seat]!.find(isAccepted) ?? choices.find(isAccepted);
      if (!action) return work;
      recent[seat] = [recent[seat]!.at(-1) ?? action, action];
    }
  } catch (error) {
    // A game of one's own is stopped at this length, by an error that says less than the one below.
    if (actions.length < MOST_TURNS) throw error;
  }
  if (!state.outcome) {
    const remark = `and so on, for ${plural(actions.length, 'action')}`;
    throw new Fault('the game does not end if the players go on like this; end it after a number of turns', [
      { seed: from.seed, actions: actions.slice(0, from.actions.length + STALLS.shown), remark },
    ]);
  }
  return work;
}
