import type { VNode } from 'preact';
import { formatNumber } from '../../../core/text.ts';
import type { Cavern, Truth } from '../../../games/cavern/schemas.ts';
import { surveyOf } from '../../../games/cavern/world/network.ts';
import { INK } from '../../art/brush.ts';
import type { TruthBoardProps } from '../board.ts';
import { Frame, Stat } from '../frame.tsx';
import { useHoveredTile } from '../hover.ts';
import { Legend } from '../legend.tsx';
import { Stage } from '../stage.tsx';
import { mapScene } from './map-scene.ts';
import { useTileIds } from './tile-ids.tsx';

export function CavernTruth(props: TruthBoardProps<Cavern>): VNode {
  const { truth, overlay, outcome, names, isReplay, children } = props;
  const { phase, layout, at, trail } = truth;
  const { network } = surveyOf(layout);
  const trodden = new Set(trail);
  const champion = overlay?.at(-1);
  const scene = mapScene({
    ...{ phase, network, at, trail },
    target: layout.target,
    goldAt: (id) => (trodden.has(id) ? 0 : network.tile(id).gold),
    picked: phase === 'scram' && trail.indexOf(at) === trail.length - 1 ? network.tile(at).gold : 0,
    ending: outcome?.ending,
    championsTrail: overlay && wholeTrail(overlay, truth),
  });
  const { row, col } = network.tile(at);
  const [hovered, onHover] = useHoveredTile();
  const ids = useTileIds(scene, isReplay ? network.tiles : undefined, at, hovered);
  return (
    <Frame
      stage={
        <Stage
          label={`The whole cavern. The explorer is at row ${row}, column ${col}.`}
          scene={ids.scene}
          note={ids.note}
          onHover={onHover}
          startsWhole
        />
      }
      stats={<Figures truth={truth} />}
    >
      {ids.control}
      {champion && (
        <Legend
          entries={[
            [{ color: INK.lamp, shape: 'line' }, names[0]!],
            [
              { color: INK.rival, shape: 'dashes' },
              `the champion: ${formatNumber(champion.steps)} steps to the Orb, ${formatNumber(champion.gold)} gold`,
            ],
          ]}
        />
      )}
      {children}
    </Frame>
  );
}

/** All of another game's walk in the phase that `truth` is in. */
function wholeTrail(moments: readonly Truth[], { phase, layout }: Truth): readonly number[] {
  const trail = moments.findLast((moment) => moment.phase === phase)?.trail ?? [];
  // The step onto the Orb already belongs to the scram.
  return phase === 'find' && moments.at(-1)!.phase === 'scram' ? [...trail, layout.target] : trail;
}

function Figures({
  truth: { steps, minFind, multiplier, gold, stepsLeft, budget },
}: {
  readonly truth: Truth;
}): VNode {
  return multiplier === null ? (
    <>
      <Stat label="Steps">{formatNumber(steps)}</Stat>
      <Stat label="Shortest way" tone="magic">
        {formatNumber(minFind)}
      </Stat>
    </>
  ) : (
    <>
      <Stat label="Gold" tone="gold">
        {formatNumber(gold)}
      </Stat>
      <Stat label="Time left" share={stepsLeft / budget} tone="frost">
        {formatNumber(stepsLeft)}
      </Stat>
      <Stat label="Multiplier" tone="magic">
        ×{formatNumber(multiplier, 2)}
      </Stat>
    </>
  );
}
