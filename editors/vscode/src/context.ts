// The context in which a file is analysed: showing it in the status bar, and changing it.

import { posix } from "node:path";

import * as vscode from "vscode";

import { spell } from "./assumptions";
import type { Panes } from "./preview/panes";
import { activeShader, pick } from "./prompts";
import * as protocol from "./protocol";
import { documentParams, isShader, type Server } from "./server";

/** The shader in the active editor, or the one that it previews. */
export function activeSource(panes: Panes): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && (isShader(document) ? document.uri : panes.find(document.uri)?.source);
}

export async function switchVariant(server: Server, panes: Panes): Promise<void> {
  const source = activeSource(panes) ?? activeShader().document.uri;
  const { variant: current, variants } = await server.request(protocol.context, documentParams(source));
  if (variants.length === 0) {
    void vscode.window.showInformationMessage("There are no variants. Add [variants.NAME] to slang-analyzer.toml.");
    return;
  }
  const items = variants.map((value) => ({ label: value, description: value === current ? "current" : "", value }));
  const variant = await pick<string | null>("Variant", [...items, { label: "The project's default", value: null }]);
  await server.request(protocol.setVariant, { variant });
}

export async function chooseIncluder(server: Server): Promise<void> {
  const header = documentParams(activeShader().document.uri);
  const includers = await server.request(protocol.includers, header);
  if (includers.length === 0) {
    void vscode.window.showInformationMessage("No file in the workspace includes this one.");
    return;
  }
  const items = includers.map((value) => ({ label: vscode.workspace.asRelativePath(vscode.Uri.parse(value)), value }));
  const automatic = { label: "Automatic", description: "an open file, else the nearest", value: null };
  const includer = await pick<string | null>("Analyse this file inside", [...items, automatic]);
  await server.request(protocol.pinIncluder, { ...header, includer });
}

export function showStatus(server: Server, panes: Panes): vscode.Disposable {
  const item = vscode.window.createStatusBarItem("status", vscode.StatusBarAlignment.Left);
  item.name = "Slang";
  let latest = 0;

  async function update(): Promise<void> {
    const turn = ++latest;
    const source = activeSource(panes);
    if (!source) {
      item.hide();
      return;
    }
    const context = await server.request(protocol.context, documentParams(source)).catch(() => undefined);
    if (turn !== latest) {
      return;
    }
    const includer = context?.includer && `in ${posix.basename(vscode.Uri.parse(context.includer).path)}`;
    const assumptions = context?.assumptions ?? [];
    const assumed = assumptions.length > 0 && `${assumptions.length} assumed`;
    const parts = [context?.variant, context?.target, includer, assumed, server.indexing && "$(sync~spin) indexing"];
    const { isRunning } = server;
    item.text = isRunning ? ["Slang", ...parts.filter(Boolean)].join(" · ") : "$(error) Slang: server stopped";
    if (!isRunning) {
      [item.tooltip, item.command] = ["Restart the server", "slang.restartServer"];
    } else if (assumed) {
      [item.tooltip, item.command] = [["Assumed:", ...assumptions.map(spell)].join("\n"), "slang.showAssumptions"];
    } else {
      [item.tooltip, item.command] = ["Switch variant", "slang.switchVariant"];
    }
    item.backgroundColor = isRunning ? undefined : new vscode.ThemeColor("statusBarItem.errorBackground");
    item.show();
  }

  return vscode.Disposable.from(item, server.onDidChange(update), vscode.window.onDidChangeActiveTextEditor(update));
}
