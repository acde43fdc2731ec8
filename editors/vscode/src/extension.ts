import * as vscode from "vscode";

import { createProjectFile, showAssumptions } from "./assumptions";
import { activeSource, chooseIncluder, showStatus, switchVariant } from "./context";
import { provideAdapter } from "./debug/adapter";
import { Launcher } from "./debug/launcher";
import { expandMacro, provideExpansions } from "./expansion";
import { claimGlslFiles } from "./languages";
import { LayoutPanels } from "./layout/panel";
import { noteOfficialExtension } from "./official";
import { showCaptions } from "./preview/captions";
import { goToSource, openPreview, openPreviewAs, saveOutput, type Wish } from "./preview/commands";
import { followCursor } from "./preview/follow";
import { Panes } from "./preview/panes";
import { activeShader } from "./prompts";
import { chooseRunnable, type Wish as RunWish } from "./run/choose";
import { RunPanels } from "./run/panel";
import { isShader, messageOf, Server } from "./server";

let active: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const server = (active = new Server(context.extensionPath));
  void server.restart();
  const panes = new Panes(server);
  const layouts = new LayoutPanels(server);
  const runs = new RunPanels(server);
  const launcher = new Launcher(server, runs);
  context.subscriptions.push(
    server,
    panes,
    layouts,
    runs,
    launcher,
    provideAdapter(server, context.extensionPath),
    followCursor(panes),
    showCaptions(panes),
    showStatus(server, panes),
    provideExpansions(),
    trackShaderFocus(),
    claimGlslFiles(),
    noteOfficialExtension(context.globalState),
    // A menu passes the file's URI, which is the active editor's anyway.
    command("preview", (wish?: Wish | vscode.Uri) =>
      openPreview(server, wish instanceof vscode.Uri ? {} : { ...wish }),
    ),
    command("previewAs", (from?: vscode.Uri) => openPreviewAs(server, panes, from)),
    command("showLayout", async () => layouts.show(activeSource(panes) ?? activeShader().document.uri)),
    command("run", async (wish?: RunWish | vscode.Uri) => runs.show(await chooseRunnable(server, wishOf(wish)))),
    command("debug", (wish?: RunWish | vscode.Uri) => launcher.debug(wishOf(wish))),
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

function wishOf(argument: RunWish | vscode.Uri = {}): RunWish {
  return argument instanceof vscode.Uri ? { uri: argument.toString() } : argument;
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
