// The open previews, as read-only documents. Only those on screen are compiled.

import * as vscode from "vscode";

import type { Server } from "../server";
import { SCHEME } from "./address";
import { Pane } from "./pane";

export class Panes implements vscode.TextDocumentContentProvider, vscode.Disposable {
  private readonly panes = new Map<string, Pane>();

  private readonly textChanged = new vscode.EventEmitter<vscode.Uri>();
  /** VS Code applies the new text as a difference, which keeps the scroll position and the colours. */
  readonly onDidChange = this.textChanged.event;

  private readonly refreshed = new vscode.EventEmitter<Pane>();
  readonly onDidRefresh = this.refreshed.event;

  private readonly subscriptions: vscode.Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = vscode.Disposable.from(
      this.textChanged,
      this.refreshed,
      vscode.workspace.registerTextDocumentContentProvider(SCHEME, this),
      server.onDidChange(() => {
        this.panes.forEach((pane) => (pane.isOutdated = true));
        this.refreshVisible();
      }),
      vscode.window.onDidChangeVisibleTextEditors(() => {
        this.refreshVisible();
      }),
      // VS Code keeps a document for minutes after its last tab has gone.
      vscode.window.tabGroups.onDidChangeTabs(({ closed }) => {
        const open = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.map(keyOf)));
        for (const key of closed.map(keyOf).filter((key) => !open.has(key))) {
          this.panes.get(key)?.cancel();
          this.panes.delete(key);
        }
      }),
    );
  }

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const pane = this.at(uri);
    if (pane.isOutdated) {
      await this.refresh(pane);
    }
    return pane.output?.text ?? "";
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

  private refreshVisible(): void {
    for (const [, pane] of this.visible()) {
      if (pane.isOutdated) {
        void this.refresh(pane);
      }
    }
  }

  private async refresh(pane: Pane): Promise<void> {
    const before = pane.output?.text;
    if (await pane.refresh(this.server)) {
      if (pane.output?.text !== before) {
        this.textChanged.fire(pane.uri);
      }
      this.refreshed.fire(pane);
    }
  }
}

function keyOf({ input }: vscode.Tab): string {
  return input instanceof vscode.TabInputText ? input.uri.toString() : "";
}
