// A pane's URI. It holds all that the pane shows, so that a pane survives a reload of the window.

import { posix } from "node:path";

import * as vscode from "vscode";

import type { View } from "../protocol";

export const SCHEME = "slang-preview";

/** Where the server's name for a language is not the extension that selects its grammar. */
const EXTENSIONS: Partial<Record<string, string>> = {
  "slang-ir": "slangir",
  "spirv-asm": "spvasm",
  "slang-layout": "layout.txt",
  cuda: "cu",
  llvm: "ll",
  rust: "rs",
};

export function paneUri(source: vscode.Uri, view: View, language: string): vscode.Uri {
  const detail = view.target === "preprocessed" ? view.target : (view.entryPoint ?? view.layoutOf);
  const compiler = view.compiler !== "slang-analyzer" && view.compiler;
  const name = [posix.parse(source.path).name, detail, view.afterPass, compiler, EXTENSIONS[language] ?? language];
  // The manifest picks some grammars by this folder, so as not to claim the user's own GLSL, WGSL or Metal files.
  const path = `/slang-preview/${name.filter(Boolean).join(".")}`;
  return vscode.Uri.from({ scheme: SCHEME, path, query: JSON.stringify([source.toString(), view]) });
}

export function readPaneUri(uri: vscode.Uri): [source: vscode.Uri, view: View] {
  const [source, view] = JSON.parse(uri.query) as [string, View];
  return [vscode.Uri.parse(source), view];
}
