import type { ComponentChildren, VNode } from 'preact';
import type { HandInState } from '../../server/messages.ts';

const STATE_WORDS: Readonly<Record<HandInState, readonly [word: string, tone: string]>> = {
  waiting: ['Waiting', 'busy'],
  checking: ['Checking', 'busy'],
  held: ['Not checked yet', 'warn'],
  accepted: ['Accepted', 'good'],
  rejected: ['Not accepted', 'bad'],
};

export const isBeingChecked = ({ state }: { readonly state: HandInState }): boolean =>
  state === 'waiting' || state === 'checking';

export function Tag({
  tone = '',
  children,
}: {
  readonly tone?: string;
  readonly children: ComponentChildren;
}): VNode {
  return <span class={`tag ${tone}`}>{children}</span>;
}

export function StateTag({ state }: { readonly state: HandInState }): VNode {
  const [word, tone] = STATE_WORDS[state];
  return <Tag tone={tone}>{word}</Tag>;
}
