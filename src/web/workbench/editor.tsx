import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fault } from './worker-messages.ts';

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--lamp)' },
  { tag: [tags.string, tags.regexp], color: 'var(--moss)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--magic)' },
  { tag: tags.typeName, color: 'var(--rival)' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: 'var(--gold)' },
  { tag: tags.comment, color: 'var(--dim)', fontStyle: 'italic' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '13.5px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: 'var(--font-code)', lineHeight: '1.55' },
    '.cm-gutters': { background: 'var(--rock-1)', color: 'var(--floor)', border: 'none' },
    '.cm-activeLine, .cm-activeLineGutter': { background: 'rgb(255 182 72 / 7%)' },
    '.cm-cursor': { borderLeftColor: 'var(--lamp)' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#4d3820' },
    '.cm-tooltip, .cm-panels': { background: 'var(--rock-3)', color: 'var(--plain)' },
    '.cm-lintRange-error': { backgroundColor: 'rgb(255 90 70 / 18%)' },
  },
  { dark: true },
);

/** The editors that have been shown, so that the cursor and undo outlast a look at a replay. */
const editors = new Map<string, { view: EditorView; host: HTMLElement; props: { current: EditorProps } }>();

interface EditorProps {
  readonly name: string;
  readonly code: string;
  /** Marked at its line. */
  readonly fault?: Fault;
  onChange(code: string): void;
  onRun(): void;
}

function createEditor(initial: EditorProps) {
  const props = { current: initial };
  const host = Object.assign(document.createElement('div'), { className: 'editor-host' });
  const run = (): boolean => {
    props.current.onRun();
    return true;
  };
  const view = new EditorView({
    // In a shadow root the editor adopts its style sheets, where in the page it would need inline ones.
    parent: host.attachShadow({ mode: 'open' }),
    root: host.shadowRoot!,
    doc: initial.code,
    extensions: [
      basicSetup,
      javascript({ typescript: true }),
      syntaxHighlighting(COLOURS),
      THEME,
      EditorView.lineWrapping,
      Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
      keymap.of([indentWithTab]),
      EditorView.contentAttributes.of({ 'aria-label': "Your bot's code", tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== props.current.code)
          props.current.onChange(state.doc.toString());
      }),
    ],
  });
  return { view, host, props };
}

export function goToLine(name: string, line: number): void {
  const view = editors.get(name)?.view;
  if (!view || line > view.state.doc.lines) return;
  view.dispatch({ selection: { anchor: view.state.doc.line(line).to }, scrollIntoView: true });
  view.focus();
}

export function Editor(props: EditorProps): VNode {
  const { name, code, fault } = props;
  const frame = useRef<HTMLDivElement>(null);
  const editor = editors.get(name) ?? createEditor(props);
  editors.set(name, editor);
  editor.props.current = props;
  const { view, host } = editor;

  useLayoutEffect(() => {
    frame.current?.replaceChildren(host);
    view.dispatch({ scrollIntoView: view.state.selection.main.head > 0 });
  }, [host]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    if (doc.toString() !== code) view.dispatch({ changes: { from: 0, to: doc.length, insert: code } });
  }, [code]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    const line = fault?.line && fault.line <= doc.lines ? doc.line(fault.line) : undefined;
    const marks = line && fault ? [{ from: line.from, to: line.to, message: fault.message }] : [];
    view.dispatch(
      setDiagnostics(
        view.state,
        marks.map((mark) => ({ ...mark, severity: 'error' })),
      ),
    );
  }, [fault]);

  return <div class="editor" ref={frame} />;
}
