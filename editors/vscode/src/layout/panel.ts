// The layout panels, one for each shader. The server decides what they say, and page.ts draws it.

import { posix } from "node:path";

import * as vscode from "vscode";

import { askForValues, spell } from "../assumptions";
import { paneUri } from "../preview/address";
import { showSource } from "../preview/commands";
import { LivePreview } from "../preview/live";
import * as protocol from "../protocol";
import { documentParams, isShader, type Server } from "../server";
import { createPanel, Page, restorePanels } from "../webview/host";
import type { Address, FromPage, ToPage } from "./messages";

const VIEW_TYPE = "slang.layout";

export class LayoutPanels implements vscode.Disposable {
  private readonly panels = new Set<LayoutPanel>();
  private readonly serializer = restorePanels(VIEW_TYPE, (panel, address) => {
    this.adopt(panel, address as Address);
  });

  constructor(private readonly server: Server) {}

  async show(source: vscode.Uri): Promise<void> {
    const macros = await askForValues(this.server, source);
    const open = [...this.panels].find(({ address }) => address.source === source.toString());
    if (open) {
      open.panel.reveal(undefined, true);
      open.retarget({ ...open.address, macros });
    } else {
      const panel = createPanel(VIEW_TYPE, `Layout of ${posix.basename(source.path)}`);
      this.adopt(panel, { source: source.toString(), macros });
    }
  }

  dispose(): void {
    this.serializer.dispose();
  }

  private adopt(panel: vscode.WebviewPanel, address: Address): void {
    const adopted = new LayoutPanel(this.server, panel, address);
    this.panels.add(adopted);
    panel.onDidDispose(() => this.panels.delete(adopted));
  }
}

class LayoutPanel {
  private readonly page: Page<ToPage, FromPage>;
  private preview: LivePreview;
  private targets: protocol.LayoutTarget[] = [];

  constructor(
    private readonly server: Server,
    readonly panel: vscode.WebviewPanel,
    public address: Address,
  ) {
    this.preview = previewAt(address);
    this.page = new Page(panel, "layout", {
      loaded: () => {
        this.draw();
        void this.refresh();
      },
      received: (message) => void this.handle(message),
    });
    const mark = this.mark.bind(this);
    const subscriptions = vscode.Disposable.from(
      server.onDidChange(() => {
        this.preview.isOutdated = true;
        void this.refresh();
      }),
      panel.onDidChangeViewState(() => this.refresh()),
      vscode.window.onDidChangeTextEditorSelection(mark),
      vscode.window.onDidChangeActiveTextEditor(mark),
    );
    panel.onDidDispose(() => {
      subscriptions.dispose();
      this.preview.cancel();
    });
  }

  retarget(address: Address): void {
    this.preview.cancel();
    [this.address, this.preview] = [address, previewAt(address)];
    void this.refresh();
  }

  private async refresh(): Promise<void> {
    const { preview, server } = this;
    if (!preview.isOutdated || !this.panel.visible) {
      return;
    }
    const [isLatest] = await Promise.all([preview.refresh(server), this.learnTargets()]);
    if (isLatest && !preview.isCancelled) {
      this.draw();
    }
  }

  private async learnTargets(): Promise<void> {
    if (this.targets.length === 0) {
      // If this fails, so does the preview, which says why.
      const context = this.server.request(protocol.context, documentParams(this.preview.source));
      this.targets = (await context.catch(() => undefined))?.layoutTargets ?? [];
    }
  }

  private draw(): void {
    const { address, targets } = this;
    const { output, warning } = this.preview;
    const assumptions = output?.assumptions.map(spell) ?? [];
    this.page.post({ kind: "show", address, targets, layout: output?.layout ?? undefined, assumptions, warning });
    this.mark();
  }

  private mark(): void {
    const editor = vscode.window.activeTextEditor;
    const uris = editor && isShader(editor.document) ? this.preview.spellingsOf(editor.document.uri) : [];
    this.page.post({ kind: "mark", uris, line: editor?.selection.active.line ?? 0 });
  }

  private async handle(message: FromPage): Promise<void> {
    const { source, problem, output } = this.preview;
    switch (message.kind) {
      case "goToSource": {
        const { uri, range } = message.location;
        const start = new vscode.Position(range.start.line, range.start.character);
        await showSource(new vscode.Location(vscode.Uri.parse(uri), start), source);
        break;
      }
      case "goToProblem":
        await (problem?.location && showSource(problem.location, source));
        break;
      case "chooseTarget":
        this.retarget({ ...this.address, layoutOf: message.layoutOf });
        break;
      case "openJson": {
        const { macros, layoutOf = output?.layout?.target } = this.address;
        const uri = paneUri(source, { target: "reflection", layoutOf, macros }, "json");
        await vscode.window.showTextDocument(uri, { viewColumn: this.panel.viewColumn, preview: false });
      }
    }
  }
}

function previewAt({ source, layoutOf, macros }: Address): LivePreview {
  return new LivePreview(vscode.Uri.parse(source), { target: "layout", layoutOf, macros });
}
