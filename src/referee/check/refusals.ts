import { isRefusal } from '../../core/game.ts';
import { plural } from '../../core/text.ts';
import { Fault, type Finding, type Lab, note, ok, type Trial } from './lab.ts';
import { DEPTH, type Probed, type Samples } from './samples.ts';
import { divergence, transcribe } from './transcript.ts';

const MISSHAPEN = [null, [], 'move', { type: 'dance' }, {}];

export function checkRefusals(lab: Lab, samples: Samples): Finding {
  let count = 0;
  for (const game of samples.probed()) {
    expectNoChange(lab, game);
    count += [...game.refused.values()].flat().length;
  }
  if (count === 0) return note('the rules refused none of the actions that were tried');
  return ok(plural(count, 'refused action'));
}

/** Plays the game with its refused actions and without them, to its end, so that a lost draw shows too. */
export function expectNoChange(lab: Lab, { seed, actions, refused }: Probed): void {
  const misshapen = MISSHAPEN.filter((answer) => !lab.game.schemas.action.safeParse(answer).success);
  const clean = transcribe(lab.start(seed), actions, { looks: DEPTH });
  const changeBy = (tried: (at: number) => readonly unknown[]): ReturnType<typeof divergence> => {
    const disturb = (trial: Trial, at: number): void => {
      for (const action of tried(at)) {
        const step = trial.submit(action);
        if (isRefusal(step) && !/[\p{L}\p{N}]/u.test(step.refused))
          throw new Fault('the last action is refused with no reason');
      }
    };
    return divergence(clean, transcribe(lab.start(seed), actions, { looks: DEPTH, disturb }));
  };
  const all = (at: number): readonly unknown[] => [
    ...(at === 0 ? misshapen : []),
    ...(refused.get(at) ?? []),
  ];
  const change = changeBy(all);
  if (!change) return;

  const fault = (tried: typeof all, { at, how }: typeof change, which: string): Fault => {
    const shown = actions.slice(0, at).flatMap((action, index) => [...tried(index), action]);
    return new Fault(`a game with ${which} differs from one without: ${how}`, [{ seed, actions: shown }]);
  };
  for (const [position, list] of [...refused].sort(([a], [b]) => a - b)) {
    for (const action of list) {
      const one = (at: number): object[] => (at === position ? [action] : []);
      const alone = changeBy(one);
      if (alone) throw fault(one, alone, `the refused ${JSON.stringify(action)} as action ${position + 1}`);
    }
  }
  throw fault(all, change, 'refused actions');
}
