import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { DIRECTIONS, type Direction, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import { span } from '../../../core/picture.ts';
import { formatNumber } from '../../../core/text.ts';
import { RaceScreen } from '../../../games/race/presenter/screen.ts';
import type { Race } from '../../../games/race/schemas.ts';
import { type Preview, previewOf } from '../../../games/race/world/preview.ts';
import { type Spot, tileAt } from '../../art/brush.ts';
import { Button } from '../../shell/controls.tsx';
import { presentOf, type SeatBoardProps } from '../board.ts';
import { ARROW_KEYS, isStep, useCommands } from '../commands.ts';
import { Frame, Prompt } from '../frame.tsx';
import { useHoveredTile } from '../hover.ts';
import { Pad } from '../pad.tsx';
import { Stage } from '../stage.tsx';
import { RACERS, raceScene } from './scene.ts';
import { describeMaze, Standings } from './standings.tsx';

/** The view holds all that is known, so the screen needs only enough sights for its remarks. */
const SIGHTS_SHOWN = 9;

const SPECIALS = [
  { mode: 'rush', label: 'Rush', key: 'r' },
  { mode: 'through', label: 'Through', key: 't' },
  { mode: 'teleport', label: 'Teleport', key: 'p' },
] as const;

const PROMPTS = {
  move: 'Step to the next cell, or pick a special move to see where it leads.',
  rush: 'Rush: run until something stops you. Which way?',
  through: 'Through: jump one wall, or the rival. Which way?',
};

const KEY_SIGNS: Readonly<Record<string, string>> = { up: '↑', right: '→', down: '↓', left: '←' };

export function RaceSeat(props: SeatBoardProps<Race>): VNode {
  const { options, seat, sights, names, outcome, hint } = props;
  const { sight, act, count } = presentOf(props);
  const screen = useMemo(() => {
    const fresh = new RaceScreen(options, seat);
    for (const recent of sights.slice(Math.max(0, count - SIGHTS_SHOWN), count)) fresh.see(recent);
    return fresh;
  }, [sight, seat]);
  const { press, waiting } = useCommands(props, screen, {
    typesAhead: true,
    // Between two people, the next stroke would be the other's move.
    repeats: (key) => props.hasBotRival === true && isStep(key),
  });
  const [hovered, onHover] = useHoveredTile();

  const { view } = sight;
  const { board, you, rival, treasure } = view;
  const { mode, warning, remarks } = screen;
  const players = seat === 0 ? [you, rival] : [rival, you];
  const mover = outcome ? undefined : sight.isMyTurn ? seat : 1 - seat;
  const preview = (type: 'move' | 'rush' | 'through', dir: Direction): Preview =>
    previewOf(view, { type, dir }, options.rushStopsAtTreasure);
  const pointedWay = act && hovered && mode === 'move' ? headingTo(you, hovered) : undefined;
  const tap = (spot: Spot): void => {
    const heading = headingTo(you, tileAt(spot));
    if (heading) press(ARROW_KEYS[heading]);
  };

  const scene = raceScene({
    ...{ board, players, treasure, mover },
    before: sights[count - 2]?.view.board,
    maze: props.truth?.maze,
    tracks: players.map((_, racer) => ({
      moves: remarks.filter((remark) => remark.seat === racer),
      count: Math.floor((count - racer) / 2),
    })),
    followed: seat,
    previews: mode === 'rush' || mode === 'through' ? DIRECTIONS.map((dir) => preview(mode, dir)) : [],
    previewsTeleport: mode === 'teleport' || hint?.type === 'teleport',
    hint:
      hint &&
      (hint.type === 'teleport' ? { path: [], landing: you, isSure: false } : preview(hint.type, hint.dir)),
    pointed: pointedWay && stepFrom(you, pointedWay),
  });
  const ahead = `Next: ${waiting.map((key) => KEY_SIGNS[key] ?? key).join(' ')}. Esc takes that back.`;
  const ownPrompt = mode === 'teleport' ? teleportOdds(board) : PROMPTS[mode];
  const prompt = waiting.length > 0 ? ahead : act ? ownPrompt : `Waiting for ${names[1 - seat]}.`;
  return (
    <Frame
      stage={
        <Stage
          label={describeMaze(players, treasure)}
          scene={scene}
          startsWhole={!props.onAction}
          onTap={props.onAction && !outcome ? tap : undefined}
          onHover={onHover}
        />
      }
      stats={<Standings players={players} names={names} mover={mover} />}
      controls={
        props.onAction &&
        !outcome && (
          <>
            <div class="spread tight">
              {SPECIALS.map((special) => (
                <Button
                  key={special.key}
                  pressed={mode === special.mode}
                  shortcut={special.key}
                  disabled={you.specials === 0}
                  onClick={() => press(special.key)}
                >
                  {special.label}
                </Button>
              ))}
            </div>
            {mode === 'teleport' ? (
              <Button kind="primary" shortcut="Enter" onClick={() => press('enter')}>
                Try a random cell
              </Button>
            ) : (
              <Pad
                repeats={
                  props.hasBotRival &&
                  !screen.isWarning &&
                  mode === 'move' &&
                  waiting.every((key) => key in KEY_SIGNS)
                }
                onPress={(dir) => press(ARROW_KEYS[dir])}
                noteOn={(dir) => noteOn(preview(mode, dir))}
              />
            )}
            <Prompt
              isIdle={remarks.length > 0 && mode === 'move' && !warning && waiting.length === 0}
              lines={[[warning ? span(warning, 'danger') : span(prompt, mode === 'move' ? 'dim' : 'plain')]]}
            />
          </>
        )
      }
      log={
        remarks.length > 0
          ? remarks.map((remark) => [span(remark.text, RACERS[remark.seat]!.tone)])
          : undefined
      }
    >
      {props.children}
    </Frame>
  );
}

function headingTo(from: Point, to: Point): Direction | undefined {
  if (samePoint(from, to)) return undefined;
  const [down, across] = [to.row - from.row, to.col - from.col];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? 'E' : 'W';
  return down > 0 ? 'S' : 'N';
}

function noteOn({ path, isSure }: Preview): string {
  if (path.length === 0) return 'blocked';
  if (path.length === 1) return isSure ? 'open' : 'fog';
  return `${isSure ? '' : 'up to '}${path.length} cells`;
}

function teleportOdds(board: readonly string[]): string {
  const cells = board.join('');
  const percent = (symbols: RegExp): string =>
    `${formatNumber((100 * (cells.match(symbols)?.length ?? 0)) / cells.length, 0)}%`;
  return `Teleport: ${percent(/[*O]/g)} of all cells are open, ${percent(/\?/g)} fogged and ${percent(/[#EH]/g)} blocked.`;
}
