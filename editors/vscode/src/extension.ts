import * as vscode from "vscode";

import { createProjectFile, showAssumptions } from "./assumptions";
import { activeSource, chooseIncluder, showStatus, switchVariant } from "./context";
import { expandMacro, provideExpansions } from "./expansion";
import { claimGlslFiles } from "./languages";
import { showCaptions } from "./preview/captions";
import { goToSource, openPreview, saveOutput, type Wish } from "./preview/commands";
import { followCursor } from "./preview/follow";
import { Panes } from "./preview/panes";
import { isShader, messageOf, Server } from "./server";

const OFFICIAL_EXTENSION = "shader-slang.slang-language-extension";

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (active = new Server(context.extensionPath));
  void server.restart();
  const panes = new Panes(server);
  context.subscriptions.push(
    server,
    panes,
    followCursor(panes),
    showCaptions(panes),
    showStatus(server, panes),
    provideExpansions(),
    trackShaderFocus(),
    claimGlslFiles(),
    warnOfOfficialExtension(),
    // A menu passes the file's URI, which is the active editor's anyway.
    command("preview", (wish?: Wish | vscode.Uri) =>
      openPreview(server, wish instanceof vscode.Uri ? {} : { ...wish }),
    ),
    command("showLayout", () => openPreview(server, { target: "reflection" })),
    command("goToSource", () => goToSource(panes)),
    command("saveOutput", () => saveOutput(panes)),
    command("switchVariant", () => switchVariant(server, panes)),
    command("chooseIncluder", () => chooseIncluder(server)),
    command("showAssumptions", () => showAssumptions(server, activeSource(panes))),
    command("init", () => createProjectFile(server)),
    command("expandMacro", () => expandMacro(server)),
    command("restartServer", () => server.restart()),
    vscode.commands.registerCommand("slang.openLog", () => {
      server.log.show();
    }),
  );
}

export async function deactivate(): Promise<void> {
  await active?.stop();
}

function command(name: string, run: (argument: never) => Promise<void>): vscode.Disposable {
  return vscode.commands.registerCommand(`slang.${name}`, (argument: never) =>
    run(argument).catch((error: unknown) => {
      if (!(error instanceof vscode.CancellationError)) {
        void vscode.window.showErrorMessage(`Slang: ${messageOf(error)}`);
      }
    }),
  );
}

/** For the manifest's `when` clauses. */
function trackShaderFocus(): vscode.Disposable {
  const update = () => {
    const editor = vscode.window.activeTextEditor;
    void vscode.commands.executeCommand("setContext", "slang.inShader", !!editor && isShader(editor.document));
  };
  update();
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(update),
    // Fires too when the user picks another language for a document.
    vscode.workspace.onDidOpenTextDocument(update),
  );
}

function warnOfOfficialExtension(): vscode.Disposable {
  let hasWarned = false;
  const check = async () => {
    if (hasWarned || !vscode.extensions.getExtension(OFFICIAL_EXTENSION)) {
      return;
    }
    hasWarned = true;
    const message =
      "The official Slang extension is enabled too, so errors and completions will appear twice. Disable one of them.";
    if (await vscode.window.showWarningMessage(message, "Show Extension")) {
      await vscode.commands.executeCommand("workbench.extensions.search", `@installed ${OFFICIAL_EXTENSION}`);
    }
  };
  void check();
  return vscode.extensions.onDidChange(check);
}
