// CodeMirror, set up for Python. It is a bundle of its own, which the code and lab views share.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export type Editor = ReturnType<typeof createEditor>;

/** `added` is what one edit has put into the text. */
type Edited = (text: string, added: string) => void;

export function createEditor(
  root: ShadowRoot,
  edited: Edited,
  run: () => void,
  clicked: (line: number) => void,
) {
  const marked = new Compartment();
  let label = "";
  const runKey = {
    key: "Mod-Enter",
    run: () => {
      run();
      return true;
    },
  };
  const extensions = [
    lineNumbers(),
    EditorView.lineWrapping,
    history(),
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    syntaxHighlighting(classHighlighter),
    keymap.of([runKey, indentWithTab, ...defaultKeymap, ...historyKeymap]),
    EditorView.contentAttributes.of(() => ({ "aria-label": label, tabindex: "0" })),
    EditorView.updateListener.of(({ docChanged, changes, state, transactions: [first] }) => {
      if (!docChanged || first?.annotation(Transaction.remote)) return;
      let added = "";
      changes.iterChanges((_from, _to, _start, _end, text) => {
        added += text;
      });
      edited(state.doc.toString(), added);
    }),
    marked.of([]),
  ];
  // CodeMirror keeps its style sheet on the root, and the root may since have changed documents.
  for (const key of Object.getOwnPropertySymbols(root)) Reflect.deleteProperty(root, key);
  const view = new EditorView({ root, extensions });
  // The whole editor listens, so that a line's number can be clicked too.
  view.dom.addEventListener("click", ({ clientY }) => {
    const { from } = view.lineBlockAtHeight(clientY - view.documentTop);
    if (view.state.selection.main.empty) clicked(view.state.doc.lineAt(from).number);
  });
  return {
    dom: view.dom,
    /** For screen readers. */
    name(words: string) {
      label = words;
      view.contentDOM.ariaLabel = words;
    },
    /** Show another text, with an undo history of its own. */
    open: (doc: string) => view.setState(EditorState.create({ doc, extensions })),
    /** Replace the text, in a way that can be undone, and that is not reported as an edit. */
    replace(insert: string) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      const selection = { anchor: Math.min(view.state.selection.main.head, insert.length) };
      view.dispatch({ changes, selection, annotations: Transaction.remote.of(true) });
    },
    markLine(line: number | null | undefined, attributes: Record<string, string>) {
      const { doc } = view.state;
      const from = line ? doc.line(Math.min(line, doc.lines)).from : undefined;
      const lines = from === undefined ? [] : [Decoration.line({ attributes }).range(from)];
      view.dispatch({
        effects: marked.reconfigure(EditorView.decorations.of(Decoration.set(lines))),
      });
      if (from === undefined) return;
      const [{ top }, { scrollTop, clientHeight }] = [view.lineBlockAt(from), view.scrollDOM];
      if (top < scrollTop || top + 40 > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
