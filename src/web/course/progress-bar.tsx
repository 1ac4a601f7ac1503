import type { VNode } from 'preact';
import { formatNumber } from '../../core/text.ts';
import type { Progress } from '../../server/messages.ts';

export function ProgressBar({ progress }: { readonly progress?: Progress }): VNode | null {
  if (!progress) return null;
  const { done, total, unit } = progress;
  return (
    <label class="bar">
      <progress value={done} max={total} />
      {formatNumber(done)} of {formatNumber(total)} {unit}
    </label>
  );
}
