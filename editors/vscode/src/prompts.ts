// What commands ask of the user.

import * as vscode from "vscode";

import { isShader } from "./server";

export function activeShader(): vscode.TextEditor {
  const editor = vscode.window.activeTextEditor;
  if (!editor || !isShader(editor.document)) {
    throw new Error("this command works in a Slang, HLSL or GLSL file");
  }
  return editor;
}

/** Offers a list, the likeliest choice first. Dismissing it cancels the command. */
export async function pick<T>(
  placeHolder: string,
  items: (vscode.QuickPickItem & { value: T })[],
  isLikeliest: (value: T) => boolean = () => false,
): Promise<T> {
  const ordered = items.toSorted((a, b) => Number(isLikeliest(b.value)) - Number(isLikeliest(a.value)));
  const chosen = await vscode.window.showQuickPick(ordered, { placeHolder, matchOnDescription: true });
  if (!chosen) {
    throw new vscode.CancellationError();
  }
  return chosen.value;
}
