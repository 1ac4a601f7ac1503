import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatNumber } from '../../core/text.ts';
import { Button } from '../shell/controls.tsx';
import { useLatest } from '../shell/hooks.ts';
import { useKeys } from '../shell/keys.ts';

/** In steps a second. */
const SPEEDS = [1, 2, 5, 10, 30, 100, 1000];
const SHORTEST_TICK_MS = 33;

interface TransportProps {
  readonly moment: number;
  readonly last: number;
  readonly wantsToPlay: boolean;
  /** Takes the slider's place. */
  readonly children?: ComponentChildren;
  onSeek(moment: number): void;
  onPlay(wantsToPlay: boolean): void;
}

export function Transport({ moment, last, wantsToPlay, children, onSeek, onPlay }: TransportProps): VNode {
  const [speed, setSpeed] = useState(() => SPEEDS.find((steps) => last / steps <= 30 || steps === 10)!);
  const isPlaying = wantsToPlay && moment < last;
  const now = useLatest(moment);

  useEffect(() => {
    if (!isPlaying) return;
    const tickMs = Math.max(SHORTEST_TICK_MS, 1000 / speed);
    const stride = Math.round((speed * tickMs) / 1000);
    const timer = setInterval(() => onSeek(Math.min(last, now.current + stride)), tickMs);
    return () => clearInterval(timer);
  }, [isPlaying, speed]);

  const seek = (to: number): void => {
    onPlay(false);
    onSeek(Math.max(0, Math.min(last, to)));
  };
  const toggle = (): void => {
    if (moment === last) onSeek(0);
    onPlay(!isPlaying);
  };
  const shift = (by: number): void => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed);
  const leap = Math.max(10, Math.round(last / 20));
  const commands = new Map<string, () => void>([
    [' ', toggle],
    ['left', () => seek(moment - 1)],
    ['right', () => seek(moment + 1)],
    ['shift+left', () => seek(moment - leap)],
    ['shift+right', () => seek(moment + leap)],
    ['home', () => seek(0)],
    ['end', () => seek(last)],
    ['+', () => shift(1)],
    ['-', () => shift(-1)],
  ]);
  useKeys((key) => {
    commands.get(key)?.();
    return commands.has(key);
  });

  const place = `Step ${formatNumber(moment)} of ${formatNumber(last)}`;
  return (
    <div class="transport">
      <div class="tools">
        <Button kind="quiet" icon="first" label="To the start" onClick={() => seek(0)} />
        <Button kind="quiet" icon="left" label="One step back" onClick={() => seek(moment - 1)} />
        <Button
          kind="primary"
          icon={isPlaying ? 'pause' : 'play'}
          label={isPlaying ? 'Pause' : 'Play'}
          onClick={toggle}
        />
        <Button kind="quiet" icon="right" label="One step on" onClick={() => seek(moment + 1)} />
        <Button kind="quiet" icon="last" label="To the end" onClick={() => seek(last)} />
      </div>
      {children || (
        <input
          type="range"
          aria-label="Place in the game"
          aria-valuetext={place}
          min={0}
          max={last}
          value={moment}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      )}
      <span class="place" style={{ minWidth: `${8 + 2 * formatNumber(last).length}ch` }}>
        {place}
      </span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
      >
        {SPEEDS.map((steps) => (
          <option key={steps} value={steps}>
            {formatNumber(steps)} a second
          </option>
        ))}
      </select>
    </div>
  );
}
