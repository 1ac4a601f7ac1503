import { Random } from '../../../core/random.ts';
import type { Judge, Reviewer, SeatStart } from '../../../core/review.ts';
import { Detector } from '../bots/champion/detector.ts';
import { describeAction } from '../presenter/wording.ts';
import { missedScore } from '../rules.ts';
import type { DetectorView, Dig } from '../schemas.ts';
import { judgeGuess } from './guess.ts';
import { judgeProbes } from './probes.ts';
import { KINDS } from './reasons.ts';
import { Round } from './round.ts';
import { judgeTunnel } from './tunneler.ts';

/** As a Round counts it. */
const WORK = { aDecision: 12_000, aGame: 80_000 };

function startJudge({ options }: SeatStart<Dig>): Judge<Dig> {
  const detector = new Detector(options, new Random(0));
  let workLeft = WORK.aGame;
  // Probing every second intersection always finds the tunnel.
  let expected = Math.floor(missedScore(options) / 2);

  return (turn, action) => {
    if (action.type === 'dig') return judgeTunnel(action.edges, options);
    const view = turn.view as DetectorView;
    const advised = detector.decide(view);
    const { evidence } = detector;
    if (action.type === 'guess') return judgeGuess(action.edges, advised, view, evidence, options);
    const round = new Round(options, view, evidence, detector.observe(view));
    const judgement = judgeProbes(round, {
      played: action.vertices,
      advised: advised.type === 'probe' ? advised.vertices : [],
      laterRounds: options.p - view.round,
      // The last round decides whether the guess can be right, so it is never passed over.
      allowance: round.isLast ? WORK.aDecision : Math.min(WORK.aDecision, workLeft),
      expected,
    });
    workLeft -= round.work;
    expected = judgement.value;
    return judgement;
  };
}

export const review: Reviewer<Dig> = {
  unit: 'probe',
  // As shares of the probes that good play takes.
  thresholds: [0.06, 0.2, 0.5],
  kinds: KINDS,
  start: startJudge,
  describe: (action, _view, options) => describeAction(action, options),
};
