// Small pieces that the course's pages share.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalized, formatNumber, printableLines } from '../../core/text.ts';
import { formatTime } from '../../core/time-text.ts';
import type { CourseInfo, HandInState, Progress, RoundRow } from '../../server/messages.ts';
import { Alert, Button, Dialog } from '../shell/controls.tsx';

const STATE_WORDS: Readonly<Record<HandInState, readonly [word: string, tone: string]>> = {
  waiting: ['Waiting', 'busy'],
  checking: ['Checking', 'busy'],
  held: ['Not checked yet', 'warn'],
  accepted: ['Accepted', 'good'],
  rejected: ['Not accepted', 'bad'],
};

export const isBeingChecked = ({ state }: { readonly state: HandInState }): boolean =>
  state === 'waiting' || state === 'checking';

export const roundName = ({ number, isFinal }: Pick<RoundRow, 'number' | 'isFinal'>): string =>
  isFinal ? `Round ${number}, a final` : `Round ${number}`;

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

/** With a capital, unless it begins with the name of a file. */
export const asSentence = (text: string): string =>
  /\.\w/.test(text.split(' ')[0]!) ? text : capitalized(text);

/** Nothing if there is no `error`. */
export function Trouble({ error }: { readonly error?: string | Error | null }): VNode | null {
  return error ? <Alert>{asSentence(typeof error === 'string' ? error : error.message)}</Alert> : null;
}

/** A bot's or a compiler's own words. */
export function Output({ text }: { readonly text: string }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and so must be within a keyboard's reach.
    <pre class="output" tabIndex={0}>
      {printableLines(text).trimEnd()}
    </pre>
  );
}

export function Notes({ lines }: { readonly lines: readonly string[] }): VNode | null {
  const items = lines.map((line) => <li key={line}>{asSentence(line)}</li>);
  return items.length > 0 ? <ul class="rules notes">{items}</ul> : null;
}

export function Facts({ children }: { readonly children: ComponentChildren }): VNode {
  return <dl class="facts">{children}</dl>;
}

interface FactProps {
  readonly label: string;
  readonly note?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Fact({ label, note, children }: FactProps): VNode {
  return (
    <div class="card">
      <dt>{label}</dt>
      <dd class="figure">{children}</dd>
      {note && <dd class="dim">{note}</dd>}
    </div>
  );
}

const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

/** As in "in 3 days". It is rounded towards now, so that it never promises more time than there is. */
export function fromNow(time: number): string {
  const ms = time - Date.now();
  const [unit, size] = UNITS.find(([, length]) => Math.abs(ms) >= 2 * length) ?? UNITS[2];
  const count = Math.trunc(ms / size);
  if (count === 0) return ms > 0 ? 'in under a minute' : 'just now';
  return new Intl.RelativeTimeFormat('en').format(count, unit);
}

export function TimeFact({
  label,
  time,
  course,
}: {
  label: string;
  time: number;
  course: CourseInfo;
}): VNode {
  return (
    <Fact label={label} note={formatTime(time, course.timeZone)}>
      {capitalized(fromNow(time))}
    </Fact>
  );
}

export function NextRoundFact({ course }: { readonly course: CourseInfo }): VNode | null {
  const { playing, nextRoundAt } = course;
  if (!playing)
    return nextRoundAt === null ? null : (
      <TimeFact label={course.isFinalNext ? 'The final' : 'Next round'} time={nextRoundAt} course={course} />
    );
  return (
    <Fact label={roundName(playing)} note={<Bar progress={playing.progress} />}>
      {playing.progress ? 'Being played' : 'About to begin'}
    </Fact>
  );
}

export function Bar({ progress }: { readonly progress?: Progress }): VNode | null {
  if (!progress) return null;
  const { done, total, unit } = progress;
  return (
    <label class="bar">
      <progress value={done} max={total} />
      {formatNumber(done)} of {formatNumber(total)} {unit}
    </label>
  );
}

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

interface ConfirmProps {
  readonly label: string;
  readonly question: string;
  readonly disabled?: boolean;
  /** What will happen. */
  readonly children: ComponentChildren;
  onConfirm(): void;
}

export function Confirmed({ label, question, disabled, children, onConfirm }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const confirm = (): void => {
    setAsking(false);
    onConfirm();
  };
  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <div class="stack">
            <p>{children}</p>
            <div class="row">
              <Button kind="primary" onClick={confirm}>
                {label}
              </Button>
              <Button onClick={() => setAsking(false)}>Cancel</Button>
            </div>
          </div>
        </Dialog>
      )}
    </>
  );
}
