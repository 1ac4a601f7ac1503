import { acceptCompletion, type CompletionSource } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import { HighlightStyle, indentUnit, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState, Prec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { basicSetup } from 'codemirror';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import { messageDefinitions } from '../../../core/message-schema.ts';
import type { Fault, Language } from '../worker/messages.ts';
import { Completer } from './completion.ts';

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
    '.cm-tooltip-autocomplete ul li[aria-selected]': { background: '#5b3f1c', color: 'var(--plain)' },
    '.cm-completionDetail': { color: 'var(--dim)' },
    '.cm-lintRange-error': { backgroundColor: 'rgb(255 90 70 / 18%)' },
  },
  { dark: true },
);

/** The editors that have been shown, so that the cursor and undo outlast a look at a replay. */
const editors = new Map<string, { view: EditorView; host: HTMLElement; props: { current: EditorProps } }>();

interface EditorProps {
  readonly game: Game;
  readonly language: Language;
  readonly code: string;
  /** Marked at their lines. */
  readonly faults: readonly Fault[];
  onChange(code: string): void;
  onRun(): void;
}

const nameOf = (game: Game, language: Language): string => `${game.id} ${language}`;

function completionFor({ game, language }: EditorProps): CompletionSource {
  const completer = new Completer(messageDefinitions(game), language);
  return ({ state, pos }) => {
    const found = completer.suggest(state.doc.toString(), pos);
    if (!found) return null;
    const options = found.options.map(({ label, text, type, about }) => ({
      ...{ label, apply: text, detail: type, info: about },
      // Before the language's own words.
      boost: 50,
    }));
    return { from: pos - found.typed, options, validFor: /^\w*$/ };
  };
}

function createEditor(initial: EditorProps) {
  const props = { current: initial };
  const host = Object.assign(document.createElement('div'), { className: 'editor-host' });
  const run = (): boolean => {
    props.current.onRun();
    return true;
  };
  const completion = [{ autocomplete: completionFor(initial) }];
  const view = new EditorView({
    // In a shadow root the editor adopts its style sheets, where in the page it would need inline ones.
    parent: host.attachShadow({ mode: 'open' }),
    root: host.shadowRoot!,
    doc: initial.code,
    extensions: [
      basicSetup,
      initial.language === 'python' ? [python(), indentUnit.of('    ')] : javascript({ typescript: true }),
      EditorState.languageData.of(() => completion),
      syntaxHighlighting(COLOURS),
      THEME,
      // In Python the rest of a wrapped line would read as the end of a block.
      initial.language === 'python' ? [] : EditorView.lineWrapping,
      Prec.high(keymap.of([{ key: 'Mod-Enter', run }])),
      keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
      EditorView.contentAttributes.of({ 'aria-label': "Your bot's code", tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged && state.doc.toString() !== props.current.code)
          props.current.onChange(state.doc.toString());
      }),
    ],
  });
  return { view, host, props };
}

export function goToLine(game: Game, language: Language, line: number): void {
  const view = editors.get(nameOf(game, language))?.view;
  if (!view || line > view.state.doc.lines) return;
  view.dispatch({ selection: { anchor: view.state.doc.line(line).to }, scrollIntoView: true });
  view.focus();
}

export function Editor(props: EditorProps): VNode {
  const { code, faults } = props;
  const name = nameOf(props.game, props.language);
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
  }, [host, code]);

  useLayoutEffect(() => {
    const { doc } = view.state;
    const marks = faults.flatMap(({ line, message }) => {
      if (!line) return [];
      const { from, to } = doc.line(Math.min(line, doc.lines));
      return { from, to, message, severity: 'error' as const };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [host, JSON.stringify(faults)]);

  return <div class="editor" ref={frame} />;
}
