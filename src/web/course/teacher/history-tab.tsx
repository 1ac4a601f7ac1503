import type { VNode } from 'preact';
import { formatTime } from '../../../core/time-text.ts';
import type { TabProps } from './tab.tsx';

export function HistoryTab({ view: { history, course } }: TabProps): VNode {
  return (
    <section class="card stack">
      <h2>History</h2>
      <ul class="history">
        {history.map(({ at, text }) => (
          <li key={`${at} ${text}`}>
            <small class="dim">{formatTime(at, course.timeZone)}</small>
            {text}
          </li>
        ))}
      </ul>
    </section>
  );
}
