import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Easel, type Scene } from './easel.ts';

interface PaintingProps {
  readonly scene: Scene;
  readonly class: string;
  readonly isAlive?: boolean;
}

/** A whole scene that is only for looking at. */
export function Painting({ scene, class: name, isAlive = false }: PaintingProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const easel = useRef<Easel>(null);
  useLayoutEffect(() => {
    easel.current = Object.assign(new Easel(canvas.current!, isAlive), { isClose: false });
    return () => easel.current!.close();
  }, []);
  useLayoutEffect(() => easel.current!.show(scene), [scene]);
  return <canvas ref={canvas} class={name} />;
}
