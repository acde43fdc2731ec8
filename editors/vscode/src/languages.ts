// Claims the GLSL files whose extension belongs to another language too, as `.fs` does to F#.

import * as vscode from "vscode";

const CONTESTED = /\.(fs|gs|fsh|mesh|task)$/i;
const VERSION_LINE = /^\s*#\s*version\s+\d{3}\b/m;

export function claimGlslFiles(): vscode.Disposable {
  // A change of language opens the document again, and the user's own choice has to stand.
  const seen = new WeakSet<vscode.TextDocument>();
  const claim = (document: vscode.TextDocument): void => {
    if (seen.has(document) || !CONTESTED.test(document.uri.path)) {
      return;
    }
    seen.add(document);
    if (document.languageId !== "glsl" && VERSION_LINE.test(document.getText())) {
      void vscode.languages.setTextDocumentLanguage(document, "glsl");
    }
  };
  vscode.workspace.textDocuments.forEach(claim);
  return vscode.workspace.onDidOpenTextDocument(claim);
}
