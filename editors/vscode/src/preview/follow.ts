// Marks the lines on the other side of the source map from the cursor.

import * as vscode from "vscode";

import { isShader } from "../server";
import type { Panes } from "./panes";

export function followCursor(panes: Panes): vscode.Disposable {
  const mapped = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("slang.mappedLineBackground"),
    overviewRulerColor: new vscode.ThemeColor("editorOverviewRuler.rangeHighlightForeground"),
    overviewRulerLane: vscode.OverviewRulerLane.Full,
  });

  function counterparts(active: vscode.TextEditor): [vscode.TextEditor, vscode.Range[]][] {
    const { uri } = active.document;
    const { line } = active.selection.active;
    if (isShader(active.document)) {
      return panes.visible().map(([editor, pane]) => {
        return [editor, pane.linesFrom(uri, line).map(([first, end]) => new vscode.Range(first, 0, end - 1, 0))];
      });
    }
    const pane = panes.find(uri);
    const origin = pane?.problem ? undefined : pane?.originOf(line);
    if (!origin) {
      return [];
    }
    const editors = vscode.window.visibleTextEditors;
    const sources = editors.filter(({ document }) => document.uri.toString() === origin.uri.toString());
    return sources.map((editor) => [editor, [origin.range.with({ end: origin.range.start })]]);
  }

  function mark(): Map<vscode.TextEditor, vscode.Range[]> {
    const active = vscode.window.activeTextEditor;
    const marks = new Map(active ? counterparts(active) : []);
    for (const editor of vscode.window.visibleTextEditors) {
      editor.setDecorations(mapped, marks.get(editor) ?? []);
    }
    return marks;
  }

  // Only a move to another line scrolls, so that typing leaves a pane where the user put it.
  let lastPlace = "";
  function markAndReveal(): void {
    const active = vscode.window.activeTextEditor;
    const place = active ? `${active.selection.active.line} ${active.document.uri.toString()}` : lastPlace;
    const marks = mark();
    if (place !== lastPlace && active && isShader(active.document)) {
      marks.forEach(reveal);
    }
    lastPlace = active && isShader(active.document) ? place : lastPlace;
  }

  let onScreen = new Set<vscode.TextEditor>();
  return vscode.Disposable.from(
    mapped,
    panes.onDidRefresh(mark),
    vscode.workspace.onDidChangeTextDocument(({ document }) => panes.find(document.uri) && mark()),
    vscode.window.onDidChangeTextEditorSelection(markAndReveal),
    vscode.window.onDidChangeActiveTextEditor(markAndReveal),
    vscode.window.onDidChangeVisibleTextEditors((editors) => {
      for (const [editor, ranges] of mark()) {
        if (!onScreen.has(editor)) {
          reveal(ranges, editor);
        }
      }
      onScreen = new Set(editors);
    }),
  );
}

/** Shows the last run of lines, unless a whole one is on screen: the earlier ones are mostly declarations for it. */
function reveal(ranges: vscode.Range[], editor: vscode.TextEditor): void {
  const runs: vscode.Range[] = [];
  for (const range of ranges) {
    const previous = runs.at(-1)?.end.line === range.start.line - 1 ? runs.pop() : undefined;
    runs.push(previous?.union(range) ?? range);
  }
  const last = runs.at(-1);
  if (last && !runs.some((run) => editor.visibleRanges.some((visible) => visible.contains(run)))) {
    editor.revealRange(last, vscode.TextEditorRevealType.InCenter);
  }
}
