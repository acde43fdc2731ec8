// What a pane says about its text: who wrote it, how large it is, and whether it is stale.

import * as vscode from "vscode";

import { spell } from "../assumptions";
import type { Preview } from "../protocol";
import { SCHEME } from "./address";
import type { Panes } from "./panes";

const WARNING_COLOR = new vscode.ThemeColor("editorWarning.foreground");

export function showCaptions(panes: Panes): vscode.Disposable {
  return vscode.Disposable.from(summaryLens(panes), tabBadge(panes), staleBanner(panes));
}

function summaryLens(panes: Panes): vscode.Disposable {
  return vscode.languages.registerCodeLensProvider(
    { scheme: SCHEME },
    {
      onDidChangeCodeLenses: (listener) => panes.onDidRefresh(() => void listener()),
      provideCodeLenses({ uri }) {
        const output = panes.find(uri)?.output;
        const others = { title: "Other targets…", command: "slang.previewAs", arguments: [uri] };
        const commands = output ? [{ command: "", ...summary(output) }, others] : [others];
        return commands.map((command) => new vscode.CodeLens(new vscode.Range(0, 0, 0, 0), command));
      },
    },
  );
}

function summary({ compiler, statistics, assumptions }: Preview): { title: string; tooltip?: string } {
  const parts = [`Written by ${compiler}`];
  if (assumptions.length > 0) {
    parts.push(`assuming ${assumptions.map(spell).join(", ")}`);
  }
  if (!statistics) {
    return { title: parts.join(" · ") };
  }
  const { bytes, instructions, resources } = statistics;
  const total = instructions.reduce((sum, [, count]) => sum + count, 0);
  const counts = Object.entries({ byte: bytes, instruction: total, resource: resources.length });
  for (const [noun, count] of counts.filter(([, count]) => count > 0)) {
    parts.push(`${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`);
  }
  const details = [...instructions.map(([kind, count]) => `${kind}: ${count}`), ...resources];
  return { title: parts.join(" · "), tooltip: details.join("\n") };
}

function tabBadge(panes: Panes): vscode.Disposable {
  return vscode.window.registerFileDecorationProvider({
    onDidChangeFileDecorations: (listener) => panes.onDidRefresh(({ uri }) => void listener(uri)),
    provideFileDecoration(uri) {
      const warning = panes.find(uri)?.warning;
      return warning === undefined ? undefined : new vscode.FileDecoration("!", warning, WARNING_COLOR);
    },
  });
}

/** Rides on the last line on screen, where it is seen at any scroll position and moves no line up or down. */
function staleBanner(panes: Panes): vscode.Disposable {
  const banner = vscode.window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new vscode.ThemeColor("inputValidation.warningBackground"),
    before: { color: WARNING_COLOR, fontWeight: "bold", margin: "0 100em 0 0" },
  });
  function place(): void {
    for (const [editor, { warning }] of panes.visible()) {
      const bottom = editor.visibleRanges.at(-1)?.end.line ?? 0;
      // The very last one may be cut off.
      const line = bottom === editor.document.lineCount - 1 ? bottom : Math.max(bottom - 1, 0);
      const range = new vscode.Range(line, 0, line, 0);
      const renderOptions = { before: { contentText: warning } };
      editor.setDecorations(banner, warning === undefined ? [] : [{ range, renderOptions }]);
    }
  }
  return vscode.Disposable.from(
    banner,
    panes.onDidRefresh(place),
    vscode.window.onDidChangeVisibleTextEditors(place),
    vscode.window.onDidChangeTextEditorVisibleRanges(place),
  );
}
