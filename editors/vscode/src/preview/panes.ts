// The open previews, as read-only documents. Only those on screen are compiled.

import * as vscode from "vscode";

import type { Server } from "../server";
import { paneUri, SCHEME } from "./address";
import { providePaneFiles } from "./files";
import { Pane } from "./pane";

export class Panes implements vscode.Disposable {
  private readonly panes = new Map<string, Pane>();
  private readonly leaving = new Set<vscode.TextEditor>();

  private readonly textChanged = new vscode.EventEmitter<vscode.Uri>();
  private readonly refreshed = new vscode.EventEmitter<Pane>();
  readonly onDidRefresh = this.refreshed.event;

  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      this.textChanged,
      this.refreshed,
      providePaneFiles((uri) => this.textOf(uri), this.textChanged.event),
      server.onDidChange(() => {
        this.panes.forEach((pane) => (pane.isOutdated = true));
        this.refreshVisible();
      }),
      vscode.window.onDidChangeVisibleTextEditors(() => {
        this.refreshVisible();
      }),
      // VS Code may keep a document after its last tab has gone.
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        const open = new Set(allTabs().map(keyOf));
        for (const key of closed.map(keyOf).filter((key) => !open.has(key))) {
          this.panes.get(key)?.cancel();
          this.panes.delete(key);
        }
      }),
    );
  }

  find(uri: vscode.Uri): Pane | undefined {
    return this.panes.get(uri.toString());
  }

  visible(): [vscode.TextEditor, Pane][] {
    const editors = vscode.window.visibleTextEditors.filter(({ document }) => document.uri.scheme === SCHEME);
    return editors.map((editor) => [editor, this.at(editor.document.uri)]);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private at(uri: vscode.Uri): Pane {
    const pane = this.find(uri) ?? new Pane(uri);
    this.panes.set(uri.toString(), pane);
    return pane;
  }

  /** A pane opens with its text, so that VS Code can put the scroll position back after a reload. */
  private async textOf(uri: vscode.Uri): Promise<string> {
    const pane = this.at(uri);
    while (!pane.output && !pane.problem && this.find(uri) === pane) {
      await (pane.isOutdated ? this.refresh(pane) : pane.answered);
    }
    return pane.output?.text ?? "";
  }

  private refreshVisible(): void {
    for (const [editor, pane] of this.visible()) {
      if (pane.isOutdated) {
        void this.refresh(pane);
      } else if (editor.document.getText() !== (pane.output?.text ?? "")) {
        // The change came while VS Code was still opening the document.
        this.textChanged.fire(pane.uri);
      }
    }
    this.followTargets();
  }

  private async refresh(pane: Pane): Promise<void> {
    const before = pane.output?.text;
    if (await pane.refresh(this.server)) {
      if (pane.output?.text !== before) {
        this.textChanged.fire(pane.uri);
      }
      this.refreshed.fire(pane);
      this.followTargets();
    }
  }

  /** A pane's name and grammar come from its URI, so one that follows the project to another target is replaced. */
  private followTargets(): void {
    for (const [editor, { uri, source, view, language }] of this.visible()) {
      const next = view.target === undefined && language !== undefined ? paneUri(source, view, language) : uri;
      if (next.path !== uri.path && !this.leaving.has(editor)) {
        this.leaving.add(editor);
        void replace(editor, next).finally(() => this.leaving.delete(editor));
      }
    }
  }
}

async function replace(editor: vscode.TextEditor, uri: vscode.Uri): Promise<void> {
  const { viewColumn, document } = editor;
  const preserveFocus = editor !== vscode.window.activeTextEditor;
  await vscode.window.showTextDocument(uri, { viewColumn, preserveFocus, preview: false });
  const isOld = (tab: vscode.Tab) => tab.group.viewColumn === viewColumn && keyOf(tab) === document.uri.toString();
  await vscode.window.tabGroups.close(allTabs().filter(isOld), true);
}

function allTabs(): vscode.Tab[] {
  return vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs);
}

function keyOf({ input }: vscode.Tab): string {
  return input instanceof vscode.TabInputText ? input.uri.toString() : "";
}
