import type { VNode } from 'preact';
import { DIRECTIONS, manhattan, type Point, samePoint, stepFrom } from '../../../core/grid.ts';
import type { ItemKind } from '../../../games/rogue/content/kinds.ts';
import { Cursor } from '../../../games/rogue/presenter/cursor.ts';
import { describePlace, placeOfAction } from '../../../games/rogue/presenter/describe.ts';
import { RogueScreen } from '../../../games/rogue/presenter/screen.ts';
import type { Rogue, RogueEvent, View } from '../../../games/rogue/schemas.ts';
import { rulesFor } from '../../../games/rogue/world/choose-rules.ts';
import { STAIRS, WALL } from '../../../games/rogue/world/glyphs.ts';
import { type Spot, tileAt } from '../../art/brush.ts';
import { Button } from '../../shell/controls.tsx';
import { useKeys } from '../../shell/keys.ts';
import { presentOf, type SeatBoardProps, useMemory } from '../board.ts';
import { ARROW_KEYS, isStep, useCommands } from '../commands.ts';
import { Frame } from '../frame.tsx';
import { useHoveredTile } from '../hover.ts';
import { Pad } from '../pad.tsx';
import { Stage } from '../stage.tsx';
import { contentOf } from './content.ts';
import { PackDialog } from './pack-dialog.tsx';
import { captionOf, Figures, Foes, Pack } from './panel.tsx';
import { HERO_ID, rogueScene } from './scene.ts';

const LOG_LINES = 40;

export function RogueSeat(props: SeatBoardProps<Rogue>): VNode {
  const { game, options, hint } = props;
  const content = contentOf(game);
  const rules = rulesFor(content, options);
  const screen = useMemory(props, () => new RogueScreen(content, options));
  const { sight, act, count } = presentOf(props);
  const view = screen.recollection();
  // Tab is for moving the focus.
  useKeys((key) => {
    if (key === 't') press('tab');
    return key === 't';
  });
  const { press } = useCommands(props, screen, {
    repeats: (key) => isStep(key) && !sight.events.some(isAlarming),
  });
  const isHunted =
    view.monsters.some(({ state }) => state === 'hunting') && screen.pressingFoe() !== undefined;
  const [pointed, onHover] = useHoveredTile(count);
  const hovered = pointed && view.terrain[pointed.row]?.[pointed.col] ? pointed : undefined;
  const cursor = screen.mode instanceof Cursor ? screen.mode : undefined;
  const isOnStairs = view.terrain[view.hero.row]![view.hero.col] === STAIRS;

  const aimAt = (place: Point, item?: ItemKind): void => {
    screen.mode = Object.assign(new Cursor(view, item), { place });
  };
  const tap = (spot: Spot): void => {
    const place = tileAt(spot);
    if (!view.terrain[place.row]?.[place.col]) return;
    const isNear = manhattan(place, view.hero) === 1;
    const step = stepTowards(view, place);
    screen.mode = 'play';
    if (cursor?.item || !(isNear || screen.pressingFoe() || samePoint(place, view.hero))) {
      aimAt(place, cursor?.item);
      press('enter');
    } else if (samePoint(place, view.hero)) press(isOnStairs ? '>' : '.');
    else if (step) press(step);
  };
  const use = (item: ItemKind): void => {
    screen.mode = 'pack';
    press(item.glyph);
  };

  const onwards = isHunted ? { key: 'z', label: 'Let it come' } : { key: 'e', label: 'Explore' };
  const looked = cursor?.place ?? hovered;
  const aiming = cursor?.item ? `Pick where to throw the ${cursor.item.name}. ` : '';
  const marks = cursor?.marks() ?? (hovered ? [hovered] : []);
  const scene = rogueScene(rules, view, {
    events: sight.events,
    marks,
    cursor: cursor?.place,
    hint: hint && placeOfAction(view, hint),
  });
  return (
    <Frame
      stage={
        <Stage
          label={`The level. You are at row ${view.hero.row}, column ${view.hero.col}.`}
          caption={captionOf({ rules, view })}
          note={screen.remark ?? (looked && aiming + describePlace(rules, view, looked))}
          scene={scene}
          zoomKey="m"
          onTap={act && tap}
          onHover={onHover}
        />
      }
      stats={<Figures rules={rules} view={view} />}
      controls={
        act && (
          <>
            <Pad repeats={!screen.isWarning} onPress={(direction) => press(ARROW_KEYS[direction])}>
              <Button
                shortcut={cursor ? 't' : onwards.key}
                onClick={() => press(cursor ? 'tab' : onwards.key)}
              >
                {cursor ? 'Next target' : onwards.label}
              </Button>
              <Button
                kind={cursor ? 'primary' : undefined}
                shortcut={cursor ? 'Enter' : '.'}
                onClick={() => press(cursor ? 'enter' : '.')}
              >
                {cursor ? (cursor.item ? 'Throw' : 'Walk there') : 'Wait'}
              </Button>
            </Pad>
            <div class="spread tight">
              <Button shortcut={cursor ? 'Esc' : 'x'} onClick={() => press(cursor ? 'escape' : 'x')}>
                {cursor ? 'Cancel' : 'Look'}
              </Button>
              <Button shortcut="i" disabled={cursor !== undefined} onClick={() => press('i')}>
                Pack
              </Button>
              {rules.growth && (
                <Button
                  kind={isOnStairs ? 'primary' : undefined}
                  shortcut=">"
                  disabled={cursor !== undefined}
                  onClick={() => press('>')}
                >
                  {isOnStairs ? 'Descend' : 'Stairs'}
                </Button>
              )}
            </div>
          </>
        )
      }
      log={screen.log.lines(LOG_LINES)}
    >
      {props.children}
      <Pack rules={rules} view={view} onUse={act && use} />
      {!props.outcome && <Foes rules={rules} view={view} />}
      {screen.mode === 'pack' && <PackDialog rules={rules} view={view} onKey={press} />}
    </Frame>
  );
}

/** What stops a held key. */
function isAlarming(event: RogueEvent): boolean {
  return event.type === 'hit' ? event.who.id === HERO_ID : event.type === 'aim' || event.type === 'notice';
}

/** The key for a step that comes nearer to a place, round a wall if it can. */
function stepTowards({ hero, terrain }: View, place: Point): string | undefined {
  const gap = (point: Point): number => Math.hypot(point.row - place.row, point.col - place.col);
  const steps = DIRECTIONS.map((direction) => ({ direction, ...stepFrom(hero, direction) }))
    .filter((step) => manhattan(step, place) < manhattan(hero, place))
    .sort((a, b) => gap(a) - gap(b));
  const step = steps.find(({ row, col }) => terrain[row]![col] !== WALL) ?? steps[0];
  return step && ARROW_KEYS[step.direction];
}
