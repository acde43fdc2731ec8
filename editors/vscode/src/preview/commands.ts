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

/** As a code lens or a key binding passes it. */
export type Wish = protocol.View & { uri?: string };

/** Asks nothing that the project's target and the cursor can tell. */
export async function openPreview(server: Server, { uri, ...view }: Wish): Promise<void> {
  const source = uri === undefined ? activeShader().document.uri : vscode.Uri.parse(uri);
  const context = await server.request(protocol.context, documentParams(source));
  const name = view.target ?? context.defaultPreview;
  const target = context.targets.find((it) => it.name === name && it.compiler === (view.compiler ?? it.compiler));
  if (!target) {
    throw new Error(`there is no preview '${name}'`);
  }
  const { entryPoints } = context;
  if (view.entryPoint === undefined && view.target === undefined) {
    const obvious = entryPoints.length === 1 ? entryPoints[0] : underCursor(entryPoints);
    view.entryPoint = obvious?.name ?? (await pickEntryPoint(entryPoints));
  }
  // Another target may not take several entry points at once.
  const followsProject = view.target === undefined && (view.entryPoint !== undefined || entryPoints.length === 0);
  const chosen = followsProject ? {} : { target: target.name, compiler: target.compiler };
  await show(server, source, { ...view, ...chosen }, target.language, vscode.ViewColumn.Beside);
}

/** Asks for the target and the entry point. From a pane, it opens another for the same entry point. */
export async function openPreviewAs(server: Server, panes: Panes, from?: vscode.Uri): Promise<void> {
  const wanted = (from ?? vscode.window.activeTextEditor?.document.uri)?.toString();
  const [editor, pane] = panes.visible().find(([, { uri }]) => uri.toString() === wanted) ?? [];
  const source = pane?.source ?? activeShader().document.uri;
  const context = await server.request(protocol.context, documentParams(source));
  const target = await pickTarget(context);
  const view: protocol.View = { target: target.name, compiler: target.compiler };
  if (target.name !== "preprocessed") {
    view.entryPoint = pane?.view.entryPoint ?? (await pickEntryPoint(context.entryPoints));
  }
  if (target.name === "ir") {
    const passes = context.passes.map((pass) => ({ label: `After ${pass}`, value: pass }));
    view.afterPass = await pick("Show the IR", [{ label: "Default", value: undefined }, ...passes]);
  }
  view.macros = pane?.view.macros;
  await show(server, source, view, target.language, editor?.viewColumn ?? vscode.ViewColumn.Beside);
}

async function show(
  server: Server,
  source: vscode.Uri,
  view: protocol.View,
  language: string,
  viewColumn: vscode.ViewColumn,
): Promise<void> {
  const macros = await askForValues(server, source, view.macros);
  const uri = paneUri(source, { ...view, macros }, language);
  await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus: true, preview: false });
}

function pickTarget({ targets, defaultPreview }: protocol.FileContext): Promise<protocol.TargetChoice> {
  const items = targets.map((value) => ({
    label: value.label,
    description: `${value.name}, by ${value.compiler}`,
    value,
  }));
  return pick("Preview as", items, ({ name }) => name === defaultPreview);
}

function underCursor(entryPoints: protocol.EntryPoint[]): protocol.EntryPoint | undefined {
  const editor = vscode.window.activeTextEditor;
  return entryPoints.find(({ location: { uri, range } }) => {
    const line = editor?.selection.active.line ?? -1;
    const isHere = vscode.Uri.parse(uri).toString() === editor?.document.uri.toString();
    return isHere && range.start.line <= line && line <= range.end.line;
  });
}

async function pickEntryPoint(entryPoints: protocol.EntryPoint[]): Promise<string | undefined> {
  if (entryPoints.length === 0) {
    return undefined;
  }
  const likeliest = underCursor(entryPoints);
  const items = entryPoints.map(({ name, stage }) => ({ label: name, description: stage, value: name }));
  const whole = { label: "Whole program", value: undefined };
  return pick<string | undefined>("Entry point", [...items, whole], (name) => !!name && name === likeliest?.name);
}

export async function goToSource(panes: Panes): Promise<void> {
  const [editor, pane] = activePane(panes);
  const origin = pane.originOf(editor.selection.active.line) ?? pane.problem?.location;
  if (!origin) {
    vscode.window.setStatusBarMessage("This line does not come from any one place in the source.", 4000);
    return;
  }
  await showSource(origin, pane.source);
}

/** In an editor that shows that file already, else in the one that shows `shader`. */
export async function showSource(origin: vscode.Location, shader: vscode.Uri): Promise<void> {
  const showing = (uri: vscode.Uri) =>
    vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri.toString());
  await vscode.window.showTextDocument(origin.uri, {
    viewColumn: (showing(origin.uri) ?? showing(shader))?.viewColumn ?? vscode.ViewColumn.One,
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
