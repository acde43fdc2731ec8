// Tells the user, once, that the official Slang extension answers too.

import * as vscode from "vscode";

const OFFICIAL_EXTENSION = "shader-slang.slang-language-extension";
const HAS_TOLD = "hasToldOfOfficialExtension";

const MESSAGE =
  "The official Slang extension is enabled too, so errors and completions appear twice. " +
  "To avoid that, choose Disable or Disable (Workspace) on one of the two.";

export function noteOfficialExtension(state: vscode.Memento): vscode.Disposable {
  const check = async () => {
    if (state.get(HAS_TOLD) === true || !vscode.extensions.getExtension(OFFICIAL_EXTENSION)) {
      return;
    }
    await state.update(HAS_TOLD, true);
    if (await vscode.window.showWarningMessage(MESSAGE, "Show Extension")) {
      await vscode.commands.executeCommand("workbench.extensions.search", `@installed ${OFFICIAL_EXTENSION}`);
    }
  };
  void check();
  return vscode.extensions.onDidChange(check);
}
