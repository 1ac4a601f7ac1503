import { type Area, clamp, type Spot } from './brush.ts';

export interface Framing {
  /** All that there is to see. */
  readonly bounds: Area;
  /** What a close view keeps in sight. */
  readonly focus?: Spot;
  /**
   * In CSS pixels to a unit. A scene that would be smaller than `least` is seen from close by, at `close`, or
   * at `low` in a picture that has little height.
   */
  readonly zoom: {
    readonly least: number;
    readonly close: number;
    readonly most: number;
    readonly low?: number;
  };
}

export interface Camera {
  readonly center: Spot;
  readonly scale: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Bounds the number of tiles in a frame, however large a hand-made map is. */
const SMALLEST_SCALE = 2;
/** A phone is held nearer, and has to show enough to play by. */
const NARROW = 500;
const NARROW_SHARE = 0.75;
const LOW = 290;

function fittingScale({ bounds, zoom }: Framing, { width, height }: Size): number {
  const scale = Math.min(width / (bounds.right - bounds.left), height / (bounds.bottom - bounds.top));
  return clamp(scale, SMALLEST_SCALE, zoom.most);
}

export function isTooLarge(framing: Framing, size: Size): boolean {
  return fittingScale(framing, size) < framing.zoom.least;
}

/** Looks at `lookAt`, or else the focus, as nearly as it can without showing more than the bounds. */
export function aimCamera(framing: Framing, size: Size, isClose: boolean, lookAt?: Spot): Camera {
  const { bounds, focus, zoom } = framing;
  const close = (size.height < LOW && zoom.low) || zoom.close * (size.width < NARROW ? NARROW_SHARE : 1);
  const fitting = fittingScale(framing, size);
  const scale = isClose && isTooLarge(framing, size) ? Math.max(close, fitting) : fitting;
  const along = (low: number, high: number, pixels: number, wanted = (low + high) / 2): number => {
    const half = pixels / scale / 2;
    return high - low <= 2 * half ? (low + high) / 2 : clamp(wanted, low + half, high - half);
  };
  const wanted = lookAt ?? focus;
  const x = along(bounds.left, bounds.right, size.width, wanted?.x);
  const y = along(bounds.top, bounds.bottom, size.height, wanted?.y);
  return { center: { x, y }, scale };
}

export function viewOf({ center, scale }: Camera, { width, height }: Size): Area {
  const [across, down] = [width / scale / 2, height / scale / 2];
  return { left: center.x - across, top: center.y - down, right: center.x + across, bottom: center.y + down };
}
