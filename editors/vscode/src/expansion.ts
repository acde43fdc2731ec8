// Showing what a macro call expands to.

import * as vscode from "vscode";

import { activeShader } from "./prompts";
import * as protocol from "./protocol";
import { documentParams, type Server } from "./server";

const SCHEME = "slang-expansion";

/** The text travels in the URI, so there is nothing to keep or to forget. */
export function provideExpansions(): vscode.Disposable {
  return vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
    provideTextDocumentContent: ({ query }) => query,
  });
}

export async function expandMacro(server: Server): Promise<void> {
  const { document, selection } = activeShader();
  const { line, character } = selection.active;
  const params = { ...documentParams(document.uri), position: { line, character } };
  const macro = await server.request(protocol.expandMacro, params);
  if (!macro) {
    void vscode.window.showInformationMessage("There is no macro at the cursor.");
    return;
  }
  const uri = vscode.Uri.from({ scheme: SCHEME, path: `/${macro.name}.slang`, query: macro.expansion });
  await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
}
