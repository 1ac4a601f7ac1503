import type { Area, Brush, Spot } from './brush.ts';
import { aimCamera, type Camera, type Framing, type Size, viewOf } from './camera.ts';
import { Motion } from './motion.ts';

export interface Scene extends Framing {
  paint(brush: Brush): void;
}

/** Flames flicker at this pace, unless a frame costs so much that they would make the page sluggish. */
const FLICKER_MS = 66;
const COSTLY_MS = 14;
const MAX_PIXEL_RATIO = 2;

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

/** Keeps a canvas showing a scene: at most one redraw a frame, and none while nothing moves. */
export class Easel {
  isClose = true;
  /** Where the user has dragged the view. */
  lookAt: Spot | undefined;
  /** Outranks both that and the focus. */
  heldAt: Spot | undefined;
  private scene: Scene | undefined;
  private camera: Camera = { center: { x: 0, y: 0 }, scale: 1 };
  private readonly motion = new Motion(() => stillness.matches);
  private readonly observer: ResizeObserver;
  private frame = 0;
  private timer = 0;

  /** A picture that is not `isAlive` has no flicker. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly isAlive: boolean,
    onResize?: () => void,
  ) {
    this.observer = new ResizeObserver(() => {
      this.redraw();
      onResize?.();
    });
    this.observer.observe(canvas);
    void document.fonts.ready.then(() => this.redraw());
  }

  get size(): Size {
    return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  get scale(): number {
    return this.camera.scale;
  }

  get center(): Spot {
    return this.camera.center;
  }

  spotOf({ clientX, clientY }: MouseEvent): Spot {
    const { left, top } = this.canvas.getBoundingClientRect();
    const view = viewOf(this.camera, this.size);
    return { x: view.left + (clientX - left) / this.scale, y: view.top + (clientY - top) / this.scale };
  }

  show(scene: Scene): void {
    const [before, after] = [this.scene?.focus, scene.focus];
    if (before?.x !== after?.x || before?.y !== after?.y) this.lookAt = undefined;
    this.scene = scene;
    this.redraw();
  }

  redraw(): void {
    clearTimeout(this.timer);
    this.frame ||= requestAnimationFrame((now) => {
      this.frame = 0;
      if (this.scene && this.canvas.clientWidth > 0 && this.canvas.clientHeight > 0)
        this.paint(this.scene, now);
    });
  }

  close(): void {
    this.scene = undefined;
    this.observer.disconnect();
    clearTimeout(this.timer);
  }

  private paint(scene: Scene, now: number): void {
    const began = performance.now();
    const { motion, size } = this;
    motion.beginFrame(now);
    const aim = aimCamera(scene, size, this.isClose, this.heldAt ?? this.lookAt);
    const center = motion.glide('camera', aim.center, this.lookAt ? 0 : 40);
    const scale = motion.glide('zoom', { x: Math.log(aim.scale), y: 0 }).x;
    this.camera = { center, scale: Math.exp(scale) };

    const flickers = this.isAlive && !stillness.matches;
    const view = viewOf(this.camera, size);
    const { glide, progress } = motion;
    const time = flickers ? now / 1000 : 0;
    scene.paint({ context: this.blankContext(view), scale: this.scale, view, time, glide, progress });

    if (motion.isBusy) this.redraw();
    else if (flickers) {
      const rest = performance.now() - began < COSTLY_MS ? FLICKER_MS : 2000;
      this.timer = window.setTimeout(() => this.redraw(), rest);
    }
  }

  private blankContext(view: Area): CanvasRenderingContext2D {
    const { canvas, size } = this;
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext('2d', { alpha: false })!;
    context.resetTransform();
    context.fillStyle = '#09070c';
    context.fillRect(0, 0, width, height);
    const pixels = this.scale * ratio;
    context.setTransform(pixels, 0, 0, pixels, -view.left * pixels, -view.top * pixels);
    context.lineCap = 'round';
    context.lineJoin = 'round';
    return context;
  }
}
