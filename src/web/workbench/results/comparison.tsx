import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { capitalized, formatNumber, plural } from '../../../core/text.ts';
import { formatInterval, formatMean, formatScore } from '../../../referee/figures.ts';
import { verdictLines } from '../../../referee/paired-scores.ts';
import { Button, Table } from '../../shell/controls.tsx';
import { Select } from '../../shell/forms.tsx';
import { LANGUAGES } from '../languages.ts';
import { MAX_SEEDS } from '../runs/choices.ts';
import { compareRuns, playAlike, type RunComparison } from '../runs/comparison.ts';
import { PlayedRun } from '../runs/played-run.ts';
import type { GameInRun, Version } from '../runs/run.ts';
import { useFirstRows } from './first-rows.tsx';
import type { RunProps } from './results.tsx';
import { SeedLink } from './seed-link.tsx';

interface ComparisonProps extends RunProps {
  /** It is A, and the version on show is B. */
  readonly rival: Version;
}

export function Comparison(props: ComparisonProps): VNode {
  const { desk, version, rival } = props;
  const [a, b] = [PlayedRun.of(rival.run)!, PlayedRun.of(version.run)!];
  const compared = useMemo(() => compareRuns(a, b), [a, b, a.run.games.length, b.run.games.length]);
  const { verdict, seeds, means } = compared;
  const names = { a: desk.nameOf(rival), b: desk.nameOf(version) };
  const [headline, ...details] = verdictLines(desk.game, verdict, {
    ...names,
    count: 'number of seeds',
  });
  const { mean, ci95 } = verdict.difference;
  const isPartial = seeds < b.finished.length;
  const more = isPartial ? undefined : seedsToSettle(compared);
  const runBoth = (): void => {
    desk.draft.choose({ ...b.run.choices, ...(more && { seeds: `1..${more}` }) });
    void desk.runBoth(rival, version);
  };
  return (
    <section class="card comparison" aria-label="Comparison">
      <Select
        label="Compare with"
        choices={desk.rivals
          .toReversed()
          .map((value) => ({ value, label: labelOf(desk.nameOf(value), value) }))}
        value={rival}
        onChange={(chosen) => desk.show(version, chosen)}
      />
      {seeds === 0 ? (
        <p>The two have not played the same {playAlike(a, b) ? 'seeds' : 'settings'}.</p>
      ) : (
        <>
          <p>
            <b class="verdict">{headline}</b> {details.join(' ')}
          </p>
          <p class="dim">
            {`On ${plural(seeds, 'seed')} that both played, A (${names.a}) has a mean of ${formatMean(means.a)} and B (${names.b}) of ${formatMean(means.b)}.`}
            {ci95 &&
              ` B\u00a0-\u00a0A${verdict.games < seeds ? ` after the ${formatNumber(verdict.games)} that settled it` : ''}: ${formatMean(mean)} (95%: ${formatInterval(ci95)}).`}
          </p>
        </>
      )}
      {(isPartial || more) && !desk.running && (
        <div class="row">
          <Button icon="play" onClick={runBoth}>
            {more ? `Play both on seeds 1..${more}` : `Play version ${rival.number} on the same games`}
          </Button>
        </div>
      )}
      {compared.changed.length > 0 && <ChangedSeeds {...props} compared={compared} />}
    </section>
  );
}

/** A round number, at most five times as many, if the workbench can play more and that might help. */
function seedsToSettle({
  verdict: { verdict, moreSeeds, fewestSeeds },
  seeds,
}: RunComparison): number | undefined {
  const needed = moreSeeds === null ? fewestSeeds : 1.5 * (seeds + moreSeeds);
  const count = Math.min(MAX_SEEDS, Math.ceil(Math.min(needed, 5 * seeds) / 20) * 20);
  return verdict === 'undecided' && count > seeds ? count : undefined;
}

function labelOf(name: string, { language, run }: Version): string {
  const { mean, finished } = PlayedRun.of(run)!;
  return `${capitalized(name)}: ${LANGUAGES[language].title}, mean ${formatMean(mean)} on ${plural(finished.length, 'seed')}`;
}

function ChangedSeeds({
  desk,
  version,
  rival,
  compared,
}: ComparisonProps & { compared: RunComparison }): VNode {
  const [rows, more] = useFirstRows(compared.changed, 5);
  const cell = (own: Version, game: GameInRun): VNode => {
    const played = PlayedRun.of(own.run)!;
    const text = formatScore(played.setup, played.scoreOf(game));
    return (
      <td>
        <SeedLink {...{ desk, game, text }} version={own} /> <span class="dim">{played.endingOf(game)}</span>
      </td>
    );
  };
  return (
    <div>
      <Table
        label="Seeds that changed"
        heads={[`${plural(compared.changed.length, 'seed')} changed`, 'A', 'B', 'B did']}
      >
        {rows.map(({ a, b, leader }) => (
          <tr key={b}>
            <td>{b.seed}</td>
            {cell(rival, a)}
            {cell(version, b)}
            <td class={leader === 'b' ? 'gain' : 'loss'}>{leader === 'b' ? 'better' : 'worse'}</td>
          </tr>
        ))}
      </Table>
      {more}
    </div>
  );
}
