// What the server assumes where no setting says: listing it, asking for what it cannot tell, and writing it down.

import * as vscode from "vscode";

import { activeShader, pick } from "./prompts";
import * as protocol from "./protocol";
import { documentParams, isShader, type Server } from "./server";

/** As a flag would give it, with `?` for an unknown value. */
export function spell({ kind, name, value }: protocol.Assumption): string {
  return kind === "macro" ? `${name}=${value ?? "?"}` : `-I ${name}`;
}

export async function showAssumptions(server: Server, source: vscode.Uri = activeShader().document.uri): Promise<void> {
  const { assumptions } = await server.request(protocol.context, documentParams(source));
  if (assumptions.length === 0) {
    void vscode.window.showInformationMessage("Nothing is assumed about this file.");
    return;
  }
  const items = assumptions.map((it) => ({ label: spell(it), description: it.reason, value: it.location }));
  const evidence = await pick("Go to the evidence for an assumption", items);
  if (evidence) {
    const { line, character } = evidence.range.start;
    const selection = new vscode.Range(line, character, line, character);
    await vscode.window.showTextDocument(vscode.Uri.parse(evidence.uri), { selection });
  }
}

/** Asks for each macro without whose value no code can be generated, and returns all definitions. */
export async function askForValues(server: Server, source: vscode.Uri, given: string[] = []): Promise<string[]> {
  const macros = [...given];
  for (;;) {
    // The cheapest view tells as much as any other.
    const params = { ...documentParams(source), target: "preprocessed", macros };
    const { assumptions } = await server.request(protocol.preview, params);
    const unknown = assumptions.find(({ kind, value }) => kind === "macro" && value === null);
    if (!unknown) {
      return macros;
    }
    const title = `Value of ${unknown.name} for this preview`;
    const value = await vscode.window.showInputBox({ title, placeHolder: `Assumed, because ${unknown.reason}` });
    if (value === undefined) {
      throw new vscode.CancellationError();
    }
    macros.push(`${unknown.name}=${value}`);
  }
}

/** In the workspace folder of the active shader, or else in the first. */
export async function createProjectFile(server: Server): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  const shaders = document && isShader(document) && !document.isUntitled ? [document.uri.toString()] : [];
  const uri = await server.request(protocol.executeCommand, { command: "slang-analyzer.init", arguments: shaders });
  await vscode.window.showTextDocument(vscode.Uri.parse(uri));
}
