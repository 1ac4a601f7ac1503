import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Spot } from '../art/brush.ts';
import { aimCamera, isTooLarge } from '../art/camera.ts';
import { Easel, type Scene } from '../art/easel.ts';
import { Button } from '../shell/controls.tsx';
import { useRedraw } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';
import { PageParts } from './frame.tsx';

interface StageProps {
  /** What the picture shows, for those who cannot see it. */
  readonly label: string;
  readonly scene: Scene;
  /** Set in the top corner. */
  readonly caption?: string;
  /** Set along the foot: a word on what is pointed at. */
  readonly note?: string;
  /** Whether a scene too large for the window is first seen whole, rather than from close by. */
  readonly startsWhole?: boolean;
  /** For a game that has another use for `z`. */
  readonly zoomKey?: string;
  onTap?(spot: Spot): void;
  onHover?(spot: Spot | undefined): void;
  /** Takes a drag for drawing, which would otherwise move the view. */
  onDrag?(spot: Spot, isStart: boolean): void;
}

interface Press {
  readonly event: PointerEvent;
  readonly spot: Spot;
  readonly center: Spot;
  isDrag: boolean;
}

const DRAG_PIXELS = 8;
/** On tiles smaller than this a tap looks closer instead of acting. */
const TAPPABLE_PIXELS = 14;

/** A scene on a canvas, with the pointer and the zoom. */
export function Stage(props: StageProps): VNode {
  const { label, scene, caption, note, startsWhole, zoomKey = 'z', onTap, onHover, onDrag } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const easel = useRef<Easel>(null);
  const press = useRef<Press>(null);
  const [isClose, setClose] = useState(!startsWhole);
  const redraw = useRedraw();
  useLayoutEffect(() => {
    easel.current = new Easel(canvas.current!, true, redraw);
    return () => easel.current!.close();
  }, []);
  useLayoutEffect(() => {
    easel.current!.isClose = isClose;
    easel.current!.show(scene);
  });

  const canZoom = easel.current !== null && isTooLarge(scene, easel.current.size);
  const zoom = (): void => {
    easel.current!.lookAt = undefined;
    setClose(!isClose);
  };
  useKeys((key, { isHeld }) => {
    if (key === zoomKey && canZoom && !isHeld) zoom();
    return key === zoomKey;
  });

  function pan(from: Spot, across: number, down: number): void {
    const { scale, size } = easel.current!;
    const wanted = { x: from.x + across / scale, y: from.y + down / scale };
    easel.current!.lookAt = aimCamera(scene, size, isClose, wanted).center;
    easel.current!.redraw();
  }

  function drag(held: Press, event: PointerEvent): void {
    const [across, down] = [held.event.clientX - event.clientX, held.event.clientY - event.clientY];
    if (!held.isDrag && Math.hypot(across, down) < DRAG_PIXELS) return;
    if (onDrag) {
      if (!held.isDrag) onDrag(held.spot, true);
      // The view holds still under the pen, or the line would run away with it.
      easel.current!.heldAt = held.center;
      onDrag(easel.current!.spotOf(event), false);
    } else pan(held.center, across, down);
    held.isDrag = true;
  }

  function release(event: PointerEvent): void {
    const held = press.current;
    press.current = null;
    easel.current!.heldAt = undefined;
    easel.current!.redraw();
    if (!held || held.isDrag || event.type === 'pointercancel') return;
    if (canZoom && easel.current!.scale < TAPPABLE_PIXELS) {
      easel.current!.lookAt = held.spot;
      setClose(true);
    } else onTap?.(held.spot);
  }

  const pans = canZoom && isClose;
  return (
    <div class="stage">
      <canvas
        ref={canvas}
        role="img"
        aria-label={label}
        style={{
          touchAction: pans || onDrag ? 'none' : 'manipulation',
          cursor: onTap ? 'pointer' : undefined,
        }}
        onPointerDown={(event) => {
          if (event.button !== 0 || !event.isPrimary) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          press.current = {
            event,
            spot: easel.current!.spotOf(event),
            center: easel.current!.center,
            isDrag: false,
          };
        }}
        onPointerMove={(event) => {
          if (press.current && event.isPrimary) drag(press.current, event);
          else if (event.pointerType === 'mouse') onHover?.(easel.current!.spotOf(event));
        }}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => onHover?.(undefined)}
        onWheel={(event) => {
          if (!pans || event.ctrlKey) return;
          event.preventDefault();
          pan(easel.current!.lookAt ?? easel.current!.center, event.deltaX, event.deltaY);
        }}
      />
      {useContext(PageParts).overlay}
      {caption && <p class="caption">{caption}</p>}
      <p class="stage-note" role="status">
        {note}
      </p>
      {canZoom && (
        <Button icon={isClose ? 'farther' : 'closer'} shortcut={zoomKey} onClick={zoom}>
          {isClose ? 'Whole map' : 'Close up'}
        </Button>
      )}
    </div>
  );
}
