import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../shell/controls.tsx';

/** Over plain HTTP a page has no clipboard, so the text is shown to be copied by hand. */
export function CopyButton({ text, children }: { readonly text: string; readonly children: string }): VNode {
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => {
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    setOutcome({ text, isCopied });
  };
  const isCopied = outcome?.text === text && outcome.isCopied;
  return (
    <>
      <Button icon={isCopied ? 'check' : 'copy'} onClick={copy}>
        {isCopied ? 'Copied' : children}
      </Button>
      {outcome?.text === text && !isCopied && <code class="command">{text}</code>}
    </>
  );
}
