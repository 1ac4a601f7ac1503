import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Line } from '../../core/picture.ts';
import { clamp } from '../art/brush.ts';
import './frame.css';
import './controls.css';

/** What the page adds to any board, at places that stay in sight on the smallest screen. */
export const PageParts = createContext<{
  readonly notices?: ComponentChildren;
  /** Laid over the picture. */
  readonly overlay?: ComponentChildren;
}>({});

interface FrameProps {
  readonly stage: ComponentChildren;
  readonly stats?: ComponentChildren;
  readonly controls?: ComponentChildren;
  /** Oldest first. */
  readonly log?: readonly Line[];
  readonly children?: ComponentChildren;
}

/** The layout that all boards share: the picture, with the rest beside it or, on a phone, around it. */
export function Frame({ stage, stats, controls, log, children }: FrameProps): VNode {
  return (
    <div class="board">
      {stage}
      <div class="side">
        {stats && <dl class="stats">{stats}</dl>}
        <div class="notices">{useContext(PageParts).notices}</div>
        <div class="panel">
          {controls && <div class="controls">{controls}</div>}
          {children}
          {log && <Log lines={log} />}
        </div>
      </div>
    </div>
  );
}

interface StatProps {
  readonly label: string;
  readonly children: ComponentChildren;
  /** From 0 to 1, drawn as a bar. */
  readonly share?: number;
  readonly tone?: Line[number]['tone'];
  readonly isActive?: boolean;
}

export function Stat({ label, children, share, tone = 'plain', isActive }: StatProps): VNode {
  return (
    <div class={isActive ? 'stat active' : 'stat'} style={{ '--tone': `var(--${tone})` }}>
      <dt>{label}</dt>
      <dd>
        {children}
        {share !== undefined && <span class="meter" style={{ '--share': clamp(share, 0, 1) }} />}
      </dd>
    </div>
  );
}

export function Spans({ line }: { readonly line: Line }): VNode {
  return (
    <>
      {line.map(({ text, tone = 'plain', bold, inverse }, index) => (
        <span
          key={index}
          class={`span ${bold ? 'bold' : ''} ${inverse ? 'inverse' : ''}`}
          style={{ '--tone': `var(--${tone})` }}
        >
          {text}
        </span>
      ))}
    </>
  );
}

/** What to do next, or why not. One that `isIdle` says nothing new, and gives up its room on a phone. */
export function Prompt({
  lines,
  isIdle,
}: {
  readonly lines: readonly Line[];
  readonly isIdle?: boolean;
}): VNode {
  return (
    <div class={isIdle ? 'prompt idle' : 'prompt'} role="status">
      {lines.map((line, index) => (
        <p key={index}>
          <Spans line={line} />
        </p>
      ))}
    </div>
  );
}

const LINES_SHOWN = 40;

function Log({ lines }: { readonly lines: readonly Line[] }): VNode {
  const first = Math.max(0, lines.length - LINES_SHOWN);
  const latest = lines
    .at(-1)
    ?.map(({ text }) => text)
    .join('');
  return (
    <Scroller label="What has happened" stamp={`${lines.length} ${latest}`}>
      {lines.slice(first).map((line, index) => (
        <p key={first + index}>
          <Spans line={line} />
        </p>
      ))}
    </Scroller>
  );
}

interface ScrollerProps {
  readonly label: string;
  /** When it changes, the newest line is brought into sight. */
  readonly stamp: unknown;
  readonly children: ComponentChildren;
}

export function Scroller({ label, stamp, children }: ScrollerProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const toEnd = (): void => {
    const element = box.current;
    if (!element) return;
    element.scrollTop = element.scrollHeight;
    // The keyboard stops here only when there is something to scroll.
    element.tabIndex = element.scrollHeight > element.clientHeight ? 0 : -1;
  };
  useLayoutEffect(toEnd, [stamp]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(toEnd);
    observer.observe(box.current!);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="log" role="log" aria-label={label}>
      {children}
    </div>
  );
}
