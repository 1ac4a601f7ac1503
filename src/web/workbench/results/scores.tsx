import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { formatMean, formatScore } from '../../../referee/figures.ts';
import { Table } from '../../shell/controls.tsx';
import { Segments } from '../../shell/forms.tsx';
import { IntervalBar, rangeOf } from '../../shell/interval-bar.tsx';
import type { PlayedRun } from '../runs/played-run.ts';
import type { GameInRun } from '../runs/run.ts';
import { OWN_NAME } from '../worker/messages.ts';
import { Chart, Swatch } from './chart.tsx';

const SEED_DIGITS_SHOWN = 6;

function runningMeans(scores: readonly number[]): number[] {
  let sum = 0;
  return scores.map((score, index) => {
    sum += score;
    return sum / (index + 1);
  });
}

/** The user's scores and the built-ins' on the same seeds, as a chart and as a table. */
export function Scores({ played, onPick }: { played: PlayedRun; onPick(game: GameInRun): void }): VNode {
  const { setup, seat, run, finished: games, outcomes: own } = played;
  const bots = [[OWN_NAME, own] as const, ...Object.entries(run.yardsticks).reverse()].map(([name, all]) => {
    const outcomes = all.slice(0, own.length);
    const { mean, ci95 } = played.estimateOf(outcomes);
    return { name, scores: outcomes.map(({ scores }) => scores[seat]!), mean, ci95 };
  });
  const [pointed, setPointed] = useState<number | null>(null);
  const [chosen, setChosen] = useState<'each' | 'mean'>();
  // Where a game is only won or lost, single scores make no picture.
  const mode = chosen ?? (bots.every(({ scores }) => scores.every((score) => score <= 1)) ? 'mean' : 'each');
  const lines = useMemo(
    () =>
      bots.map(({ scores }) => {
        const values = mode === 'mean' ? runningMeans(scores) : scores;
        return own.map((_, column) => values[column] ?? null);
      }),
    [mode, bots.map(({ scores }) => scores.length).join()],
  );
  const tickOf = (seed: string): string => (seed.length > SEED_DIGITS_SHOWN ? `…${seed.slice(-4)}` : seed);
  const atPointer = (scores: readonly number[]): string => {
    const score = scores[pointed ?? -1];
    return score === undefined ? '' : formatScore(setup, score);
  };
  const pointedSeed = games[pointed ?? -1]?.seed;
  const lastHead = pointedSeed === undefined ? '95% interval' : `Seed ${tickOf(pointedSeed)}`;

  return (
    <section class="card">
      <header class="pane-head">
        <h2>
          Scores <small class="dim">{setup.game.seats[seat]!.better} is better</small>
        </h2>
        <Segments<typeof mode>
          label="Chart"
          choices={[
            { value: 'each', label: 'Each seed' },
            { value: 'mean', label: 'Mean so far' },
          ]}
          value={mode}
          onChange={setChosen}
        />
      </header>
      <Chart
        label="Scores by seed. The tables below have the figures."
        ticks={games.map(({ seed }) => tickOf(seed))}
        lines={lines}
        onPoint={setPointed}
        onPick={(column) => onPick(games[column]!)}
      />
      <Table kind="means" label="Mean scores" heads={['Bot', ['Mean', 'number'], lastHead]}>
        {bots.map((bot, index) => (
          <tr key={bot.name}>
            <th scope="row">
              <Swatch index={index} /> {bot.name}
              {bot.scores.length < own.length && (
                <small class="dim">
                  {' '}
                  ({bot.scores.length} of {own.length})
                </small>
              )}
            </th>
            <td class="number">{formatMean(bot.mean)}</td>
            <td>
              {pointedSeed === undefined ? (
                <IntervalBar {...bot} range={rangeOf(bots)} />
              ) : (
                atPointer(bot.scores)
              )}
            </td>
          </tr>
        ))}
      </Table>
    </section>
  );
}
