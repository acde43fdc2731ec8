// Which entry point a command to run or debug means.

import * as vscode from "vscode";

import { activeShader, pick } from "../prompts";
import * as protocol from "../protocol";
import { documentParams, type Server } from "../server";

/** As a code lens passes it. */
export interface Wish {
  uri?: string;
  entryPoint?: string;
}

export interface Runnable {
  source: vscode.Uri;
  entryPoint: string;
  stage: string;
}

/** The one that is wished for, the only one, or the one under the cursor. Otherwise the user picks. */
export async function chooseRunnable(server: Server, { uri, entryPoint }: Wish): Promise<Runnable> {
  const source = uri === undefined ? activeShader().document.uri : vscode.Uri.parse(uri);
  const { runnables } = await server.request(protocol.context, documentParams(source));
  if (runnables.length === 0) {
    throw new Error("this file has no compute or fragment shader to run");
  }
  const editor = vscode.window.activeTextEditor;
  const hasCursor = ({ location: { uri, range } }: protocol.EntryPoint) =>
    editor?.document.uri.toString() === vscode.Uri.parse(uri).toString() &&
    range.start.line <= editor.selection.active.line &&
    editor.selection.active.line <= range.end.line;
  const items = runnables.map((value) => ({ label: value.name, description: value.stage, value }));
  const chosen =
    runnables.find(({ name }) => name === entryPoint) ??
    runnables.find((runnable) => runnables.length === 1 || hasCursor(runnable)) ??
    (await pick("Entry point", items));
  return { source, entryPoint: chosen.name, stage: chosen.stage };
}
