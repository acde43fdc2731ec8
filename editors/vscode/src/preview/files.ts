// Panes as read-only files. VS Code brings files back after a reload of the window, but not other virtual documents.

import * as vscode from "vscode";

import { SCHEME } from "./address";

export function providePaneFiles(
  textOf: (uri: vscode.Uri) => Promise<string>,
  onDidChange: vscode.Event<vscode.Uri>,
): vscode.Disposable {
  const refuse = (uri: vscode.Uri) => {
    throw vscode.FileSystemError.NoPermissions(uri);
  };
  // A file is always newer than before, so that no race between `stat` and `readFile` can leave old text on screen.
  let time = Date.now();
  const provider: vscode.FileSystemProvider = {
    // VS Code applies the new text as a difference, which keeps the scroll position and the colours.
    onDidChangeFile: (listener) => onDidChange((uri) => void listener([{ type: vscode.FileChangeType.Changed, uri }])),
    stat({ query }) {
      if (query === "") {
        throw vscode.FileSystemError.FileNotFound();
      }
      return { type: vscode.FileType.File, ctime: 0, mtime: ++time, size: 0 };
    },
    readFile: async (uri) => Buffer.from(await textOf(uri)),
    readDirectory: () => [],
    watch: () => new vscode.Disposable(() => undefined),
    createDirectory: refuse,
    writeFile: refuse,
    delete: refuse,
    rename: refuse,
  };
  const isReadonly = new vscode.MarkdownString("This is generated from the shader. Press Enter to go to its source.");
  return vscode.workspace.registerFileSystemProvider(SCHEME, provider, { isCaseSensitive: true, isReadonly });
}
