// Opening a pane, leaving it for the source, and saving it.

import { homedir } from "node:os";
import { posix } from "node:path";

import * as vscode from "vscode";

import { askForValues } from "../assumptions";
import * as protocol from "../protocol";
import { activeShader, pick } from "../prompts";
import { documentParams, type Server } from "../server";
import { paneUri } from "./address";
import type { Pane } from "./pane";
import type { Panes } from "./panes";

/** As a code lens passes it. The user is asked for what it leaves open. */
export type Wish = Partial<protocol.View> & { uri?: string };

export async function openPreview(server: Server, { uri, ...wish }: Wish): Promise<void> {
  const source = uri === undefined ? activeShader().document.uri : vscode.Uri.parse(uri);
  const context = await server.request(protocol.context, documentParams(source));
  const target = context.targets.find(({ name }) => name === wish.target) ?? (await pickTarget(context));
  const view: protocol.View = { ...wish, target: target.name, compiler: target.compiler };
  if (uri === undefined && wish.target === undefined && target.name !== "preprocessed") {
    view.entryPoint ??= await pickEntryPoint(context.entryPoints);
  }
  if (target.name === "ir" && wish.target === undefined) {
    const passes = context.passes.map((pass) => ({ label: `After ${pass}`, value: pass }));
    view.afterPass = await pick("Show the IR", [{ label: "Default", value: undefined }, ...passes]);
  }
  view.macros = await askForValues(server, source, view);
  await vscode.window.showTextDocument(paneUri(source, view, target.language), {
    viewColumn: vscode.ViewColumn.Beside,
    preserveFocus: true,
    preview: false,
  });
}

function pickTarget({ targets, target }: protocol.FileContext): Promise<protocol.TargetChoice> {
  const configured = target === "spirv" ? "spirv-asm" : target;
  const items = targets.map((value) => ({
    label: value.label,
    description: `${value.name}, by ${value.compiler}`,
    value,
  }));
  return pick("Preview as", items, ({ name }) => name === configured);
}

async function pickEntryPoint(entryPoints: protocol.EntryPoint[]): Promise<string | undefined> {
  if (entryPoints.length === 0) {
    return undefined;
  }
  const { document, selection } = activeShader();
  const underCursor = entryPoints.find(({ location: { uri, range } }) => {
    const { line } = selection.active;
    return uri === document.uri.toString() && range.start.line <= line && line <= range.end.line;
  });
  const items = entryPoints.map(({ name, stage }) => ({ label: name, description: stage, value: name }));
  const whole = { label: "Whole program", value: undefined };
  return pick<string | undefined>("Entry point", [...items, whole], (name) => !!name && name === underCursor?.name);
}

export async function goToSource(panes: Panes): Promise<void> {
  const [editor, pane] = activePane(panes);
  const origin = pane.originOf(editor.selection.active.line) ?? pane.problem?.location;
  if (!origin) {
    vscode.window.setStatusBarMessage("This line does not come from any one place in the source.", 4000);
    return;
  }
  const showing = (uri: vscode.Uri) =>
    vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  await vscode.window.showTextDocument(origin.uri, {
    viewColumn: (showing(origin.uri) ?? showing(pane.source))?.viewColumn ?? vscode.ViewColumn.One,
    selection: origin.range.with({ end: origin.range.start }),
  });
}

export async function saveOutput(panes: Panes): Promise<void> {
  const [, { output, warning, source, uri }] = activePane(panes);
  if (!output || warning !== undefined) {
    throw new Error(`the output is not saved while it is out of date. ${warning ?? ""}`);
  }
  const folder = source.scheme === "file" ? vscode.Uri.joinPath(source, "..") : vscode.Uri.file(homedir());
  const file = await vscode.window.showSaveDialog({
    defaultUri: vscode.Uri.joinPath(folder, posix.basename(uri.path)),
  });
  if (file) {
    await vscode.workspace.fs.writeFile(file, Buffer.from(output.text));
  }
}

function activePane(panes: Panes): [vscode.TextEditor, Pane] {
  const active = panes.visible().find(([editor]) => editor === vscode.window.activeTextEditor);
  if (!active) {
    throw new Error("this command works in a preview pane");
  }
  return active;
}
