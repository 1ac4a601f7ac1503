import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatNumber } from '../../../core/text.ts';
import { TextButton } from '../../shell/controls.tsx';

/** The start of a long list, and the button that shows the rest. */
export function useFirstRows<Row>(rows: readonly Row[], count = 8): [readonly Row[], VNode | false] {
  const [isWhole, setWhole] = useState(false);
  if (isWhole || rows.length <= count) return [rows, false];
  const more = <TextButton onClick={() => setWhole(true)}>Show all {formatNumber(rows.length)}</TextButton>;
  return [rows.slice(0, count), more];
}
